"""The belief prior against crowd judgements of whether an event happened."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from benchmarks.reading.scores import Figure, Row, Sample, analysed
from claims.analysis.priors import compose_priors
from claims.analysis.types import Analysis, Force, Proposition
from claims.spans import covers, size

SETS = {"uw": 0.70, "uds_ih2": None, "commitmentbank": None}

_NEGATING = {Force.NOT, Force.DENIES, Force.FALSE, Force.UNPROVEN}


@dataclass(frozen=True)
class Event:
    """A labelled event, seen through the proposition that holds its word."""

    row: Row
    forces: tuple[tuple[Force, bool], ...]
    sign: int  # -1 if the proposition's own wording negates the event.

    @property
    def commitment(self) -> float:
        return self.sign * (2 * compose_priors(self.forces).belief - 1)


def factuality(sample: Sample) -> list[Figure]:
    figures = []
    for name, target in SETS.items():
        found = list(events(sample, name))
        scores = [(event.commitment, event.row["score"]) for event in found]
        r = float(np.corrcoef(np.transpose(scores))[0, 1])
        figures.append(Figure(f"Belief prior, {name}, r", r, target, f"{len(found)} events"))
    return figures


def events(sample: Sample, name: str) -> Iterator[Event]:
    """An event in no proposition counts as a bare statement."""
    for row, analysis in analysed(sample.rows(f"factuality/{name}")):
        start = row["target"][0]
        proposition = _holder(analysis, start)
        bearings = [
            (analysis.operators[bearing.operator], bearing.worded)
            for bearing in (proposition.bearings if proposition else ())
        ]
        negations = sum(
            worded and operator.force in _NEGATING and covers(operator.scope, start)
            for operator, worded in bearings
        )
        forces = tuple((operator.force, worded) for operator, worded in bearings)
        yield Event(row, forces, (-1) ** negations)


def _holder(analysis: Analysis, start: int) -> Proposition | None:
    """The proposition whose predicate is the word, or else the smallest that holds it."""
    return min(
        (one for one in analysis.propositions if covers([*one.span, one.predicate], start)),
        key=lambda one: (not covers([one.predicate], start), size(one.span)),
        default=None,
    )
