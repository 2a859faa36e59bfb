"""Everything that is known of a claim and a passage, before it is turned into an edge."""

from collections.abc import Sequence
from dataclasses import dataclass

from claims.analysis.english.parser import parse_ahead
from claims.analysis.types import Language
from claims.runtime.catalogue import ENGLISH_INFERENCE, MULTILINGUAL_INFERENCE
from claims.runtime.inference import Inference, infer
from evidence.comparison import Comparison, Outcome, compare
from evidence.context import headed
from evidence.options import Options
from evidence.retrieval import Candidate
from evidence.stance.causes import coincidence
from evidence.stance.frames import Frame, read_frame
from evidence.stance.restating import (
    as_flat_as,
    in_the_claims_figures,
    with_calendar_dates,
    with_the_claims_names,
)

# Each encoder has heads of its own, in the weights file of that name.
ENCODERS = {"english": ENGLISH_INFERENCE, "multilingual": MULTILINGUAL_INFERENCE}

Question = tuple[str, str, str]  # The encoder, the premise and the hypothesis.


@dataclass(frozen=True, eq=False)
class Reading:
    candidate: Candidate
    frame: Frame
    comparisons: tuple[Comparison, ...]
    coincidence: str  # Its words for two things together, where the claim has one cause the other.
    inference: Inference

    @property
    def encoder(self) -> str:
        return _encoder(self.candidate)

    def compares_as(self, outcome: Outcome) -> bool:
        return any(one.outcome is outcome for one in self.comparisons)


def read_passages(candidates: Sequence[Candidate], options: Options) -> list[Reading]:
    candidates = list(map(with_calendar_dates, candidates))
    parse_ahead(
        [one.context.body for one in candidates if one.passage.language is Language.ENGLISH]
    )
    frames = [
        read_frame(one.claim, one.context, one.passage.language, options) for one in candidates
    ]
    comparisons = [
        _compare(candidate, frame) if options.comparisons else ()
        for candidate, frame in zip(candidates, frames, strict=True)
    ]
    coincidences = [
        coincidence(one.claim.text, one.context.body) if options.operators else ""
        for one in candidates
    ]
    answers = ask(list(map(_question, candidates, frames, comparisons)))
    return list(map(Reading, candidates, frames, comparisons, coincidences, answers))


def ask(questions: Sequence[Question]) -> list[Inference]:
    """An encoder that no question needs is never loaded."""
    answers: dict[Question, Inference] = {}
    for name, model in ENCODERS.items():
        if own := [question for question in questions if question[0] == name]:
            answers.update(zip(own, infer(model, [question[1:] for question in own]), strict=True))
    return [answers[question] for question in questions]


def _encoder(candidate: Candidate) -> str:
    return "english" if candidate.in_english else "multilingual"


def _question(candidate: Candidate, frame: Frame, compared: Sequence[Comparison]) -> Question:
    claim, context = candidate.claim, candidate.context
    premise = context.wording
    if frame.statement:
        premise = headed(context.heading if context.has_subject_title else "", frame.statement)
    premise = with_the_claims_names(in_the_claims_figures(premise, claim, compared), compared)
    return _encoder(candidate), premise, as_flat_as(claim, premise)


def _compare(candidate: Candidate, frame: Frame) -> tuple[Comparison, ...]:
    if candidate.passage.language is Language.OTHER:
        return ()
    context = candidate.context
    return compare(candidate.claim.text, frame.statement or context.body, title=context.heading)
