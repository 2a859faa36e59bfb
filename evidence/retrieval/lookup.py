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
        others = self._read(lambda table: table.count_rows("NOT english"))
        english = self._read(lambda table: table.count_rows()) - others
        self.has_english, self.has_others = english > 0, others > 0
        self._is_mostly_english = english > others

    def by_words(self, text: str, limits: Limits, count: int) -> dict[int, float]:
        """Passage ids with their BM25 scores, best first."""
        from lancedb.query import MatchQuery

        match = MatchQuery(search_words(text), "words")  # type: ignore[call-arg]

        def query(table: Any) -> Any:
            return table.search(match, query_type="fts")

        return self._best(query, "_score", limits.clauses(), count)

    def by_vector(
        self, vector: NDArray[np.float32], limits: Limits, count: int, *, english: bool
    ) -> dict[int, float]:
        """Passage ids with their cosines, best first. English has a space to itself."""
        space = ["english" if english else "NOT english"] if self.has_others else []

        def query(table: Any) -> Any:
            nearest = table.search(vector, vector_column_name="vector").distance_type("dot")
            return nearest.search_effort(0).minimum_nprobes(_PARTITIONS_READ)

        clauses, is_narrow = [*space, *limits.clauses()], english != self._is_mostly_english
        found = self._best(query, "_distance", clauses, count, is_narrow=is_narrow)
        return {id: 1 - distance for id, distance in found.items()}

    def vectors(self, ids: Collection[int]) -> dict[int, NDArray[np.float32]]:
        if not ids:
            return {}
        rows = self._read(
            lambda table: table.search().where(among(ids)).select(["id", "vector"]).to_arrow()
        )
        vectors = rows["vector"].to_numpy(zero_copy_only=False)
        return dict(zip(rows["id"].to_pylist(), vectors, strict=True))

    def _best(
        self,
        query: Callable[[Any], Any],
        score: str,
        clauses: list[str],
        count: int,
        *,
        is_narrow: bool = False,
    ) -> dict[int, float]:
        """Filtering first costs a pass over the whole index, so that is the second thing tried."""

        def run(table: Any, limit: int, *, prefilter: bool) -> dict[int, float]:
            search = query(table).select(["id", score]).limit(limit)
            if clauses:
                search = search.where(" AND ".join(clauses), prefilter=prefilter)
            return {row["id"]: row[score] for row in search.to_list()[:count]}

        if clauses and not is_narrow:
            found = self._read(lambda table: run(table, 2 * count, prefilter=False))
            if len(found) == count:
                return found
        return self._read(lambda table: run(table, count, prefilter=True))

    def _read(self, query: Callable[[Any], T]) -> T:
        def attempt() -> T:
            # Put back only on success, so that a second attempt opens the table afresh.
            table = kept_warm(whole_table()) if self._table is None else self._table
            self._table = None
            result = query(table)
            self._table = table
            return result

        return mending(TABLE, attempt)
