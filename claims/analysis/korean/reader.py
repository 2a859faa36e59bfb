"""Reads Korean text: sentences, their operators, and propositions that stand alone."""

import datetime
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Sequence

from claims.analysis.korean.attachment import Tree, attach
from claims.analysis.korean.clauses import sentence, spans_of
from claims.analysis.korean.findings import Finding
from claims.analysis.korean.grammar import grammar_version
from claims.analysis.korean.operators import find_operators
from claims.analysis.korean.predicates import parse
from claims.analysis.korean.propositions import Statement, statements
from claims.analysis.korean.sentences import split, stretches
from claims.analysis.korean.subjects import Discourse, remember_names, topic_of
from claims.analysis.types import Analysis, Bearing, Language, Operator, OperatorType, Proposition
from claims.spans import Span, covers, size

__all__ = ["read", "split"]


def read(text: str, sentences: Sequence[Span], date: datetime.date | None = None) -> Analysis:
    """Reads these sentences as one document. Nothing particular to Korean depends on its date."""
    starts = [start for start, _ in sentences]
    trees: dict[int, list[Tree]] = defaultdict(list)
    operators: list[Operator] = []
    stated: list[Statement] = []
    discourse = Discourse()
    for start, end in stretches(text, sentences):
        parsed = parse(text, (start, end))
        if not parsed.words:
            continue
        tree = attach(parsed)
        findings = find_operators(tree, discourse)
        stated += statements(tree, findings, discourse)
        operators += [operator for finding in findings for operator in finding.operators()]
        _remember(tree, findings, discourse)
        for index in range(_place(starts, start), _place(starts, end - 1) + 1):
            trees[index].append(tree)
    return Analysis(
        language=Language.KOREAN,
        sentences=tuple(sentence(span, trees[index]) for index, span in enumerate(sentences)),
        operators=tuple(operators),
        propositions=_propositions(stated, operators, starts),
        version=grammar_version(),
    )


def _place(starts: list[int], offset: int) -> int:
    return bisect_right(starts, offset) - 1


def _remember(tree: Tree, findings: list[Finding], discourse: Discourse) -> None:
    framed = [each for each in findings if each.contents]
    speakers = [each.speaker for each in findings if each.has(OperatorType.ATTRIBUTION)]
    everything = spans_of(tree.parse, range(len(tree.parse.words)))
    discourse.topic = topic_of(tree, discourse)
    discourse.speaker = speakers[-1] if speakers else None
    discourse.statement = framed[-1].scope if framed else everything
    remember_names(tree, discourse)


def _propositions(
    stated: list[Statement], operators: list[Operator], starts: list[int]
) -> tuple[Proposition, ...]:
    reaching: dict[int, set[int]] = defaultdict(set)
    for index, operator in enumerate(operators):
        for start, end in operator.scope:
            for place in range(_place(starts, start), _place(starts, end - 1) + 1):
                reaching[place].add(index)
    numbers = {statement: number for number, statement in enumerate(stated)}
    return tuple(
        Proposition(
            span=each.span,
            predicate=each.predicate,
            normalized=each.normalized,
            role=each.role,
            sentence=(place := _place(starts, each.predicate[0])),
            reports=tuple(numbers[said] for said in each.reports),
            uncheckable=each.uncheckable,
            bearings=_bearings(
                each, {index: operators[index] for index in sorted(reaching[place])}
            ),
        )
        for each in stated
    )


def _bearings(statement: Statement, nearby: dict[int, Operator]) -> tuple[Bearing, ...]:
    """The operators that reach the statement's predicate, outermost first."""
    at = statement.predicate[0]
    bearing = {
        index: operator
        for index, operator in nearby.items()
        if covers(operator.scope, at)
        or (
            covers(operator.cue, at)
            and operator.type is OperatorType.NEGATION
            and not statement.reports
        )
    }

    def depth(index: int) -> tuple[int, int]:
        cue = bearing[index].cue[0][0]
        return sum(covers(each.scope, cue) for each in bearing.values()), -size(
            bearing[index].scope
        )

    return tuple(
        Bearing(index, worded=covers(statement.worded, bearing[index].cue[0][0]))
        for index in sorted(bearing, key=depth)
    )
