"""The product and a stock sentence-transformers pipeline, on the same claims."""

import time
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
import psutil

from benchmarks.datasets import rows
from benchmarks.speed.texts import SET, claims
from claims.analysis.types import Language
from claims.models import Cau
from claims.runtime.catalogue import ENGLISH_EMBEDDER, ENGLISH_INFERENCE, ENGLISH_RERANKER, HubModel
from claims.runtime.fetch import model_path
from claims.runtime.inference import infer
from evidence.retrieval import retrieve
from evidence.retrieval.search import searches_for
from evidence.types import Claim
from evidence.verify import verify_claims
from evidence.warming import warm_up

_TIMED = 64
_SCORED = 300
_COMPARED = 200
_WARMING = 20
_NEAREST, _READ = 40, 5
_LABELS = ("SUPPORTED", "NEI", "REFUTED")  # In the order of the logits.

Verify = Callable[[list[str]], list[str]]


def product() -> dict[str, Any]:
    from claims.runtime.layers import best_device, best_number_type

    def verify(texts: list[str]) -> list[str]:
        return [outcome.verdict for outcome in verify_claims((text, None) for text in texts)]

    warm_up()  # As a worker does when it starts.
    figures = _measure(verify, _SCORED)
    number_type = str(best_number_type()).removeprefix("torch.")
    return figures | {"type": f"{number_type} on the {best_device().type.upper()}"}


def stock() -> dict[str, Any]:
    """Each step takes all the claims at once, which is the fastest way to use it."""
    from sentence_transformers import SentenceTransformer, util

    corpus = _corpus()
    passages = [text for texts in corpus.values() for text in texts]
    embedder = SentenceTransformer(str(model_path(ENGLISH_EMBEDDER)))
    vectors = embedder.encode(passages, convert_to_tensor=True)
    reranker, reader = _cross_encoder(ENGLISH_RERANKER), _cross_encoder(ENGLISH_INFERENCE)

    def verify(texts: list[str]) -> list[str]:
        asked = embedder.encode(texts, convert_to_tensor=True)
        pairs = [
            (text, passages[hit["corpus_id"]])
            for text, hits in zip(
                texts, util.semantic_search(asked, vectors, top_k=_NEAREST), strict=True
            )
            for hit in hits
        ]
        places = np.argsort(-reranker.predict(pairs).reshape(-1, _NEAREST))[:, :_READ]
        best = [pairs[_NEAREST * n + place][::-1] for n, own in enumerate(places) for place in own]
        readings = reader.predict(best, apply_softmax=True).reshape(len(texts), _READ, -1)
        return [_LABELS[own[own[:, 1].argmin()].argmax()] for own in readings]

    return _measure(verify, _TIMED)


def agreement() -> float:
    """With the stock model in float32, on the pairs that the set's annotators judged."""
    corpus = _corpus()
    pairs = [
        (corpus[judged["doc"]][judged["sentence"]], row["claim"])
        for row in claims("dev")
        for judged in row["candidates"][:1]
    ][:_COMPARED]
    expected = _cross_encoder(ENGLISH_INFERENCE).predict(pairs).argmax(axis=1)
    labels = [inference.logits.argmax() for inference in infer(ENGLISH_INFERENCE, pairs)]
    return float(np.mean(labels == expected))


def retrieval() -> dict[str, list[float]]:
    """One claim at a time, as part of an article, whose copies have to be left out."""
    article = Cau.objects.get(pk=1).document_id

    def seconds(work: Callable[[list[Claim]], object], texts: Sequence[Any]) -> list[float]:
        taken = []
        for row in texts:
            began = time.perf_counter()
            work([Claim(row["claim"], Language.ENGLISH, document_id=article)])
            taken.append(time.perf_counter() - began)
        return taken[_WARMING:]  # The first load the models and the index.

    return {
        "searched": seconds(lambda one: searches_for(one)[0].shortlist(), claims("dev")[:120]),
        "reranked": seconds(retrieve, claims("dev")[120:180]),
    }


def _measure(verify: Verify, count: int) -> dict[str, Any]:
    verify([row["claim"] for row in claims("train")[:4]])
    process, wanted = psutil.Process(), claims("dev")[:count]
    start = time.time() - process.create_time()
    texts, began = [row["claim"] for row in wanted], time.perf_counter()
    verdicts = verify(texts[:_TIMED])
    rate = _TIMED / (time.perf_counter() - began)
    verdicts += verify(texts[_TIMED:]) if count > _TIMED else []
    right = [verdict == row["label"] for verdict, row in zip(verdicts, wanted, strict=True)]
    memory = process.memory_info().rss / 2**20
    return {"rate": rate, "accuracy": float(np.mean(right)), "start": start, "memory": memory}


def _corpus() -> dict[str, list[str]]:
    return {
        page["id"]: [f"{page['title']}: {sentence}" for sentence in page["sentences"]]
        for page in rows(SET, "corpus")
    }


def _cross_encoder(model: HubModel) -> Any:
    import torch
    from sentence_transformers import CrossEncoder

    return CrossEncoder(str(model_path(model)), model_kwargs={"dtype": torch.float32})
