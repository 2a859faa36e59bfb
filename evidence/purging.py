"""Making the indexes forget how some documents and CAUs used to read.

Deleting a row only marks it. It stays in the data files, in the full-text index and in the table's
earlier versions until all three are written again. A search that is under way meanwhile can fail,
since the files that it reads are deleted.
"""

import warnings
from collections.abc import Iterator, Sequence
from datetime import timedelta
from typing import Any

from claims.folders import home_folder
from claims.models import Cau
from claims.runtime.catalogue import MULTILINGUAL_EMBEDDER
from claims.runtime.embedding import embed
from evidence.locks import writing
from evidence.models import Passage

_BATCH = 500


def purge_documents(documents: Sequence[int]) -> None:
    """Their passages are left waiting, and the next sync indexes them as they now read."""
    from lancedb.index import FTS

    with writing("passages"):
        for batch in _batches(documents):
            Passage.objects.filter(document__in=batch).update(indexed=False)
        for table in _tables("passages"):
            for batch in _batches(documents):
                table.delete(f"document_id IN ({', '.join(str(int(id)) for id in batch)})")
            _compact(table)
            table.create_index("words", config=FTS(with_position=False), replace=True)
            _drop_earlier_versions(table)


def purge_caus(caus: Sequence[int]) -> None:
    """The index of repeats holds only vectors, but a vector gives away much of its text."""
    with writing("claims"):
        for table in _tables("claims"):
            for batch in _batches(caus):
                wordings = dict(Cau.objects.filter(pk__in=batch).values_list("id", "normalized"))
                vectors = embed(MULTILINGUAL_EMBEDDER, list(wordings.values()))
                rows = [{"id": id, "vector": v} for id, v in zip(wordings, vectors, strict=True)]
                table.merge_insert("id").when_matched_update_all().execute(rows)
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
