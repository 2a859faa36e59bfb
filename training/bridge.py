"""Fits the linear map from the multilingual embedder's space to the English embedder's.

python -m training.bridge
"""

import random

import numpy as np

from benchmarks.datasets import rows
from claims.runtime.catalogue import ENGLISH_EMBEDDER, MULTILINGUAL_EMBEDDER
from claims.runtime.embedding import DIMENSIONS, embed
from training.verdicts.saving import save_weights

_SENTENCES_A_CORPUS = {"fever": 1200, "climate_fever": 600, "fool_me_twice": 1200}
_RIDGE = 0.1
_HELD_OUT = 300


def main() -> None:
    random.seed(0)
    texts = []
    for name, count in _SENTENCES_A_CORPUS.items():
        sentences = [text for row in rows(name, "corpus") for text in row["sentences"]]
        texts += random.sample([text for text in sentences if len(text) < 140], count)
    random.shuffle(texts)
    source, target = embed(MULTILINGUAL_EMBEDDER, texts), embed(ENGLISH_EMBEDDER, texts)
    known, wanted = source[_HELD_OUT:], target[_HELD_OUT:]
    matrix = np.linalg.solve(known.T @ known + _RIDGE * np.eye(DIMENSIONS), known.T @ wanted)
    nearest = (source[:_HELD_OUT] @ matrix @ target.T).argmax(axis=1)
    print(f"Held-out sentences that find themselves: {np.mean(nearest == range(_HELD_OUT)):.3f}")
    save_weights("bridge", {"matrix": matrix.astype(np.float16)})


if __name__ == "__main__":
    main()
