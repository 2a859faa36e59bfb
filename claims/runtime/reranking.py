"""How well an English passage answers an English query."""

from collections.abc import Sequence
from functools import cache
from typing import Any

import numpy as np

from claims.runtime.cache import Arrays, cached
from claims.runtime.catalogue import ENGLISH_RERANKER
from claims.runtime.fetch import model_path, model_version
from claims.runtime.loading import MODEL_LOCK, sentence_transformer_options

_MAX_TOKENS = 192


def rerank(pairs: Sequence[tuple[str, str]]) -> list[float]:
    """A logit, from about -11 to 11, for each query and passage."""
    outputs = cached(model_version(ENGLISH_RERANKER), pairs, _score)
    return [output["logit"].item() for output in outputs]


def _score(pairs: list[tuple[str, str]]) -> list[Arrays]:
    with MODEL_LOCK:
        logits = _reranker().predict(pairs, batch_size=16, show_progress_bar=False)
    return [{"logit": np.array([logit], np.float32)} for logit in logits]


@cache
def _reranker() -> Any:
    import torch
    from sentence_transformers import CrossEncoder

    return CrossEncoder(
        str(model_path(ENGLISH_RERANKER)),
        max_length=_MAX_TOKENS,
        activation_fn=torch.nn.Identity(),
        **sentence_transformer_options(),
    )
