"""Sentence vectors."""

from collections.abc import Sequence
from functools import cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from claims.runtime.catalogue import HubModel
from claims.runtime.fetch import model_path


def embed(model: HubModel, texts: Sequence[str]) -> NDArray[np.float32]:
    """One vector of unit length for each text."""
    vectors = _encoder(model).encode(
        list(texts), normalize_embeddings=True, show_progress_bar=False
    )
    return np.asarray(vectors, dtype=np.float32)


@cache
def _encoder(model: HubModel) -> Any:
    from sentence_transformers import SentenceTransformer

    return SentenceTransformer(str(model_path(model)), local_files_only=True)
