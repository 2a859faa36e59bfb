"""Reads Korean text: sentences, their operators, and propositions that stand alone."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import accumulate

from claims.analysis.korean.attachment import attach
from claims.analysis.korean.causes.reader import Causes
from claims.analysis.korean.clauses import sentence, spans_of
from claims.analysis.korean.findings import Finding
from claims.analysis.korean.grammar import grammar_version
from claims.analysis.korean.operators import find_operators
from claims.analysis.korean.predicates import parse
from claims.analysis.korean.propositions.bearings import bearing_on, role_of
from claims.analysis.korean.propositions.parts import Reading, Statement
from claims.analysis.korean.propositions.unfolding import unfold
from claims.analysis.korean.sentences import split, stretches
from claims.analysis.korean.subjects import Discourse, remember_names, topic_of
from claims.analysis.korean.tree import Tree
from claims.analysis.types import Analysis, Bearing, Language, OperatorType, Proposition
from claims.spans import Span, covers

__all__ = ["read", "split"]


def read(text: str, sentences: Sequence[Span], *, causes: bool = False) -> Analysis:
    """Reads these sentences as one document."""
    starts = [start for start, _ in sentences]
    found = Causes()
    readings = []
    for reading in _readings(text, sentences):
        readings.append(reading)
        if causes:
            found.read(reading.tree, reading.discourse)
    trees: dict[int, list[Tree]] = defaultdict(list)
    for reading in readings:
        for place in _places(starts, reading.tree.parse.span):
            trees[place].append(reading.tree)
    findings = [finding for reading in readings for finding in reading.findings]
    statements = [statement for reading in readings for statement in reading.statements]
    return Analysis(
        language=Language.KOREAN,
        sentences=tuple(sentence(span, trees[place]) for place, span in enumerate(sentences)),
        operators=tuple(operator for finding in findings for operator in finding.operators()),
        propositions=tuple(_propositions(statements, findings, starts)),
        version=grammar_version(),
        mentions=tuple(found.mentions),
        connectives=tuple(found.connectives),
    )


def _readings(text: str, sentences: Sequence[Span]) -> Iterator[Reading]:
    """Each is yielded while its discourse still holds only the sentences before it."""
    discourse = Discourse()
    previous: tuple[Statement, ...] = ()
    for span in stretches(text, sentences):
        parsed = parse(text, span)
        if parsed.words:
            tree = attach(parsed)
            reading = Reading(tree, find_operators(tree, discourse), discourse, previous)
            statements = unfold(reading)
            yield reading
            _remember(tree, reading.findings, discourse)
            previous = tuple(e for e in statements if covers(discourse.scope, e.predicate[0]))


def _remember(tree: Tree, findings: list[Finding], discourse: Discourse) -> None:
    reports = [
        each
        for each in findings
        if each.has(OperatorType.ATTRIBUTION, OperatorType.EVIDENTIALITY)
        and not each.has(OperatorType.NEGATION)
    ]
    speakers = [each.speaker for each in findings if each.has(OperatorType.ATTRIBUTION)]
    discourse.topic = topic_of(tree, discourse)
    discourse.speaker = speakers[-1] if speakers else None
    discourse.reported = bool(reports)
    everything = spans_of(tree.parse, range(len(tree.heads)))
    discourse.scope = reports[-1].scope if reports else everything
    remember_names(tree, discourse)


def _places(starts: list[int], span: Span) -> range:
    """The sentences that a span lies in."""
    return range(bisect_right(starts, span[0]) - 1, bisect_right(starts, span[1] - 1))


def _propositions(
    statements: list[Statement], findings: list[Finding], starts: list[int]
) -> Iterator[Proposition]:
    reaching: dict[int, dict[Finding, int]] = defaultdict(dict)
    first_operators = accumulate((len(each.forces) for each in findings), initial=0)
    for finding, first in zip(findings, first_operators, strict=False):
        for span in (*finding.scope, *finding.cue):
            for place in _places(starts, span):
                reaching[place][finding] = first
    numbers = {statement: number for number, statement in enumerate(statements)}
    for statement in statements:
        place = _places(starts, statement.predicate).start
        bearing = bearing_on(statement, reaching[place])
        yield Proposition(
            span=statement.span,
            predicate=statement.predicate,
            normalized=statement.normalized,
            role=role_of(statement, bearing),
            sentence=place,
            reports=tuple(numbers[said] for said in statement.reports),
            uncheckable=statement.uncheckable,
            bearings=tuple(
                Bearing(reaching[place][finding] + offset, finding in statement.worded)
                for finding in bearing
                for offset in range(len(finding.forces))
            ),
        )
