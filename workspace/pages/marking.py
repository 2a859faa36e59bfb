"""Cutting a text into runs, so that overlapping spans can be drawn without nesting tags."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Generic, TypeVar

T = TypeVar("T")


@dataclass(frozen=True)
class Run(Generic[T]):
    start: int
    text: str
    marks: list[T]  # In the order that they were given.


def mark(
    text: str,
    marks: Sequence[tuple[Iterable[Sequence[int]], T]],
    within: Sequence[int] | None = None,
) -> list[Run[T]]:
    first, last = within or (0, len(text))
    opening, closing = defaultdict(set), defaultdict(set)
    for number, (spans, _) in enumerate(marks):
        for start, end in spans:
            if max(start, first) < min(end, last):
                opening[max(start, first)].add(number)
                closing[min(end, last)].add(number)
    runs = []
    active: set[int] = set()
    for start, end in pairwise(sorted({first, last, *opening, *closing})):
        active = active - closing[start] | opening[start]
        runs.append(Run(start, text[start:end], [marks[number][1] for number in sorted(active)]))
    return runs
