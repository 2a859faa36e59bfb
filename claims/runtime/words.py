"""A vector for each word of a sentence, from the inner layers of an inference model."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

import numpy as np
from numpy.typing import NDArray

from claims.runtime.cache import Arrays, cached
from claims.runtime.catalogue import HubModel
from claims.runtime.fetch import model_version
from claims.runtime.inference import batches, folded, load_network, load_tokenizer, padded
from claims.runtime.loading import MODEL_LOCK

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
    with MODEL_LOCK:
        encodings = load_tokenizer(model).encode_batch(sentences, is_pretokenized=True)
    outputs: dict[int, Arrays] = {}
    for batch in batches([len(encoding) for encoding in encodings]):
        with MODEL_LOCK:
            inputs = padded([encodings[index] for index in batch])
            states = load_network(model).states(*inputs, depth=_LAYERS.stop - 1)
        inner = np.mean([state.float().numpy() for state in states[_LAYERS]], axis=0)
        first = states[0].float().numpy()
        for row, index in enumerate(batch):
            means = _means(encodings[index], len(sentences[index]), inner.shape[1])
            outputs[index] = {
                "in_context": (means @ inner[row]).astype(np.float16),
                "alone": folded(means @ first[row]),
            }
    return [outputs[index] for index in range(len(texts))]


def _means(encoding: Any, words: int, tokens: int) -> NDArray[np.float32]:
    """The matrix that averages each word's pieces. A word past the model's limit gets none."""
    owns = np.zeros((words, tokens), np.float32)
    for token, word in enumerate(encoding.word_ids):
        if word is not None:
            owns[word, token] = 1
    return owns / owns.sum(axis=1, keepdims=True).clip(min=1)
