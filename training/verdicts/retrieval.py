"""Fits the three models that rank passages, each on the candidates that it will meet."""

from collections.abc import Iterable, Sequence

import torch
from torch.nn import functional

from benchmarks.verdicts.sets import DESK, KOREAN, Row, gold_of, labelled_claims, library
from evidence.retrieval.ranking import Candidate, compared, ranked, with_reranker
from evidence.retrieval.search import group_copies, searches_for, worth_reranking
from evidence.types import Verdict
from evidence.verify import split_claim
from training.verdicts.perceptrons import Layers, Perceptron, minimise
from training.verdicts.saving import prefixed, save_weights

_CLAIMS = {
    "fever": 200,
    "scifact": 250,
    "climate_fever": 250,
    "fool_me_twice": 250,
    KOREAN: 100,
    DESK: None,
}
# The multilingual model is linear, since it must carry over to pairs of languages it hardly saw.
_HIDDEN = {"screen": 16, "english": 16, "multilingual": 0}
_PENALTY = 1e-4

Pool = tuple[Row, list[Candidate]]


def fit_retrieval() -> None:
    pools = [pool for name, count in _CLAIMS.items() for pool in _pools(name, count)]
    models = {name: fit_ranker(pools, name) for name in ("screen", "multilingual")}
    save_weights("retrieval", prefixed(models))
    shortlists = [(row, _shortlist(candidates)) for row, candidates in pools]
    save_weights("retrieval", prefixed(models | {"english": fit_ranker(shortlists, "english")}))


def _pools(name: str, count: int | None) -> list[Pool]:
    """An NEI claim has no marked evidence, though some passages are to the point."""
    rows = [row for row in labelled_claims(name, "train") if row["label"] != Verdict.NEI][:count]
    with library(name, "train"):
        searches = searches_for([split_claim(row["claim"], None).whole.claim for row in rows])
        return [(row, compared(one.pool())) for row, one in zip(rows, searches, strict=True)]


def _shortlist(candidates: Sequence[Candidate]) -> list[Candidate]:
    return compared(with_reranker(worth_reranking(group_copies(ranked(candidates)))))


def fit_ranker(pools: Iterable[Pool], model: str) -> Layers:
    features, labels = [], []
    for row, candidates in pools:
        gold = frozenset().union(*gold_of(row).evidence)
        for one in candidates:
            if one.model == model:
                features.append(one.features)
                labels.append([float((one.passage.external_id, one.passage.position) in gold)])
    inputs, targets = torch.tensor(features), torch.tensor(labels)
    torch.manual_seed(0)
    ranker = Perceptron(inputs, 1, _HIDDEN[model])

    def loss() -> torch.Tensor:
        error = functional.binary_cross_entropy_with_logits(ranker(inputs), targets)
        return error + _PENALTY * ranker.penalty()

    minimise(ranker.parameters(), loss, steps=400, rate=0.1)
    return ranker.layers()
