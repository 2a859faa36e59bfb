"""The search index: words and vectors in one LanceDB table, derived from the database."""

import re
from collections.abc import Callable, Collection
from dataclasses import dataclass
from datetime import date, timedelta
from pathlib import Path
from typing import Any

import numpy as np
from django.db import transaction
from numpy.typing import NDArray

from claims.analysis.korean.parser import kiwi
from claims.analysis.types import Language
from claims.folders import home_folder
from claims.runtime.catalogue import ENGLISH_EMBEDDER, MULTILINGUAL_EMBEDDER
from claims.runtime.embedding import DIMENSIONS, embed
from evidence.context import load_contexts
from evidence.locks import writing
from evidence.models import CITABLE, Passage

# A change to what is indexed takes a new name, and the index is then rebuilt.
_TABLE = "passages_1"
_BATCH = 1024
# Below these, a scan is as quick as an index, and tidying up would rewrite the table for little.
_ROWS_WORTH_A_VECTOR_INDEX = 200_000
_ROWS_WORTH_TIDYING = 2_000
_FILES_WORTH_TIDYING = 32
_HANGUL = re.compile("[가-힣]+")
_CONTENT_TAGS = ("NNG", "NNP", "NR", "VV", "VA", "XR", "MAG")


def sync_index(report: Callable[[int, int], None] = lambda done, total: None) -> None:
    """Tell the index of every passage that was added, changed or retracted since it last heard."""
    waiting = Passage.objects.filter(indexed=False)
    if _table_folder().exists() and not waiting.exists():
        return
    home_folder().mkdir(parents=True, exist_ok=True)
    with writing("passages"):
        table = _open_table() if _table_folder().exists() else _create_table()
        done, total = 0, waiting.count()
        while ids := list(waiting.order_by("id").values_list("id", flat=True)[:_BATCH]):
            _sync_batch(table, ids)
            done += len(ids)
            report(done, max(done, total))
        _tidy(table)


@dataclass(frozen=True)
class Limits:
    """What a search leaves out."""

    as_of: date | None = None
    documents: Collection[int] = ()

    def clauses(self) -> list[str]:
        # An undated passage stays, and so does one of "2024-03" as of any day in that month.
        dated = [f"date <= '{self.as_of.isoformat()}'"] if self.as_of else []
        return dated + [f"document_id != {int(id)}" for id in self.documents]


class Index:
    """The index as it stood when this was made."""

    def __init__(self) -> None:
        if not _table_folder().exists():
            sync_index()
        self._table = _open_table()
        self.has_english = self._table.count_rows("english") > 0
        self.has_others = self._table.count_rows("NOT english") > 0

    def by_words(self, text: str, limits: Limits, count: int) -> dict[int, float]:
        """Passage ids with their BM25 scores, best first."""
        from lancedb.query import MatchQuery

        match = MatchQuery(search_words(text), "words")  # type: ignore[call-arg]
        query = self._table.search(match, query_type="fts")
        return _run(query, limits.clauses(), "_score", count)

    def by_vector(
        self, vector: NDArray[np.float32], limits: Limits, count: int, *, english: bool
    ) -> dict[int, float]:
        """Passage ids with their cosines, best first. English has a space to itself."""
        query = self._table.search(vector, vector_column_name="vector").distance_type("dot")
        space = ["english" if english else "NOT english"] if self.has_others else []
        distances = _run(query, [*space, *limits.clauses()], "_distance", count)
        return {id: 1 - distance for id, distance in distances.items()}

    def vectors(self, ids: Collection[int]) -> dict[int, NDArray[np.float32]]:
        if not ids:
            return {}
        rows = self._table.search().where(among(ids)).select(["id", "vector"]).to_arrow()
        vectors = rows["vector"].to_numpy(zero_copy_only=False)
        return dict(zip(rows["id"].to_pylist(), vectors, strict=True))


def search_words(text: str) -> str:
    """Korean becomes morphemes, and pairs of syllables for the names that Kiwi does not know."""
    if not _HANGUL.search(text):
        return text
    morphemes = [m.form for m in kiwi().tokenize(text) if m.tag.startswith(_CONTENT_TAGS)]
    pairs = [word[at : at + 2] for word in _HANGUL.findall(text) for at in range(len(word) - 1)]
    return " ".join([_HANGUL.sub(" ", text), *morphemes, *pairs])


