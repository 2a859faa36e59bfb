"""A reading as numbers, for the stance head and for the nodes of GEAR and KGAT."""

from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy.special import softmax

from claims.runtime.inference import Inference
from evidence.comparison import Detail, Outcome
from evidence.comparison.cues import cue
from evidence.comparison.words import stems
from evidence.retrieval.ranking import Candidate, share_in, shares_a_name, stem_set
from evidence.stance.reading import Reading

Floats = NDArray[np.float32]

_SIGNALS = (
    *("cosine", "cosine_gap", "coverage", "own_coverage", "rare_coverage"),
    *("title_in_claim", "length", "claim_length", "reranker", "reranker_gap", "score_gap"),
    *("document_gap", "is_first", "is_last"),
)
_COMPARISONS = [(detail, outcome) for detail in Detail for outcome in Outcome]
_LEAST_RELEVANCE = -6.0


def reading_features(reading: Reading, basis: Floats) -> Floats:
    """`basis` holds the few directions of the encoder's vector that the heads read."""
    candidate = reading.candidate
    claim, context = candidate.claim, candidate.context
    compared = {(one.detail, one.outcome) for one in reading.comparisons}
    own = [
        max(candidate.score, _LEAST_RELEVANCE),
        *(candidate.signals.get(name, 0.0) for name in _SIGNALS),
        *(kind in compared for kind in _COMPARISONS),
        share_in(context.text, claim.text),
        _has_its_subject(candidate),
        context.has_subject_title,
        _is_negated(claim.text),
        _is_negated(claim.text) != _is_negated(context.text),
        # The inference model is to be believed as far as the passage is about the same things.
        *softmax(reading.inference.logits) * candidate.signals["coverage"] ** 2,
        claim.language is not candidate.passage.language,
    ]
    return np.hstack([inference_features(reading.inference, basis), own], dtype=np.float32)


def _is_negated(text: str) -> bool:
    return cue("negation").search(text) is not None


def _has_its_subject(candidate: Candidate) -> bool:
    """In both languages, a claim's first word is mostly what it is about."""
    claim, context = candidate.claim, candidate.context
    if claim.language is not candidate.passage.language:
        return shares_a_name(claim.text, context.wording)
    return stem_set(f"{context.before} {context.wording}").issuperset(stems(claim.text)[:1])


def inference_features(inference: Inference, basis: Floats) -> Floats:
    logits = inference.logits
    # How well each word of the claim is matched. One unmatched word is often the whole dispute.
    matches = (unit(inference.hypothesis_tokens) @ unit(inference.premise_tokens).T).max(axis=1)
    own = [*softmax(logits), *(logits - logits.mean()), matches.min(), matches.mean()]
    return np.hstack([own, inference.vector @ basis], dtype=np.float32)


def unit(vectors: NDArray[Any]) -> Floats:
    vectors = vectors.astype(np.float32)
    return vectors / np.linalg.norm(vectors, axis=-1, keepdims=True)
