"""Lin's similarity of English nouns and verbs, from a table of WordNet's commonest senses."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from safetensors.numpy import load_file

from claims.analysis.types import MentionKind

TABLE = Path(__file__).with_name("weights") / "wordnet.safetensors"
SENSES = 3
KINDS = (MentionKind.THING, MentionKind.PERSON, MentionKind.GROUP, MentionKind.PLACE)
_DEEPEST = 20


def lin_similarity(words: Sequence[str]) -> NDArray[np.float32]:
    """Between every two words, by their closest senses. A word is "n:fire" or "v:burn".

    One that WordNet lacks is like no other.
    """
    rows, table = _table()
    known, places = np.unique([rows.get(word, -1) for word in words], return_inverse=True)
    senses = np.where(known[:, None] < 0, -1, table["senses"][known]).ravel()
    information = np.append(table["information"], 0).astype(np.float32)
    shared = np.zeros((len(senses), len(senses)), np.float32)
    for above in _lineages(senses, np.append(table["parents"], -1)).T:
        np.maximum(shared, (above[:, None] == above) * information[above], out=shared)
    own = information[senses]
    lin = 2 * shared / np.maximum(own[:, None] + own, 1e-6)
    closest = lin.reshape(len(known), SENSES, len(known), SENSES).max(axis=(1, 3))
    return closest[np.ix_(places, places)].clip(max=1)


def concepts(word: str) -> set[int]:
    """Its commonest sense and, for a noun such as "explosion", the verb that it is from."""
    rows, table = _table()
    senses = (
        [int(sense) for sense in table["senses"][rows[word]] if sense >= 0] if word in rows else []
    )
    verbs = [sense for sense in senses if sense >= table["first_verb"][0]]
    return {*senses[:1], *verbs[:1]}


def kind_of(word: str) -> MentionKind:
    rows, table = _table()
    return KINDS[table["kinds"][rows[word]]] if word in rows else MentionKind.THING


def _lineages(senses: NDArray[Any], parents: NDArray[Any]) -> NDArray[Any]:
    """For each sense, the synsets from its root down to itself, and then -1."""
    steps = [senses]
    while (steps[-1] >= 0).any() and len(steps) <= _DEEPEST:
        steps.append(parents[steps[-1]])
    upwards = np.stack(steps, axis=1)
    places = (upwards >= 0).sum(axis=1, keepdims=True) - 1 - np.arange(len(steps))
    return np.where(places < 0, -1, np.take_along_axis(upwards, places.clip(min=0), axis=1))


@cache
def _table() -> tuple[dict[str, int], dict[str, NDArray[Any]]]:
    table = load_file(TABLE)
    words = table["words"].tobytes().decode().split("\n")
    return {word: row for row, word in enumerate(words)}, table