def _run(query: Any, clauses: list[str], score: str, count: int) -> dict[int, float]:
    if clauses:
        query = query.where(" AND ".join(clauses), prefilter=True)
    return {row["id"]: row[score] for row in query.select(["id", score]).limit(count).to_list()}


def _sync_batch(table: Any, ids: list[int]) -> None:
    versions = _citable_versions(ids)
    rows = _rows(list(versions))
    if rows:
        table.merge_insert("id").when_matched_update_all().when_not_matched_insert_all().execute(
            rows
        )
    written = {row["id"]: versions[row["id"]] for row in rows}
    if gone := set(ids) - set(written):
        table.delete(among(gone))
    with transaction.atomic():
        # A passage that changed while it was being embedded stays waiting, for the next batch.
        locked = list(Passage.objects.filter(id__in=ids).select_for_update().values_list("id"))
        now = _citable_versions(ids)
        unchanged = [id for (id,) in locked if now.get(id) == written.get(id)]
        Passage.objects.filter(id__in=unchanged).update(indexed=True)


def _citable_versions(ids: list[int]) -> dict[int, int]:
    searchable = Passage.objects.filter(CITABLE, id__in=ids, document__is_attached=False)
    return dict(searchable.values_list("id", "version_id"))


def _rows(ids: list[int]) -> list[dict[str, Any]]:
    contexts = load_contexts(ids)
    passages = list(
        Passage.objects.filter(id__in=list(contexts)).values_list(
            "id", "document_id", "language", "version__date"
        )
    )
    vectors: dict[int, NDArray[np.float32]] = {}
    for english, embedder in ((True, ENGLISH_EMBEDDER), (False, MULTILINGUAL_EMBEDDER)):
        chosen = [
            id for id, _, language, _ in passages if (language == Language.ENGLISH) == english
        ]
        if chosen:
            embedded = embed(embedder, [contexts[id].wording for id in chosen])
            vectors.update(zip(chosen, embedded, strict=True))
    return [
        {
            "id": id,
            "document_id": document_id,
            "english": language == Language.ENGLISH,
            "date": published[: len("YYYY-MM-DD")],
            "words": search_words(contexts[id].wording),
            "vector": vectors[id],
        }
        for id, document_id, language, published in passages
    ]


def _tidy(table: Any) -> None:
    from lancedb.index import BTree, IvfSq

    indexed = {column for index in table.list_indices() for column in index.columns}
    if "id" not in indexed:
        table.create_index("id", config=BTree())
    if "vector" not in indexed and table.count_rows() >= _ROWS_WORTH_A_VECTOR_INDEX:
        table.create_index("vector", config=IvfSq(distance_type="dot"))
    words = table.index_stats("words_idx")
    if (
        words.num_unindexed_rows >= min(_ROWS_WORTH_TIDYING, words.num_indexed_rows)
        or table.stats()["fragment_stats"]["num_small_fragments"] >= _FILES_WORTH_TIDYING
    ):
        # Old files outlast any search that another process began on them.
        table.optimize(cleanup_older_than=timedelta(hours=1))


def _create_table() -> Any:
    import pyarrow as pa

    # First, so that a crash cannot leave an empty table that the database takes to be complete.
    Passage.objects.filter(indexed=True).update(indexed=False)
    columns = {
        "id": pa.int64(),
        "document_id": pa.int64(),
        "english": pa.bool_(),
        "date": pa.string(),
        "words": pa.string(),
        "vector": pa.list_(pa.float32(), DIMENSIONS),
    }
    table = _connect().create_table(_TABLE, schema=pa.schema(columns))
    index_words(table)
    return table


def index_words(table: Any) -> None:
    from lancedb.index import FTS

    table.create_index("words", config=FTS(with_position=False), replace=True)


def _open_table() -> Any:
    return _connect().open_table(_TABLE)


def _connect() -> Any:
    import lancedb

    return lancedb.connect(_table_folder().parent)


def _table_folder() -> Path:
    return home_folder() / "index" / f"{_TABLE}.lance"


def among(ids: Collection[int], column: str = "id") -> str:
    return f"{column} IN ({', '.join(str(int(id)) for id in ids)})"
