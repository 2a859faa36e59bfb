"""Searching the index of passages, by words and by vectors."""

from collections.abc import Callable, Collection
from dataclasses import dataclass
from datetime import date
from typing import Any, TypeVar

import numpy as np
from numpy.typing import NDArray

from evidence.index import TABLE, search_words, whole_table
from evidence.tables import among, kept_warm, mending

T = TypeVar("T")

# Of a large library's. It goes on to more if a filter leaves too few passages in these.
_PARTITIONS_READ = 20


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
        self._table: Any = None
        self.has_english = self._read(lambda table: table.count_rows("english") > 0)
        self.has_others = self._read(lambda table: table.count_rows("NOT english") > 0)

    def by_words(self, text: str, limits: Limits, count: int) -> dict[int, float]:
        """Passage ids with their BM25 scores, best first."""
        from lancedb.query import MatchQuery

        match = MatchQuery(search_words(text), "words")  # type: ignore[call-arg]

        def search(table: Any) -> dict[int, float]:
            return _run(table.search(match, query_type="fts"), limits.clauses(), "_score", count)

        return self._read(search)

    def by_vector(
        self, vector: NDArray[np.float32], limits: Limits, count: int, *, english: bool
    ) -> dict[int, float]:
        """Passage ids with their cosines, best first. English has a space to itself."""
        space = ["english" if english else "NOT english"] if self.has_others else []

        def search(table: Any) -> dict[int, float]:
            query = table.search(vector, vector_column_name="vector").distance_type("dot")
            query = query.search_effort(0).minimum_nprobes(_PARTITIONS_READ)
            return _run(query, [*space, *limits.clauses()], "_distance", count)

        return {id: 1 - distance for id, distance in self._read(search).items()}

    def vectors(self, ids: Collection[int]) -> dict[int, NDArray[np.float32]]:
        if not ids:
            return {}
        rows = self._read(
            lambda table: table.search().where(among(ids)).select(["id", "vector"]).to_arrow()
        )
        vectors = rows["vector"].to_numpy(zero_copy_only=False)
        return dict(zip(rows["id"].to_pylist(), vectors, strict=True))

    def _read(self, query: Callable[[Any], T]) -> T:
        def attempt() -> T:
            # Put back only on success, so that a second attempt opens the table afresh.
            table = kept_warm(whole_table()) if self._table is None else self._table
            self._table = None
            result = query(table)
            self._table = table
            return result

        return mending(TABLE, attempt)


def _run(query: Any, clauses: list[str], score: str, count: int) -> dict[int, float]:
    if clauses:
        query = query.where(" AND ".join(clauses), prefilter=True)
    return {row["id"]: row[score] for row in query.select(["id", score]).limit(count).to_list()}
