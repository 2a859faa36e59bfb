"""Keeping the index of passages in step with the database."""

import re
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass
from itertools import count
from typing import Any

from django.db import transaction
from django.db.models import QuerySet

from claims.analysis.korean.parser import kiwi
from claims.analysis.types import Language
from claims.runtime.catalogue import ENGLISH_EMBEDDER, MULTILINGUAL_EMBEDDER
from claims.runtime.embedding import DIMENSIONS, embed
from evidence.context import load_contexts
from evidence.locks import writing
from evidence.models import DATE, SEARCHABLE, Passage, StanceEdge
from evidence.tables import among, connect, is_untidy, mending, open_table, tidy, upsert

Report = Callable[[int, int], object]

# A change to what is indexed takes a new name, and the index is then rebuilt.
TABLE = "passages_1"
_BATCH = 512
_BATCHES_BETWEEN_TIDYING = 40
# Below these, a scan is as quick as an index, and tidying up would rewrite the table for little.
_ROWS_WORTH_A_VECTOR_INDEX = 200_000
_ROWS_WORTH_TIDYING = 2_000
_PARTITION_ROWS = 4096
_HANGUL = re.compile("[가-힣]+")
_CONTENT_TAGS = ("NNG", "NNP", "NR", "VV", "VA", "XR", "MAG")


@dataclass(frozen=True)
class _Entry:
    document_id: int
    english: bool
    date: str
    wording: str


def sync_index(
    report: Report = lambda done, total: None, *, documents: Collection[int] | None = None
) -> None:
    """Tells the index of the passages that were added, changed or withdrawn since it last heard.

    Given some documents, it does only theirs, and does not wait for an import to be indexed.
    """
    mending(TABLE, lambda: _sync(report, documents))


def whole_table() -> Any:
    """Waits for a rebuild, because a verdict on half of the library would be a wrong one."""
    table = open_table(TABLE)
    if table is None or not _is_whole(table):
        _sync(lambda done, total: None, None)
        return open_table(TABLE)
    return table


def search_words(text: str) -> str:
    """Korean becomes morphemes, and pairs of syllables for the names that Kiwi does not know."""
    if not _HANGUL.search(text):
        return text
    morphemes = [m.form for m in kiwi().tokenize(text) if m.tag.startswith(_CONTENT_TAGS)]
    pairs = [word[at : at + 2] for word in _HANGUL.findall(text) for at in range(len(word) - 1)]
    return " ".join([_HANGUL.sub(" ", text), *morphemes, *pairs])


def index_words(table: Any) -> None:
    from lancedb.index import FTS

    table.create_index("words", config=FTS(with_position=False), replace=True)


def _sync(report: Report, documents: Collection[int] | None) -> None:
    with writing(TABLE):
        table = _prepared_table()
    waiting = Passage.objects.filter(indexed=False)
    if documents is not None and _is_whole(table):
        _catch_up(table, waiting.filter(document__in=documents), report)
    else:
        with writing("indexing"):  # Two at once would embed the same passages.
            _catch_up(table, waiting, report)


def _catch_up(table: Any, waiting: QuerySet[Passage], report: Report) -> None:
    done, total, batches = 0, waiting.count(), count(1)
    while ids := list(waiting.order_by("id").values_list("id", flat=True)[:_BATCH]):
        _sync_batch(table, ids)
        if next(batches) % _BATCHES_BETWEEN_TIDYING == 0:
            tidy_index(table)
        done += len(ids)
        report(done, max(done, total))
    if done:
        tidy_index(table)
    if not _is_whole(table):
        with writing(TABLE):
            _mark_whole(table)


def _sync_batch(table: Any, ids: list[int]) -> None:
    embedded = _entries(ids)
    rows = _rows(embedded)
    with writing(TABLE):
        table.checkout_latest()
        # A passage that changes meanwhile stays waiting, for the next batch.
        steady = _unchanged(ids, embedded)
        if fresh := [rows[id] for id in steady if id in rows]:
            upsert(table, fresh)
        if gone := [id for id in steady if id not in rows]:
            table.delete(among(gone))
        with transaction.atomic():
            locked = Passage.objects.filter(id__in=steady).select_for_update()
            steady = _unchanged(list(locked.values_list("id", flat=True)), embedded)
            Passage.objects.filter(id__in=steady).update(indexed=True)


def _unchanged(ids: list[int], embedded: Mapping[int, _Entry]) -> list[int]:
    now = _entries(ids)
    return [id for id in ids if now.get(id) == embedded.get(id)]


def _entries(ids: list[int]) -> dict[int, _Entry]:
    """What the index should hold for each of the passages that a search may find."""
    contexts = load_contexts(ids)
    passages = Passage.objects.filter(SEARCHABLE, id__in=list(contexts))
    return {
        id: _Entry(document, language == Language.ENGLISH, date[:10], contexts[id].wording)
        for id, document, language, date in passages.values_list(
            "id", "document_id", "language", DATE
        )
    }


def _rows(entries: Mapping[int, _Entry]) -> dict[int, dict[str, Any]]:
    vectors: dict[int, Any] = {}
    for english, embedder in ((True, ENGLISH_EMBEDDER), (False, MULTILINGUAL_EMBEDDER)):
        if own := {id: entry.wording for id, entry in entries.items() if entry.english == english}:
            vectors.update(zip(own, embed(embedder, list(own.values())), strict=True))
    return {
        id: {
            "id": id,
            "document_id": entry.document_id,
            "english": entry.english,
            "date": entry.date,
            "words": search_words(entry.wording),
            "vector": vectors[id],
        }
        for id, entry in entries.items()
    }


def tidy_index(table: Any) -> None:
    from lancedb.index import BTree, IvfSq

    with writing(TABLE):
        table.checkout_latest()
        if "vector" not in _indexed(table) and table.count_rows() >= _ROWS_WORTH_A_VECTOR_INDEX:
            # By default a million rows share one partition, and a search reads them all.
            vectors = IvfSq(distance_type="dot", target_partition_size=_PARTITION_ROWS)
            table.create_index("vector", config=vectors)
            table.create_index("date", config=BTree())
        words = table.index_stats("words_idx")
        is_behind = words.num_unindexed_rows >= min(_ROWS_WORTH_TIDYING, words.num_indexed_rows)
        if is_behind or is_untidy(table):
            tidy(table)


def _prepared_table() -> Any:
    """Each step leaves a mark on the table, so that a crash between two loses neither."""
    import pyarrow as pa

    if (table := open_table(TABLE)) is None:
        columns = {
            "id": pa.int64(),
            "document_id": pa.int64(),
            "english": pa.bool_(),
            "date": pa.string(),
            "words": pa.string(),
            "vector": pa.list_(pa.float32(), DIMENSIONS),
        }
        table = connect().create_table(TABLE, schema=pa.schema(columns))
    if "words" not in _indexed(table):
        lost = Passage.objects.filter(indexed=True).update(indexed=False)
        index_words(table)
        if not (lost or StanceEdge.objects.exists()):
            _mark_whole(table)  # A new desk, whose first claims need not wait for its first import.
    return table


def _mark_whole(table: Any) -> None:
    """The index on ids is made last, and so doubles as the mark of a finished rebuild."""
    from lancedb.index import BTree

    table.checkout_latest()
    table.create_index("id", config=BTree(), replace=True)


def _is_whole(table: Any) -> bool:
    return "id" in _indexed(table)


def _indexed(table: Any) -> set[str]:
    return {column for index in table.list_indices() for column in index.columns}
