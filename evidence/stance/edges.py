"""From a reading to a stance edge."""

from collections.abc import Mapping, Sequence

import numpy as np

from claims.runtime.fetch import model_version
from evidence.comparison import Outcome
from evidence.stance.reading import ENCODERS, Reading
from evidence.types import Edge, Note, Stance


def passage_edges(readings: Sequence[Reading]) -> list[Edge]:
    return [_edge(reading) for reading in readings]


def _edge(reading: Reading) -> Edge:
    odds = np.exp(reading.inference.logits)
    support, _, contradict = (odds / odds.sum()).tolist()
    contradict *= min(1.0, 1.6 * reading.candidate.signals["coverage"]) ** 2
    frame = reading.frame
    if any(one.outcome is Outcome.ELSEWHERE for one in reading.comparisons):
        support, contradict = 0.1 * support, 0.1 * contradict
    if frame.reverses:
        support, contradict = 0.0, support
    notes = (*frame.notes, *(c.note for c in reading.comparisons if c.outcome != Outcome.ABSENT))
    return make_edge(
        (reading.candidate.passage.id,),
        support * frame.weight,
        contradict * frame.weight,
        reading.encoder,
        {"relevance": reading.candidate.score},
        notes,
        frame.speaker,
    )


def make_edge(
    passage_ids: tuple[int, ...],
    support: float,
    contradict: float,
    encoder: str,
    scores: Mapping[str, float],
    notes: tuple[Note, ...] = (),
    speaker: str = "",
) -> Edge:
    stances = {
        Stance.UNCERTAIN: 1 - support - contradict,
        Stance.SUPPORT: support,
        Stance.CONTRADICT: contradict,
    }
    stance = max(stances, key=stances.__getitem__)
    scores = {"support": support, "contradict": contradict, **scores}
    return Edge(
        passage_ids,
        stance,
        round(stances[stance], 4),
        {name: round(score, 4) for name, score in scores.items()},
        notes,
        speaker,
        model_version(ENCODERS[encoder]),
    )
