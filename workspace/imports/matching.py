"""Telling a changed file from another file that has the same name, or the same ids."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import count
from typing import Any, TypeVar

from django.db.models import QuerySet

from claims.addresses import page_key
from claims.models import Document, DocumentVersion
from claims.readers.entries import Entry

T = TypeVar("T")

_BATCH_CHARACTERS = 500_000
_COMPARED = 20
_SHORT = 40  # Words. A text this short has too few phrases to go by.


@dataclass
class _Overlap:
    """Of a file with a stored collection: the ids that both have."""

    same: int = 0
    different: int = 0
    sample: list[tuple[Entry, int]] = field(default_factory=list)  # With the stored version's id.
    is_off_limits: bool = False

    def likeness(self, *, is_namesake: bool) -> float:
        """The share of those ids that name the same document, changed or not."""
        stored = DocumentVersion.objects.in_bulk([id for _, id in self.sample])
        alike = sum(_is_revision(entry, stored[id], is_namesake) for entry, id in self.sample)
        revised = self.different * alike / len(self.sample) if self.sample else 0
        return (self.same + revised) / (self.same + self.different)


def batches(items: Iterable[T], size: int) -> Iterator[list[T]]:
    """Shorter where documents are long, since a batch is held in memory and holds the lock."""
    batch, characters = [], 0
    for item in items:
        batch.append(item)
        characters += len(item.content.text) if isinstance(item, Entry) else 0
        if len(batch) == size or characters > _BATCH_CHARACTERS:
            yield batch
            batch, characters = [], 0
    if batch:
        yield batch


class Holdings:
    """What the library already has of a batch, found in two queries."""

    def __init__(self, entries: Sequence[Entry]) -> None:
        self._by_id: dict[tuple[str, str], Document] = {}
        self._by_hash: dict[str, list[Document]] = defaultdict(list)
        documents = _documents().select_related("latest").defer("latest__text", "latest__sentences")
        under_their_ids = documents.filter(
            collection__in={entry.collection for entry in entries},
            external_id__in={entry.external_id for entry in entries},
        )
        copies = documents.filter(latest__sha256__in={entry.content.sha256 for entry in entries})
        for document in {*under_their_ids, *copies}:
            self.add(document)

    def add(self, document: Document) -> None:
        self._by_id[document.collection, document.external_id] = document
        self._by_hash[document.current.sha256].append(document)

    def under_id(self, entry: Entry) -> Document | None:
        """The document that has the entry's id, whatever it says."""
        return self._by_id.get((entry.collection, entry.external_id))

    def copy_of(self, entry: Entry) -> Document | None:
        """This very document, even from a file of another name."""
        sha256, own = entry.content.sha256, self.under_id(entry)
        copies = [each for each in self._by_hash[sha256] if each.current.sha256 == sha256]
        if own in copies:
            return own
        if entry.is_named:
            copies = [each for each in copies if each.external_id == entry.external_id and not own]
        return min(copies, key=lambda each: (not each.is_evidence, each.pk), default=None)


def choose_collections(
    entries: Iterable[Entry], taken: Collection[str], *, may_change_evidence: bool
) -> dict[str, str]:
    """For each collection that a file names, the one that its documents belong in.

    That is an earlier file's if this is a later state of it, and otherwise one where no id clashes.
    """
    overlaps: dict[str, dict[str, _Overlap]] = {}
    for batch in batches(entries, 200):
        holders = defaultdict(list)
        sharing = _documents().filter(external_id__in=[entry.external_id for entry in batch])
        facts = ["collection", "latest", "latest__sha256", "is_evidence"]
        for id, *holder in sharing.values_list("external_id", *facts):
            holders[id].append(holder)
        for entry in batch:
            found = overlaps.setdefault(entry.collection, defaultdict(_Overlap))
            sha256 = entry.content.sha256
            for collection, version, stored_sha256, is_evidence in holders[entry.external_id]:
                overlap = found[collection]
                overlap.same += stored_sha256 == sha256
                if stored_sha256 != sha256:
                    overlap.different += 1
                    overlap.is_off_limits |= is_evidence and not may_change_evidence
                    if len(overlap.sample) < _COMPARED:
                        overlap.sample.append((entry, version))
    chosen: dict[str, str] = {}
    for name, found in overlaps.items():
        chosen[name] = _choose(name, found, {*taken, *chosen.values()})
    return chosen


def _choose(name: str, overlaps: dict[str, _Overlap], taken: set[str]) -> str:
    earlier = []
    for collection, overlap in overlaps.items():
        is_namesake = _unnumbered(collection) == _unnumbered(name)
        if collection in taken or overlap.is_off_limits or not (is_namesake or overlap.same):
            continue
        likeness = overlap.likeness(is_namesake=is_namesake)
        if likeness > 0.5 or (is_namesake and likeness == 0.5):
            earlier.append((is_namesake, likeness, overlap.same, collection))
    names = (f"{name[:190]} ({number})" if number > 1 else name for number in count(1))
    free = (each for each in names if each not in overlaps and each not in taken)
    return max(earlier)[-1] if earlier else next(free)


def _unnumbered(collection: str) -> str:
    return re.sub(r" ?\(\d+\)$", "", collection)


def _is_revision(entry: Entry, stored: DocumentVersion, is_namesake: bool) -> bool:
    new = entry.content
    marks = [(new.source, stored.source_name), (page_key(new.url), stored.page_key)]
    if not entry.is_named:  # Next month's report.pdf can share most of its words with this one's.
        marks += [(new.title, stored.title), (new.date, stored.date)]
    if any(mine and theirs and mine != theirs for mine, theirs in marks):
        return False
    if is_namesake and entry.is_named and not entry.external_id.isdecimal():
        return True  # Any two files may count from 1, but they hardly share a name and such an id.
    if new.url and stored.url and (entry.is_named or new.title):
        return True
    return bool(entry.is_named and new.title and new.title == stored.title) or _read_alike(
        new.text, stored.text
    )


def _read_alike(*texts: str) -> bool:
    words = [re.findall(r"\w+", text) for text in texts]
    first: set[Any]
    second: set[Any]
    if min(map(len, words)) > _SHORT:
        first, second = (set(zip(each, each[1:], each[2:], strict=False)) for each in words)
    else:
        first, second = ({word for word in each if word.istitle() and word[3:]} for each in words)
        if first and second and not first & second:  # They name different things.
            return False
        # Short English words are grammar, and so is the end of a Korean one.
        first, second = (
            {
                word.lower() if word.isascii() else word[:2]
                for word in each
                if word[3:] or not word.isascii()
            }
            for each in words
        )
    return 2 * len(first & second) >= max(min(len(first), len(second)), 1)


def _documents() -> QuerySet[Document]:
    return Document.objects.filter(is_attached=False)
