"""Making the indexes forget how some documents and claims used to read.

Deleting a row only marks it. It stays in the data files, in the full-text index and in the table's
earlier versions until all three are written again. A search that is under way meanwhile can fail,
since the files that it reads are deleted.
"""

import warnings
from collections.abc import Iterator, Mapping, Sequence
from datetime import timedelta
from typing import Any

from claims.folders import home_folder
from evidence.index import among, index_words
from evidence.locks import writing
from evidence.models import Passage
from evidence.wordings import WordingIndex

_BATCH = 500


def purge_documents(documents: Sequence[int]) -> None:
    """Their passages are left waiting, and the next sync indexes them as they now read."""
    with writing("passages"):
        for batch in _batches(documents):
            Passage.objects.filter(document__in=batch).update(indexed=False)
        for table in _tables("passages"):
            for batch in _batches(documents):
                table.delete(among(batch, "document_id"))
            _compact(table)
            index_words(table)
            _drop_earlier_versions(table)


def purge_wordings(index: WordingIndex, wordings: Mapping[int, str]) -> None:
    """These indexes hold only vectors, but a vector gives away much of its text."""
    for batch in _batches(list(wordings)):
        index.add({id: wordings[id] for id in batch})
    with writing(index.subject):
        for table in _tables(index.subject):
            _compact(table)
            _drop_earlier_versions(table)


def _compact(table: Any) -> None:
    table.optimize(compaction_options={"materialize_deletions_threshold": 0.0})


def _drop_earlier_versions(table: Any) -> None:
    with warnings.catch_warnings():
        warnings.filterwarnings("ignore", "optimize.cleanup_older_than=0")  # That is the point.
        table.optimize(cleanup_older_than=timedelta(0), delete_unverified=True)


def _tables(subject: str) -> list[Any]:
    """Of every layout, because an earlier one may have been left behind."""
    import lancedb

    folders = (home_folder() / "index").glob(f"{subject}_*.lance")
    return [lancedb.connect(folder.parent).open_table(folder.stem) for folder in folders]


def _batches(ids: Sequence[int]) -> Iterator[Sequence[int]]:
    return (ids[at : at + _BATCH] for at in range(0, len(ids), _BATCH))
