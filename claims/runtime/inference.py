"""Whether a premise entails a hypothesis, with the vectors that our own heads read."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

import numpy as np
from numpy.typing import NDArray

from claims.runtime.batching import ids_and_mask, in_batches
from claims.runtime.cache import Arrays, cached
from claims.runtime.catalogue import HubModel
from claims.runtime.fetch import model_version
from claims.runtime.loading import load_deberta, load_tokenizer

TOKEN_DIMENSIONS = 128
MAX_TOKENS = 320


@dataclass(frozen=True)
class Inference:
    logits: NDArray[np.float32]  # Entailment, neutral, contradiction.
    vector: NDArray[np.float16]  # Of the pair.
    hypothesis_vector: NDArray[np.float16]  # The mean of its tokens, read beside the premise.
    premise_tokens: NDArray[np.float16]
    hypothesis_tokens: NDArray[np.float16]


def infer(model: HubModel, pairs: Sequence[tuple[str, str]]) -> list[Inference]:
    """One result for each premise and hypothesis."""
    outputs = cached(model_version(model), pairs, partial(_infer, model))
    return [Inference(**arrays) for arrays in outputs]


def _infer(model: HubModel, pairs: list[tuple[str, str]]) -> list[Arrays]:
    encodings = load_tokenizer(model, MAX_TOKENS).encode_batch(pairs)
    return in_batches(encodings, partial(_run, load_deberta(model)))


def _run(network: Any, encodings: list[Any]) -> list[Arrays]:
    outputs = (output.numpy() for output in network(*ids_and_mask(encodings)))
    return [_arrays(*row) for row in zip(encodings, *outputs, strict=True)]


def _arrays(encoding: Any, logits: Any, vector: Any, tokens: Any) -> Arrays:
    premise, hypothesis = (
        # A text with no tokens stands as the pair's first, so that no mean is ever of nothing.
        tokens[[at for at, side in enumerate(encoding.sequence_ids) if side == wanted] or [0]]
        for wanted in (0, 1)
    )
    return {
        "logits": logits,
        "vector": vector.astype(np.float16),
        "hypothesis_vector": hypothesis.mean(axis=0).astype(np.float16),
        "premise_tokens": folded(premise),
        "hypothesis_tokens": folded(hypothesis),
    }


def folded(tokens: Any) -> NDArray[np.float16]:
    """Summing groups of dimensions roughly keeps cosines, in a sixth of the space."""
    return tokens.reshape(len(tokens), -1, TOKEN_DIMENSIONS).sum(axis=1).astype(np.float16)
