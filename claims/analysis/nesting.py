"""Which operator lies inside which."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import combinations

from claims.analysis.types import Operator, Proposition
from claims.spans import covers, size

_BLOCK = 256  # Scopes are filed by blocks of text, so that a cue meets only those near it.


def nest(
    operators: Sequence[Operator], propositions: Sequence[Proposition]
) -> tuple[Operator, ...]:
    """Gives each operator its parent: the one whose scope most closely holds its cue.

    Scopes can hold each other's cues, as in "may not". The order in which the operators bear on
    a proposition settles that, and also orders operators that share a cue.
    """
    outside = {
        (outer.operator, inner.operator)
        for proposition in propositions
        for outer, inner in combinations(proposition.bearings, 2)
    }
    parents: dict[int, int | None] = {}
    for index, holders in enumerate(_holders(operators)):
        closest_first = sorted(
            (holder for holder in holders if (index, holder) not in outside),
            key=lambda holder: (
                sum((holder, other) in outside for other in holders),
                size(operators[holder].scope),
                -holder,
            ),
        )
        parents[index] = next(
            (holder for holder in closest_first if index not in _lineage(holder, parents)), None
        )
    return tuple(replace(one, parent=parents[index]) for index, one in enumerate(operators))


def _holders(operators: Sequence[Operator]) -> Iterator[list[int]]:
    near = defaultdict(set)
    for index, operator in enumerate(operators):
        for start, end in (*operator.scope, *operator.cue):
            for block in range(start // _BLOCK, end // _BLOCK + 1):
                near[block].add(index)
    for index, operator in enumerate(operators):
        start = operator.cue[0][0]
        yield [
            other
            for other in near[start // _BLOCK]
            if covers(operators[other].scope, start)
            or (other < index and operators[other].cue == operator.cue)
        ]


def _lineage(index: int | None, parents: dict[int, int | None]) -> Iterator[int]:
    while index is not None:
        yield index
        index = parents.get(index)
