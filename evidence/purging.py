"""Making the indexes forget how some documents and claims used to read.

Deleting a row only marks it. It stays in the data files, in the full-text index and in the table's
earlier versions until all three are written again.
"""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from evidence.index import TABLE, index_words
from evidence.locks import writing
from evidence.models import Passage
from evidence.tables import among, open_table, table_names, tidy_thoroughly
from evidence.wordings import WordingIndex

_BATCH = 500


def purge_documents(documents: Sequence[int]) -> None:
    """Their passages are left waiting, and the next sync indexes them as they now read."""
    with writing(TABLE):
        for batch in _batches(documents):
            Passage.objects.filter(document__in=batch).update(indexed=False)
        for table in _tables("passages"):
            for batch in _batches(documents):
                table.delete(among(batch, "document_id"))
            index_words(table)
            tidy_thoroughly(table)


def purge_wordings(index: WordingIndex, wordings: Mapping[int, str]) -> None:
    """These indexes hold only vectors, but a vector gives away much of its text."""
    for batch in _batches(list(wordings)):
        index.add({id: wordings[id] for id in batch})
    with writing(index.name):
        for table in _tables(index.subject):
            tidy_thoroughly(table)


def _tables(subject: str) -> list[Any]:
    """Of every layout, because an earlier one may have been left behind."""
    return [open_table(name) for name in table_names() if name.rpartition("_")[0] == subject]


def _batches(ids: Sequence[int]) -> Iterator[Sequence[int]]:
    return (ids[at : at + _BATCH] for at in range(0, len(ids), _BATCH))
