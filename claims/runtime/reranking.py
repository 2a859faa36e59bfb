"""How well an English passage answers an English query."""

from collections.abc import Sequence
from typing import Any

from claims.runtime.batching import ids_and_mask, in_batches, padded
from claims.runtime.cache import Arrays, cached
from claims.runtime.catalogue import ENGLISH_RERANKER
from claims.runtime.fetch import model_version
from claims.runtime.loading import load_bert, load_tokenizer

_MAX_TOKENS = 192


def rerank(pairs: Sequence[tuple[str, str]]) -> list[float]:
    """A logit, from about -11 to 11, for each query and passage."""
    outputs = cached(model_version(ENGLISH_RERANKER), pairs, _score)
    return [output["logit"].item() for output in outputs]


def _score(pairs: list[tuple[str, str]]) -> list[Arrays]:
    network = load_bert(ENGLISH_RERANKER)

    def run(encodings: list[Any]) -> list[Arrays]:
        sides = padded([encoding.type_ids for encoding in encodings])
        logits = network.logits(*ids_and_mask(encodings), sides)
        return [{"logit": logit} for logit in logits.numpy()]

    return in_batches(load_tokenizer(ENGLISH_RERANKER, _MAX_TOKENS).encode_batch(pairs), run)
