"""Indexes of short statements by meaning, across languages. They run in workers."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from claims.models import FactCheck
from claims.runtime.catalogue import MULTILINGUAL_EMBEDDER
from claims.runtime.embedding import DIMENSIONS, embed
from evidence.locks import writing
from evidence.models import Verification
from evidence.tables import connect, is_untidy, mending, open_table, tidy, upsert

Vector = NDArray[np.float32]

_LEAST_COSINE = 0.6  # Only a sieve, and low because a translation is further off than a paraphrase.


@dataclass(frozen=True)
class WordingIndex:
    subject: str
    # Marks every statement as still to be added, for when the index has been deleted.
    forget: Callable[[], object]

    def add(self, wordings: Mapping[int, str]) -> list[Vector]:
        vectors = list(embed(MULTILINGUAL_EMBEDDER, list(wordings.values())))
        rows = [{"id": id, "vector": vector} for id, vector in zip(wordings, vectors, strict=True)]
        mending(self.name, lambda: self._write(rows))
        return vectors

    def nearest(
        self, vectors: list[Vector], count: int, least: float = _LEAST_COSINE
    ) -> list[dict[int, float]]:
        """For each vector, ids with their cosines."""
        return mending(self.name, lambda: _nearest(self._table(), vectors, count, least))

    def open(self) -> None:
        """Call it before asking what is still to be added, in case the index has been lost."""
        mending(self.name, self._table)

    def _write(self, rows: list[dict[str, Any]]) -> None:
        table = self._table()
        with writing(self.name):
            table.checkout_latest()
            upsert(table, rows)
            if is_untidy(table):
                tidy(table)

    def _table(self) -> Any:
        import pyarrow as pa

        with writing(self.name):
            if (table := open_table(self.name)) is not None:
                return table
            self.forget()
            schema = pa.schema({"id": pa.int64(), "vector": pa.list_(pa.float32(), DIMENSIONS)})
            return connect().create_table(self.name, schema=schema)

    @property
    def name(self) -> str:
        return f"{self.subject}_1"


def _nearest(table: Any, vectors: list[Vector], count: int, least: float) -> list[dict[int, float]]:
    if not table.count_rows():
        return [{} for _ in vectors]
    searches = (table.search(vector).distance_type("dot").limit(count) for vector in vectors)
    return [
        {row["id"]: cosine for row in rows if (cosine := 1 - row["_distance"]) >= least}
        for rows in (search.select(["id", "_distance"]).to_list() for search in searches)
    ]


CLAIMS = WordingIndex(
    "claims", lambda: Verification.objects.exclude(compared_revision=0).update(compared_revision=0)
)
FACT_CHECKS = WordingIndex(
    "fact_checks", lambda: FactCheck.objects.filter(matched=True).update(matched=False)
)
