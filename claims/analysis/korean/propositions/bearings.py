"""Which operators bear on a statement, and in what order."""

from collections.abc import Iterable

from claims.analysis.korean.findings import Finding
from claims.analysis.korean.propositions.parts import Statement
from claims.analysis.types import Force, OperatorType, Role
from claims.spans import covers, size

_SUPPOSING = {Force.IF, Force.THEN, Force.OPEN, Force.WANTS}


def bearing_on(statement: Statement, nearby: Iterable[Finding]) -> list[Finding]:
    """Outermost first. Of two with one scope, the later passes judgement on the earlier."""
    covering = [each for each in nearby if _bears(each, statement)]
    sayings = {each.clause for each in covering if each.contents}
    found = [
        each
        for each in covering
        if each in statement.worded or each.clause in sayings or not _is_local(each)
    ]

    def depth(finding: Finding) -> tuple[bool, int, int, int]:
        cue = finding.cue[0][0]
        holders = sum(covers(each.scope, cue) for each in found)
        return not finding.points_back, holders, -size(finding.scope), -cue

    return sorted(found, key=depth)


def role_of(statement: Statement, bearing: Iterable[Finding]) -> Role:
    """What is only supposed, asked or wished for is hypothetical."""
    frames = {force for each in bearing if each not in statement.worded for force in each.forces}
    return Role.HYPOTHETICAL if frames & _SUPPOSING else statement.role


def _is_local(finding: Finding) -> bool:
    """A hedge or a 않다 reaches another statement only through its own verb: 말하지 않았다."""
    if finding.contents or finding.points_back:
        return False
    return finding.has(OperatorType.MODALITY, OperatorType.NEGATION, OperatorType.QUANTIFIER)


def _bears(finding: Finding, statement: Statement) -> bool:
    at, worded = statement.predicate[0], finding in statement.worded
    if covers(finding.scope, at):
        return worded or statement.role is not Role.CONTEXT or Force.THEN not in finding.forces
    if not worded or finding.contents or finding.points_back:
        return False
    if finding.forces == (Force.IF,):  # The whole conditional has both halves.
        return any(e.cue == finding.cue and covers(e.scope, at) for e in statement.worded)
    return covers(finding.cue, at)  # The predicate is itself the cue, as 없다 is.
