"""Which operators bear on a statement, and in what order."""

from collections.abc import Collection, Iterable

from claims.analysis.korean.findings import Finding
from claims.analysis.korean.propositions.parts import Statement
from claims.analysis.types import SUPPOSING, Force, OperatorType, Role
from claims.spans import covers, size


def bearing_on(statement: Statement, nearby: Collection[Finding]) -> list[Finding]:
    """Outermost first. Of two with one scope, the later passes judgement on the earlier."""
    covering = [each for each in nearby if _bears(each, statement)]
    frames = [each for each in covering if each.is_frame and each not in statement.worded]
    covering += [
        each
        for each in nearby
        if each not in covering and any(_qualifies(each, frame) for frame in frames)
    ]
    sayings = {e.clause for e in covering if e.is_frame or e.has(OperatorType.EVIDENTIALITY)}
    found = [
        each
        for each in covering
        if (each in statement.worded or each.clause in sayings or not _is_local(each))
        and not any(_settles(other, each) for other in covering)
    ]

    def depth(finding: Finding) -> tuple[bool, int, int, int]:
        cue = finding.cue[0][0]
        holders = sum(covers(each.scope, cue) for each in found)
        return not finding.points_back, holders, -size(finding.scope), -cue

    return sorted(found, key=depth)


def role_of(statement: Statement, bearing: Iterable[Finding]) -> Role:
    """What is only supposed, asked or wished for is hypothetical."""
    frames = {force for each in bearing if each not in statement.worded for force in each.forces}
    return Role.HYPOTHETICAL if frames & SUPPOSING else statement.role


def _qualifies(finding: Finding, frame: Finding) -> bool:
    """In …다는 보도를 부인하지 않았다, the 않 reaches the report through the denial."""
    verb = frame.clause.verb.start
    negates = finding.forces == (Force.NOT,) and finding.clause is frame.clause
    return negates and covers(frame.cue, verb) and covers(finding.scope, verb)


def _settles(finding: Finding, hearsay: Finding) -> bool:
    """Once …다는 소문은 사실로 확인됐다, it is a rumour no longer."""
    if finding.forces != (Force.SHOWN,) or not finding.is_frame or finding is hearsay:
        return False
    about_it = finding.points_back or finding.contents == hearsay.contents
    return about_it and set(hearsay.forces) <= {Force.RUMOURED, Force.REPORTED, Force.ALLEGES}


def _is_local(finding: Finding) -> bool:
    """A hedge or a 않다 reaches another statement only through its own verb: 말하지 않았다."""
    local = (OperatorType.MODALITY, OperatorType.NEGATION, OperatorType.QUANTIFIER)
    return finding.has(*local) and not finding.is_frame


def _bears(finding: Finding, statement: Statement) -> bool:
    at, worded = statement.predicate[0], finding in statement.worded
    if covers(finding.scope, at):
        return worded or statement.role is not Role.CONTEXT or Force.THEN not in finding.forces
    if not worded or finding.is_frame:
        return False
    if finding.forces == (Force.IF,):  # The whole conditional has both halves.
        return any(e.cue == finding.cue and covers(e.scope, at) for e in statement.worded)
    return covers(finding.cue, at)  # The predicate is itself the cue, as 없다 is.
