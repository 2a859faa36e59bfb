"""Which passages are read together."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby

from claims.runtime.inference import Inference
from evidence.comparison import Outcome
from evidence.comparison.copies import is_same_sentence
from evidence.context import headed
from evidence.retrieval import Hop
from evidence.retrieval.ranking import stem_set
from evidence.stance.reading import Question, Reading, ask
from evidence.stance.restating import as_flat_as

PANEL = 3


@dataclass(frozen=True, eq=False)
class Panel:
    """Passages read together, and the inference model's reading of them as one text."""

    readings: tuple[Reading, ...]
    bridge: str
    encoder: str
    inference: Inference

    @property
    def hangs_together(self) -> bool:
        """Whether a name, a document or a word of the claim ties each passage to another."""
        candidates = [reading.candidate for reading in self.readings]
        wanted = stem_set(candidates[0].claim.text)
        ties = [
            {one.passage.document_id, *wanted & stem_set(one.context.wording)} for one in candidates
        ]
        return bool(self.bridge) or all(
            sum(bool(own & other) for other in ties) > 1 for own in ties
        )


def read_panels(
    readings: Sequence[Sequence[Reading]], hops: Sequence[Hop | None]
) -> list[list[Panel]]:
    """Each claim's panels: its best passages, and the two ends of its second hop."""
    chosen = [_choose(own, hop) for own, hop in zip(readings, hops, strict=True)]
    answers = iter(ask([_question(panel) for panels in chosen for panel, _ in panels]))
    return [
        [Panel(panel, bridge, panel[0].encoder, next(answers)) for panel, bridge in panels]
        for panels in chosen
    ]


def _choose(readings: Sequence[Reading], hop: Hop | None) -> list[tuple[tuple[Reading, ...], str]]:
    # Joined to others, hearsay would read as fact, so only what a passage stands behind is joined.
    plain = {
        reading.candidate.passage.id: reading
        for reading in readings
        if reading.frame.is_plain and not reading.frame.statement
    }
    best: list[Reading] = []
    for reading in plain.values():
        has_room = len(best) < PANEL and not reading.compares_as(Outcome.ELSEWHERE)
        if has_room and all(_goes_with(reading, other) for other in best):
            best.append(reading)
    panels = [(tuple(best), "")] if len(best) > 1 else []
    if hop and hop.first in plain and hop.second in plain:
        ends = plain[hop.first], plain[hop.second]
        if _goes_with(*ends):
            is_whole_panel = len(best) == len(ends) and all(end in best for end in ends)
            panels = [*([] if is_whole_panel else panels), (ends, hop.bridge)]
    return panels


def _goes_with(reading: Reading, other: Reading) -> bool:
    texts = reading.candidate.passage.text, other.candidate.passage.text
    return reading.encoder == other.encoder and not is_same_sentence(*texts)


def _question(readings: tuple[Reading, ...]) -> Question:
    """Each document's title once, and then its sentences in the order that it has them."""
    candidates = [reading.candidate for reading in readings]
    documents = [candidate.passage.document_id for candidate in candidates]
    candidates.sort(key=lambda c: (documents.index(c.passage.document_id), c.passage.position))
    parts = []
    for _, group in groupby(candidates, lambda candidate: candidate.passage.document_id):
        contexts = [candidate.context for candidate in group]
        sentences = dict.fromkeys(text for c in contexts for text in (c.antecedent, c.text) if text)
        parts.append(headed(contexts[0].heading, " ".join(sentences)))
    premise = " ".join(parts)
    return readings[0].encoder, premise, as_flat_as(candidates[0].claim, premise)
