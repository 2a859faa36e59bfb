"""Unfolds a sentence from the outside in: conjuncts, frames, then what it takes for granted."""

from dataclasses import replace

from claims.analysis.korean.clauses import spans_of
from claims.analysis.korean.propositions.asides import asides
from claims.analysis.korean.propositions.checkable import why_uncheckable
from claims.analysis.korean.propositions.conjuncts import halves
from claims.analysis.korean.propositions.contents import contents, unwrapped
from claims.analysis.korean.propositions.parts import Part, Reading, Statement
from claims.analysis.korean.propositions.wording import wording
from claims.analysis.korean.subjects import dropped_subject
from claims.analysis.types import OperatorType, Role, Uncheckable


def unfold(reading: Reading) -> list[Statement]:
    """The statements of a sentence. What is said comes before the saying."""
    root = reading.part(reading.tree.root)
    subject = dropped_subject(reading.tree, reading.discourse)
    if subject and reading.needs_agent(root.clause):
        root = replace(root, subject=subject.name)
    _state(reading, root)
    return reading.statements


def _state(reading: Reading, part: Part) -> list[Statement]:
    """Adds a part's statements to the reading, and returns the outermost."""
    if split := halves(reading, part):
        return [statement for half in split for statement in _state(reading, half)]
    own = [each for each in reading.worded(part) if each.clause is part.clause]
    for finding in sorted(own, key=lambda each: (each.introduction is None, -each.start)):
        if inner := unwrapped(reading, part, finding):
            said = _state(reading, inner)
            # Nobody checks that a thing "is known", but 알려지지 않았다 is a statement of its own.
            qualified = finding.introduction is None and any(e.start > finding.start for e in own)
            named = finding.has(OperatorType.ATTRIBUTION) and bool(finding.introduction)
            return [_add(reading, part, said)] if qualified or named else said
    said = [each for content in contents(reading, part) for each in _state(reading, content)]
    found = [_add(reading, part, said + _judged(reading, part))]
    if found[0].uncheckable is Uncheckable.QUESTION:
        return found
    for aside in asides(reading, part):
        supposed = aside.role is Role.HYPOTHETICAL
        found += [_add(reading, aside, [])] if supposed else _state(reading, aside)
    return found


def _judged(reading: Reading, part: Part) -> list[Statement]:
    """The earlier statements that the part's 이는 사실이 아니다 is about."""
    frames = [each for each in reading.worded(part) if each.clause is part.clause]
    if any(each.points_back for each in frames):
        return list(reading.previous)
    outside = {
        spans_of(reading.tree.parse, [e.first])[0][0]
        for each in frames
        for e in each.contents
        if e.first not in part.words
    }
    return [each for each in reading.statements if each.predicate[0] in outside]


def _add(reading: Reading, part: Part, said: list[Statement]) -> Statement:
    parse = reading.tree.parse
    statement = Statement(
        span=spans_of(parse, part.words),
        predicate=spans_of(parse, [part.clause.first])[0],
        normalized=wording(reading, part),
        role=part.role,
        uncheckable=why_uncheckable(reading, part),
        worded=frozenset(reading.worded(part)),
        reports=tuple(said),
    )
    for earlier in reading.statements:  # Two halves may share the clause that it comes from.
        if (earlier.span, earlier.normalized) == (statement.span, statement.normalized):
            return earlier
    reading.statements.append(statement)
    return statement
