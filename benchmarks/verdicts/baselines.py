"""Stock pipelines, which read the same index and use the same pretrained models."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from scipy.special import softmax
from sklearn.linear_model import LogisticRegression

from benchmarks.verdicts.sets import ENGLISH, Row, batches, labelled_claims, library
from claims.analysis.types import Language
from claims.runtime.catalogue import ENGLISH_EMBEDDER, ENGLISH_INFERENCE
from claims.runtime.embedding import embed
from claims.runtime.inference import infer
from evidence.evaluation.types import Prediction
from evidence.retrieval.ranking import Candidate, with_reranker
from evidence.retrieval.search import searches_for
from evidence.types import Claim, Verdict

Floats = NDArray[np.floating]

_READ = 5
_JOINED = 3
_TRAIN_CLAIMS = 100  # From each set.
_LABELS = (Verdict.SUPPORTED, Verdict.NEI, Verdict.REFUTED)  # In the order of the logits.


@dataclass(frozen=True)
class _Found:
    """A claim's best passages by each of three stock measures."""

    claim: str
    by_words: list[Candidate]
    by_vector: list[Candidate]
    reranked: list[Candidate]


class Baselines:
    """Making this fits the two that have a logistic layer, on `train`."""

    def __init__(self) -> None:
        found, labels = [], []
        for name in ENGLISH:
            rows = labelled_claims(name, "train", _TRAIN_CLAIMS)
            with library(name, "train"):
                found += [one for batch in batches(rows, name) for one in _find(batch)]
            labels += [row["label"] for row in rows]
        self._layers: dict[Callable[[_Found], Floats], LogisticRegression] = {
            features: LogisticRegression(max_iter=1000).fit(list(map(features, found)), labels)
            for features in (_vectors, _scores)
        }

    def predict(self, rows: Sequence[Row]) -> dict[str, list[Prediction]]:
        found = _find(rows)
        return {
            "sentence encoder": [self._fitted(_vectors, one, one.by_vector) for one in found],
            "concat": [
                _predicted(_LABELS, _joined(one, one.by_words), one.by_words) for one in found
            ],
            "pair": [_predicted(_LABELS, _surest(_singly(one)), one.reranked) for one in found],
            "reranker pipeline": [self._fitted(_scores, one, one.reranked) for one in found],
        }

    def _fitted(
        self, features: Callable[[_Found], Floats], found: _Found, cited: list[Candidate]
    ) -> Prediction:
        layer = self._layers[features]
        labels = [Verdict(label) for label in layer.classes_]
        return _predicted(labels, layer.predict_proba([features(found)])[0], cited)


def _find(rows: Sequence[Row]) -> list[_Found]:
    found = []
    for search in searches_for([Claim(row["claim"].strip(), Language.ENGLISH) for row in rows]):
        pool, shortlist = search.pool(), with_reranker(search.shortlist())
        best = _best(pool, "words"), _best(pool, "cosine"), _best(shortlist, "reranker")
        found.append(_Found(search.claim.text, *best))
    return found


def _best(candidates: Sequence[Candidate], signal: str) -> list[Candidate]:
    scored = [one for one in candidates if signal in one.signals]
    return sorted(scored, key=lambda one: -one.signals[signal])[:_READ]


def _read(claim: str, premises: list[str]) -> Floats:
    inferences = infer(ENGLISH_INFERENCE, [(premise, claim) for premise in premises])
    return softmax([inference.logits for inference in inferences], axis=1)


def _singly(found: _Found) -> Floats:
    return _read(found.claim, [one.context.wording for one in found.reranked])


def _joined(found: _Found, passages: Sequence[Candidate]) -> Floats:
    return _read(found.claim, [" ".join(one.context.wording for one in passages)])[0]


def _surest(readings: Floats) -> Floats:
    return readings[readings[:, _LABELS.index(Verdict.NEI)].argmin()]


def _vectors(found: _Found) -> Floats:
    claim, passage = embed(ENGLISH_EMBEDDER, [found.claim, found.by_vector[0].context.wording])
    return np.hstack([claim, passage, abs(claim - passage), claim * passage, claim @ passage])


def _scores(found: _Found) -> Floats:
    singly, joined = _singly(found), _joined(found, found.reranked[:_JOINED])
    relevance = found.reranked[0].signals["reranker"] / 10
    return np.hstack([singly[0], singly.max(axis=0), singly.mean(axis=0), joined, relevance])


def _predicted(
    labels: Sequence[Verdict], probabilities: Floats, cited: Sequence[Candidate]
) -> Prediction:
    return Prediction(
        verdict=labels[int(probabilities.argmax())],
        evidence=tuple((one.passage.external_id, one.passage.position) for one in cited),
        probabilities=dict(zip(labels, probabilities.tolist(), strict=True)),
    )
