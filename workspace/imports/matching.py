"""Telling a changed file from another file that has the same name, or the same ids."""

import re
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass, field
from functools import partial
from itertools import count

from django.db.models import BigIntegerField, OuterRef, Subquery
from django.db.models.fields.json import KT
from django.db.models.functions import Cast

from claims.addresses import page_key
from claims.models import Document, DocumentVersion
from claims.readers.entries import Entry
from workspace.audit.models import Action, AuditEntry
from workspace.imports.holdings import HELD, batches

_COMPARED = 20
_SHORT = 40  # Words. A text this short has too few phrases to go by.


@dataclass
class _Overlap:
    """Of a file with a stored collection: the ids that both have."""

    same: int = 0
    different: int = 0
    sample: list[tuple[Entry, int]] = field(default_factory=list)  # With the stored version's id.
    changes_evidence: bool = False

    def add(self, entry: Entry, version: int, sha256: str, is_evidence: bool) -> None:
        if sha256 == entry.content.sha256:
            self.same += 1
            return
        self.different += 1
        self.changes_evidence |= is_evidence
        if len(self.sample) < _COMPARED:
            self.sample.append((entry, version))

    def likeness(self, is_revision: Callable[[Entry, DocumentVersion], bool]) -> float:
        """The share of those ids that name the same document, changed or not."""
        stored = DocumentVersion.objects.in_bulk([id for _, id in self.sample])
        alike = sum(is_revision(entry, stored[id]) for entry, id in self.sample)
        revised = self.different * alike / len(self.sample) if self.sample else 0
        return (self.same + revised) / (self.same + self.different)


def collections_by_file(folder: str) -> dict[str, set[str]]:
    """Where earlier imports put the documents of each file in a folder, by the file's name."""
    entries = AuditEntry.objects.filter(action=Action.DOCUMENTS_IMPORTED, after__folder=folder)
    first = Document.objects.filter(pk=Cast(OuterRef("object_id"), BigIntegerField()))
    found = defaultdict(set)
    for name, collection in entries.values_list(
        KT("after__file"), Subquery(first.values("collection"))
    ):
        found[name].add(collection)
    return found


def choose_collections(
    entries: Iterable[Entry],
    *,
    own: Collection[str],
    taken: Collection[str],
    may_change_evidence: bool,
) -> dict[str, str]:
    """For each collection that a file names, the one that its documents belong in.

    That is an earlier file's if this is a later state of it, and otherwise one where no id clashes.
    `own` are those that were imported from this very path.
    """
    chosen: dict[str, str] = {}
    for name, overlaps in _overlaps(entries).items():
        closed = {*taken, *chosen.values()}
        open_to_it = {
            collection: overlap
            for collection, overlap in overlaps.items()
            if collection not in closed and (may_change_evidence or not overlap.changes_evidence)
        }
        chosen[name] = _earlier_state(name, open_to_it, own) or _unused(name, {*closed, *overlaps})
    return chosen


def _overlaps(entries: Iterable[Entry]) -> dict[str, dict[str, _Overlap]]:
    """By the collection that the file names, and then by the stored one."""
    overlaps: dict[str, dict[str, _Overlap]] = {}
    for batch in batches(entries, 200):
        holders = defaultdict(list)
        sharing = HELD.filter(external_id__in=[entry.external_id for entry in batch])
        facts = ["collection", "latest", "latest__sha256", "is_evidence"]
        for id, *holder in sharing.values_list("external_id", *facts):
            holders[id].append(holder)
        for entry in batch:
            found = overlaps.setdefault(entry.collection, defaultdict(_Overlap))
            for collection, *stored in holders[entry.external_id]:
                found[collection].add(entry, *stored)
    return overlaps


def _earlier_state(name: str, overlaps: dict[str, _Overlap], own: Collection[str]) -> str | None:
    earlier = []
    for collection, overlap in overlaps.items():
        is_own, is_namesake = collection in own, _unnumbered(collection) == _unnumbered(name)
        if not (is_own or is_namesake or overlap.same):
            continue
        likeness = overlap.likeness(partial(_is_revision, is_own=is_own, is_namesake=is_namesake))
        if likeness > 0.5 or (is_namesake and likeness == 0.5):
            earlier.append((is_own, is_namesake, likeness, overlap.same, collection))
    return max(earlier)[-1] if earlier else None


def _unused(name: str, used: Collection[str]) -> str:
    names = (f"{name[:190]} ({number})" if number > 1 else name for number in count(1))
    return next(each for each in names if each not in used)


def _unnumbered(collection: str) -> str:
    return re.sub(r" ?\(\d+\)$", "", collection)


def _may_be_revision(entry: Entry, stored: DocumentVersion) -> bool:
    """Whether nothing that both say of themselves tells them apart."""
    new = entry.content
    marks = [(new.source, stored.source_name), (page_key(new.url), stored.page_key)]
    if not entry.is_named:  # Next month's report.pdf can share most of its words with this one's.
        marks += [(new.title, stored.title), (new.date, stored.date)]
    return not any(mine and theirs and mine != theirs for mine, theirs in marks)


def _is_revision(entry: Entry, stored: DocumentVersion, *, is_own: bool, is_namesake: bool) -> bool:
    new = entry.content
    if not _may_be_revision(entry, stored):
        return False
    # Any file may count from 1, and so may each day's latest.csv. Other ids recur only by design.
    is_counted = entry.is_named and entry.external_id.isdecimal()
    if not is_counted and (is_own or (is_namesake and entry.is_named)):
        return True
    same_address = new.url and stored.url and (entry.is_named or new.title)
    same_title = entry.is_named and new.title and new.title == stored.title
    return bool(same_address or same_title) or _read_alike(new.text, stored.text)


def _read_alike(*texts: str) -> bool:
    words = [re.findall(r"\w+", text) for text in texts]
    if min(map(len, words)) > _SHORT:
        return _share_half(*map(_phrases, words))
    first, second = map(_names, words)
    name_other_things = first and second and first.isdisjoint(second)
    return not name_other_things and _share_half(*map(_content_words, words))


def _phrases(words: list[str]) -> set[str]:
    return {" ".join(run) for run in zip(words, words[1:], words[2:], strict=False)}


def _names(words: list[str]) -> set[str]:
    return {word for word in words if word.istitle() and len(word) > 3}


def _content_words(words: list[str]) -> set[str]:
    """Short English words are grammar, and so is the end of a Korean one."""
    english = {word.lower() for word in words if word.isascii() and len(word) > 3}
    return english | {word[:2] for word in words if not word.isascii()}


def _share_half(first: set[str], second: set[str]) -> bool:
    return 2 * len(first & second) >= max(min(len(first), len(second)), 1)
