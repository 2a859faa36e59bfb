"""Sentence vectors."""

from collections.abc import Sequence
from functools import partial
from typing import Any

import numpy as np
from numpy.typing import NDArray

from claims.runtime.batching import ids_and_mask, in_batches
from claims.runtime.cache import Arrays, cached
from claims.runtime.catalogue import ENGLISH_EMBEDDER, MULTILINGUAL_EMBEDDER, HubModel
from claims.runtime.fetch import model_version
from claims.runtime.loading import load_bert, load_tokenizer

DIMENSIONS = 384  # Of both embedders.
_MAX_TOKENS = {ENGLISH_EMBEDDER: 256, MULTILINGUAL_EMBEDDER: 128}  # As their makers set them.


def embed(model: HubModel, texts: Sequence[str]) -> NDArray[np.float32]:
    """One vector of unit length for each text."""
    outputs = cached(model_version(model), texts, partial(_embed, model))
    vectors = np.array([output["vector"] for output in outputs], np.float32).reshape(-1, DIMENSIONS)
    return vectors / np.linalg.norm(vectors, axis=1, keepdims=True)


def _embed(model: HubModel, texts: list[str]) -> list[Arrays]:
    network, tokenizer = load_bert(model), load_tokenizer(model, _MAX_TOKENS[model])

    def run(encodings: list[Any]) -> list[Arrays]:
        return [{"vector": vector} for vector in network.means(*ids_and_mask(encodings)).numpy()]

    return in_batches(tokenizer.encode_batch([text.strip() for text in texts]), run)
