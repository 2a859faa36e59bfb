"""Sentence vectors."""

from collections.abc import Sequence
from functools import cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from claims.runtime.cache import Arrays, cached
from claims.runtime.catalogue import HubModel
from claims.runtime.fetch import model_path, model_version
from claims.runtime.loading import MODEL_LOCK, sentence_transformer_options

DIMENSIONS = 384  # Of both embedders.


def embed(model: HubModel, texts: Sequence[str]) -> NDArray[np.float32]:
    """One vector of unit length for each text."""

    def encode(batch: list[str]) -> list[Arrays]:
        with MODEL_LOCK:
            vectors = _encoder(model).encode(batch, batch_size=16, show_progress_bar=False)
        return [{"vector": vector} for vector in np.asarray(vectors, dtype=np.float32)]

    outputs = cached(model_version(model), texts, encode)
    vectors = np.array([output["vector"] for output in outputs], np.float32).reshape(-1, DIMENSIONS)
    return vectors / np.linalg.norm(vectors, axis=1, keepdims=True)


@cache
def _encoder(model: HubModel) -> Any:
    from sentence_transformers import SentenceTransformer

    return SentenceTransformer(str(model_path(model)), **sentence_transformer_options())
