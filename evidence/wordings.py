"""Indexes of short statements by meaning, across languages. They run in workers."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from claims.folders import home_folder
from claims.models import FactCheck
from claims.runtime.catalogue import MULTILINGUAL_EMBEDDER
from claims.runtime.embedding import DIMENSIONS, embed
from evidence.locks import writing
from evidence.models import Verification

Vector = NDArray[np.float32]

_LEAST_COSINE = 0.6  # Only a sieve, and low because a translation is further off than a paraphrase.
_FILES_WORTH_TIDYING = 64


@dataclass(frozen=True)
class WordingIndex:
    subject: str
    # Marks every statement as still to be added, for when the index has been deleted.
    forget: Callable[[], object]

    def add(self, wordings: Mapping[int, str]) -> list[Vector]:
        vectors = list(embed(MULTILINGUAL_EMBEDDER, list(wordings.values())))
        rows = [{"id": id, "vector": vector} for id, vector in zip(wordings, vectors, strict=True)]
        table = self.open()
        with writing(self.subject):
            table.checkout_latest()
            merge = table.merge_insert("id").when_matched_update_all()
            merge.when_not_matched_insert_all().execute(rows)
            if table.stats()["fragment_stats"]["num_small_fragments"] >= _FILES_WORTH_TIDYING:
                table.optimize()
        return vectors

    def nearest(self, vectors: list[Vector], count: int) -> list[dict[int, float]]:
        """For each vector, ids with their cosines."""
        table = self.open()
        if not table.count_rows():
            return [{} for _ in vectors]
        searches = (table.search(vector).distance_type("dot").limit(count) for vector in vectors)
        return [
            {row["id"]: cosine for row in rows if (cosine := 1 - row["_distance"]) >= _LEAST_COSINE}
            for rows in (search.select(["id", "_distance"]).to_list() for search in searches)
        ]

    def open(self) -> Any:
        import lancedb
        import pyarrow as pa

        folder, name = home_folder() / "index", f"{self.subject}_1"
        with writing(self.subject):
            if (folder / f"{name}.lance").exists():
                return lancedb.connect(folder).open_table(name)
            self.forget()
            schema = pa.schema({"id": pa.int64(), "vector": pa.list_(pa.float32(), DIMENSIONS)})
            return lancedb.connect(folder).create_table(name, schema=schema)


CLAIMS = WordingIndex(
    "claims", lambda: Verification.objects.exclude(compared_revision=0).update(compared_revision=0)
)
FACT_CHECKS = WordingIndex(
    "fact_checks", lambda: FactCheck.objects.filter(matched=True).update(matched=False)
)
