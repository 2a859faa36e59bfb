"""From a reading to a stance edge."""

from collections.abc import Mapping

import numpy as np
from scipy.special import expit, softmax

from claims.runtime.fetch import model_version
from evidence.comparison import Outcome
from evidence.fitted import Fitted, perceptron, weights_version
from evidence.retrieval import Candidate
from evidence.stance.causes import lacks_the_link
from evidence.stance.features import Floats, reading_features
from evidence.stance.frames import HEARSAY
from evidence.stance.reading import ENCODERS, Reading
from evidence.types import Edge, Note, NoteKind, Stance

STANCES = (Stance.SUPPORT, Stance.UNCERTAIN, Stance.CONTRADICT)  # In the order of the logits.


def passage_edge(reading: Reading, fitted: Fitted) -> Edge:
    features = reading_features(reading, fitted(reading.encoder, "basis")["pair"])
    as_worded = softmax(perceptron(features, fitted(reading.encoder, "stance")))
    entailment, _, contradiction = softmax(reading.inference.logits).tolist()
    scores = {
        "relevance": expit(reading.candidate.score),
        "entailment": entailment,
        "contradiction": contradiction,
    }
    compared = (one.note for one in reading.comparisons if one.outcome is not Outcome.ABSENT)
    unlinked = [Note(NoteKind.NO_CAUSAL_LINK, reading.coincidence)] if reading.coincidence else []
    return make_edge(
        (reading.candidate.passage.id,),
        as_worded @ standing(reading),
        heads_version(reading.encoder),
        scores,
        (*reading.frame.notes, *compared, *unlinked),
        reading.frame.speaker,
    )


def unread_edge(candidate: Candidate) -> Edge:
    """For a passage too far from the claim to be worth the inference model's time."""
    scores = {"relevance": expit(candidate.score)}
    neutral = np.array([0, 1, 0], np.float32)
    return make_edge((candidate.passage.id,), neutral, weights_version("retrieval"), scores)


def standing(reading: Reading) -> Floats:
    """What each stance of the passage's words comes to, given how the passage holds them.

    These are rules, outside what is fitted, so that no training set can teach them away.
    """
    weight, candidate = reading.frame.weight, reading.candidate
    is_elsewhere = reading.compares_as(Outcome.ELSEWHERE)
    falls_short = is_elsewhere or reading.compares_as(Outcome.CONFLICTS) or reading.coincidence
    agrees = weight * (HEARSAY if falls_short else 1)
    if lacks_the_link(candidate.claim.text, [candidate.context.wording]):
        # With no word for the link, being on the subject must not make up for a weak entailment.
        agrees *= softmax(reading.inference.logits)[0]
    if reading.frame.reverses:  # That one thing is false says nothing for its rivals.
        return np.array([[0, 1 - agrees, agrees], [0, 1, 0], [0, 1, 0]], np.float32)
    # News of another year settles nothing. A page on the claim's subject gives the year there is.
    is_its_page = candidate.context.has_subject_title and candidate.signals["title_in_claim"] >= 0.5
    differs = weight * (HEARSAY if is_elsewhere and not is_its_page else 1)
    return np.array([[agrees, 1 - agrees, 0], [0, 1, 0], [0, 1 - differs, differs]], np.float32)


def heads_version(encoder: str) -> str:
    return f"{model_version(ENCODERS[encoder])} {weights_version(encoder)}"


def make_edge(
    passage_ids: tuple[int, ...],
    probabilities: Floats,
    model: str,
    scores: Mapping[str, float],
    notes: tuple[Note, ...] = (),
    speaker: str = "",
) -> Edge:
    support, _, contradict = probabilities.tolist()
    scores = {Stance.SUPPORT.value: support, Stance.CONTRADICT.value: contradict, **scores}
    return Edge(
        passage_ids,
        STANCES[probabilities.argmax()],
        round(float(probabilities.max()), 4),
        {name: round(float(score), 4) for name, score in scores.items()},
        notes,
        speaker,
        model,
    )
