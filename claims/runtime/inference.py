"""Whether a premise entails a hypothesis, with the vectors that our own heads read."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache, partial
from typing import Any

import numpy as np
from numpy.typing import NDArray

from claims.runtime.cache import Arrays, cached
from claims.runtime.catalogue import HubModel
from claims.runtime.fetch import model_path, model_version
from claims.runtime.loading import MODEL_LOCK, number_type

TOKEN_DIMENSIONS = 128
_MAX_TOKENS = 320
_BATCH_TOKENS = 768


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
    with MODEL_LOCK:
        encodings = load_tokenizer(model).encode_batch(pairs)
    outputs: dict[int, Arrays] = {}
    for batch in batches([len(encoding) for encoding in encodings]):
        with MODEL_LOCK:
            results = _run(load_network(model), [encodings[index] for index in batch])
        outputs.update(zip(batch, results, strict=True))
    return [outputs[index] for index in range(len(pairs))]


def batches(lengths: list[int]) -> Iterator[list[int]]:
    """Indices of texts of much the same length, since padding costs as much as words do."""
    batch: list[int] = []
    for index in sorted(range(len(lengths)), key=lengths.__getitem__):
        if batch and (
            lengths[index] * (len(batch) + 1) > _BATCH_TOKENS
            or lengths[index] > 1.5 * lengths[batch[0]]
        ):
            yield batch
            batch = []
        batch.append(index)
    yield batch


def _run(network: Any, encodings: list[Any]) -> list[Arrays]:
    outputs = (output.numpy() for output in network(*padded(encodings)))
    return [_arrays(*row) for row in zip(encodings, *outputs, strict=True)]


def padded(encodings: list[Any]) -> tuple[Any, Any]:
    """The tokens' ids, and a mask that is false for padding."""
    import torch
    from torch.nn.utils.rnn import pad_sequence

    ids = pad_sequence([torch.tensor(encoding.ids) for encoding in encodings], batch_first=True)
    mask = torch.arange(ids.shape[1]) < torch.tensor([[len(encoding)] for encoding in encodings])
    return ids, mask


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


@cache
def load_tokenizer(model: HubModel) -> Any:
    from tokenizers import Tokenizer

    tokenizer = Tokenizer.from_file(str(model_path(model) / "tokenizer.json"))
    tokenizer.no_padding()
    tokenizer.enable_truncation(_MAX_TOKENS)
    tokenizer.encode_special_tokens = True  # "[SEP]" in a user's text is only text.
    return tokenizer


@cache
def load_network(model: HubModel) -> Any:
    from claims.runtime.deberta import Deberta

    return Deberta(model_path(model), number_type())
