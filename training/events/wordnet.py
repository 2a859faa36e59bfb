"""Boils WordNet down to the table that Lin's similarity needs.

conda-forge has WordNet only inside all of NLTK's data, a download of 496 MB. So it is fetched
here, once, and the product ships the table.
"""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from safetensors.numpy import save_file

from causal.events.wordnet import KINDS, SENSES, TABLE
from claims.analysis.types import MentionKind
from claims.runtime.catalogue import CondaModel
from claims.runtime.fetch import model_path

WORDNET = CondaModel(
    name="wordnet-3.0",
    archive="linux-64/nltk_data-2022.05.27-ha770c72_0.tar.bz2",
    size=495_905_255,
    sha256="d29646b53ef23631c7ce77058ef4523531b31b307e960c5225a4af2c0690ef3e",
    folder_in_archive="lib/nltk_data/corpora/wordnet",
)
_FILES = {"n": "noun", "v": "verb"}
# A noun is of a kind if its commonest sense is under the commonest sense of one of these.
_ROOTS = {
    MentionKind.PERSON: ("person",),
    MentionKind.GROUP: ("people", "social_group"),
    MentionKind.PLACE: (
        "location",
        "body_of_water",
        "geological_formation",
        "structure",
        "facility",
    ),
}

Key = tuple[str, str]  # A part of speech, and an offset into its data file.


@dataclass(frozen=True)
class Synset:
    parent: Key | None
    verbs: list[Key]  # Those that its words are derived from: "destroy", for "destruction".
    is_instance: bool


def write_table() -> None:
    folder = model_path(WORDNET)
    synsets = {key: synset for name in _FILES.values() for key, synset in _synsets(folder, name)}
    senses = dict(_senses(folder, synsets))
    used = sorted({up for own in senses.values() for key in own for up in _lineage(key, synsets)})
    number: dict[Key | None, int] = {key: at for at, key in enumerate(used)} | {None: -1}
    information = _information(folder, synsets)
    padded = [[*own, *[None] * SENSES][:SENSES] for own in senses.values()]
    arrays: dict[str, NDArray[Any]] = {
        "words": np.frombuffer("\n".join(senses).encode(), np.uint8),
        "senses": np.array([[number[key] for key in own] for own in padded], np.int32),
        "parents": np.array([number[synsets[key].parent] for key in used], np.int32),
        "kinds": np.fromiter(_kinds(folder, senses, synsets), np.uint8),
        "first_verb": np.array([sum(part == "n" for part, _ in used)], np.int32),
        "information": np.array([information[key] for key in used], np.float16),
    }
    save_file(arrays, TABLE, metadata={"licence": (folder / "LICENSE").read_text()})
    TABLE.chmod(0o644)


def _fields(path: Path) -> Iterator[list[str]]:
    """A file opens with its licence, indented."""
    lines = path.read_text(encoding="latin-1").splitlines()
    return (line.partition("|")[0].split() for line in lines if not line.startswith(" "))


def _synsets(folder: Path, name: str) -> Iterator[tuple[Key, Synset]]:
    for offset, _, part, word_count, *rest in _fields(folder / f"data.{name}"):
        count, *rest = rest[2 * int(word_count, 16) :]
        pointers = [(rest[at], (rest[at + 2], rest[at + 1])) for at in range(0, 4 * int(count), 4)]
        yield (
            (part, offset),
            Synset(
                parent=next((key for symbol, key in pointers if symbol in ("@", "@i")), None),
                verbs=[key for symbol, key in pointers if symbol == "+" and key[0] == "v"],
                is_instance=any(symbol == "@i" for symbol, _ in pointers),
            ),
        )


def _senses(folder: Path, synsets: dict[Key, Synset]) -> Iterator[tuple[str, list[Key]]]:
    """A single word's commonest senses. A noun gives up the last for the verb that it is from."""
    for part, name in _FILES.items():
        for word, _, count, *rest in _fields(folder / f"index.{name}"):
            listed = [(part, offset) for offset in rest[-int(count) :]]
            own = [key for key in listed if not synsets[key].is_instance][:SENSES]
            verbs = [verb for key in own for verb in synsets[key].verbs if part == "n"]
            if own and word.isalpha():
                yield f"{part}:{word}", (own[: SENSES - 1] + verbs[:1] if verbs else own)


def _kinds(folder: Path, words: Iterable[str], synsets: dict[Key, Synset]) -> Iterator[int]:
    """Senses that SemCor never counted are in no order, so all of a rare word's must agree."""
    index = {row[0]: row for row in _fields(folder / "index.noun")}
    roots = {
        ("n", index[word][-int(index[word][2])]): kind
        for kind, own in _ROOTS.items()
        for word in own
    }
    for part, word in (each.split(":") for each in words):
        counted, *offsets = index[word][-int(index[word][2]) - 1 :] if part == "n" else ["0"]
        kinds = {
            next((roots[up] for up in _lineage(("n", offset), synsets) if up in roots), None)
            for offset in (offsets[:1] if int(counted) else offsets)
        }
        yield KINDS.index((len(kinds) == 1 and kinds.pop()) or MentionKind.THING)


def _information(folder: Path, synsets: dict[Key, Synset]) -> dict[Key, float]:
    """Resnik's information content, from the sense counts of SemCor with one added to each."""
    counts = Counter(dict.fromkeys(synsets, 1))
    for sense, offset, _, count in _fields(folder / "index.sense"):
        if part := {"1": "n", "2": "v"}.get(sense.partition("%")[2][0]):
            counts[part, offset] += int(count)
    below: Counter[Key] = Counter()
    totals: Counter[str] = Counter()
    for key, times in counts.items():
        below.update(dict.fromkeys(_lineage(key, synsets), times))
        totals[key[0]] += times
    return {key: -np.log(below[key] / totals[key[0]]) for key in synsets}


def _lineage(key: Key | None, synsets: dict[Key, Synset]) -> list[Key]:
    found = []
    while key and key not in found:  # "Restrain" and "inhibit" are each other's parent.
        found.append(key)
        key = synsets[key].parent
    return found
