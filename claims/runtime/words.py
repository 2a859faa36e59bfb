"""A vector for each word of a sentence, from the inner layers of an inference model."""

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
from claims.runtime.inference import MAX_TOKENS, folded
from claims.runtime.loading import load_deberta, load_tokenizer

DIMENSIONS = 768
# Of twelve. The earlier ones know little of the sentence, and the last two little but the label.
_LAYERS = slice(7, 11)


@dataclass(frozen=True)
class WordVectors:
    """A row for each word: the mean of its pieces."""

    in_context: NDArray[np.float16]
    alone: NDArray[np.float16]  # Before the first layer, and in fewer dimensions.


def encode_words(model: HubModel, sentences: Sequence[Sequence[str]]) -> list[WordVectors]:
    """Each sentence is read by itself, as a list of words with no line break in them."""
    texts = ["\n".join(words) for words in sentences]
    outputs = cached(f"{model_version(model)} words", texts, partial(_encode, model))
    return [WordVectors(**arrays) for arrays in outputs]


def _encode(model: HubModel, texts: list[str]) -> list[Arrays]:
    sentences = [text.split("\n") for text in texts]
    encodings = load_tokenizer(model, MAX_TOKENS).encode_batch(sentences, is_pretokenized=True)
    tokens = in_batches(encodings, partial(_run, load_deberta(model)))
    outputs: list[Arrays] = []
    for words, encoding, (first, inner) in zip(sentences, encodings, tokens, strict=True):
        means = _means(encoding, len(words), len(inner))
        outputs.append(
            {"in_context": (means @ inner).astype(np.float16), "alone": folded(means @ first)}
        )
    return outputs


def _run(network: Any, encodings: list[Any]) -> list[tuple[Any, Any]]:
    states = network.states(*ids_and_mask(encodings), depth=_LAYERS.stop - 1)
    inner = np.mean([state.float().numpy() for state in states[_LAYERS]], axis=0)
    return list(zip(states[0].float().numpy(), inner, strict=True))


def _means(encoding: Any, words: int, tokens: int) -> NDArray[np.float32]:
    """The matrix that averages each word's pieces. A word past the model's limit gets none."""
    owns = np.zeros((words, tokens), np.float32)
    for token, word in enumerate(encoding.word_ids):
        if word is not None:
            owns[word, token] = 1
    return owns / owns.sum(axis=1, keepdims=True).clip(min=1)
