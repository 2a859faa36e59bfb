"""What the library already has of the documents that an import brings, a batch at a time."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import TypeVar

from claims.models import Document
from claims.readers.entries import Entry

T = TypeVar("T")

HELD = Document.objects.filter(is_attached=False)

_BATCH_CHARACTERS = 500_000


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
        documents = HELD.select_related("latest").defer("latest__text", "latest__sentences")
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
