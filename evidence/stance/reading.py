"""Everything that is known of a claim and a passage, before it is turned into an edge."""

from collections.abc import Sequence
from dataclasses import dataclass

from claims.analysis.types import Language
from claims.runtime.catalogue import ENGLISH_INFERENCE, MULTILINGUAL_INFERENCE
from claims.runtime.inference import Inference, infer
from evidence.comparison import Comparison, compare
from evidence.context import headed
from evidence.options import Options
from evidence.retrieval import Candidate
from evidence.stance.frames import Frame, read_frame

# Each encoder has heads of its own, in the weights file of that name.
ENCODERS = {"english": ENGLISH_INFERENCE, "multilingual": MULTILINGUAL_INFERENCE}

Question = tuple[str, str, str]  # The encoder, the premise and the hypothesis.


@dataclass(frozen=True, eq=False)
class Reading:
    candidate: Candidate
    frame: Frame
    comparisons: tuple[Comparison, ...]
    inference: Inference

    @property
    def encoder(self) -> str:
        return _encoder(self.candidate)


def read_passages(candidates: Sequence[Candidate], options: Options) -> list[Reading]:
    frames = [
        read_frame(one.claim, one.context, one.passage.language, options) for one in candidates
    ]
    questions = [
        (_encoder(candidate), _premise(candidate, frame), candidate.claim.text)
        for candidate, frame in zip(candidates, frames, strict=True)
    ]
    return [
        Reading(candidate, frame, _compare(candidate, frame) if options.comparisons else (), answer)
        for candidate, frame, answer in zip(candidates, frames, ask(questions), strict=True)
    ]


def ask(questions: Sequence[Question]) -> list[Inference]:
    """An encoder that no question needs is never loaded."""
    answers: dict[Question, Inference] = {}
    for name, model in ENCODERS.items():
        if own := [question for question in questions if question[0] == name]:
            answers.update(zip(own, infer(model, [question[1:] for question in own]), strict=True))
    return [answers[question] for question in questions]


def _encoder(candidate: Candidate) -> str:
    return "english" if candidate.in_english else "multilingual"


def _premise(candidate: Candidate, frame: Frame) -> str:
    context = candidate.context
    if not frame.statement:
        return context.wording
    return headed(context.heading if context.has_subject_title else "", frame.statement)


def _compare(candidate: Candidate, frame: Frame) -> tuple[Comparison, ...]:
    if candidate.passage.language is Language.OTHER:
        return ()
    context = candidate.context
    return compare(candidate.claim.text, frame.statement or context.body, title=context.heading)
