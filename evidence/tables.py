"""The LanceDB tables that the indexes live in. All are derived, so a damaged one is dropped."""

import logging
import os
import warnings
from collections.abc import Callable, Collection
from datetime import timedelta
from functools import lru_cache
from typing import Any, TypeVar

from claims.folders import bucket, home_folder
from evidence.locks import writing

logger = logging.getLogger(__name__)

T = TypeVar("T")

_FILES_WORTH_TIDYING = 32
_CACHE_BYTES = 512 * 2**20  # Most of the index of a million passages. LanceDB would take 7 GB.
# By default each tidying of an import would write the whole table again, with much of it in memory.
_COMPACTION: dict[str, float] = {
    "target_rows_per_fragment": 100_000,
    "batch_size": 1024,
    "io_buffer_size": 8 * 2**20,
    "num_threads": 1,
}
_FAULTS = (OSError, RuntimeError, ValueError)  # LanceDB has no exceptions of its own.
# A request that failed, or a machine that is short of something, says nothing of the files.
_PASSING = ("Generic S3 error", "Too many open files", "Permission denied", "Cannot allocate")


def connect() -> Any:
    import lancedb

    session = lancedb.Session(_CACHE_BYTES, _CACHE_BYTES // 8)
    if place := bucket():
        is_plain = os.environ.get("AWS_ENDPOINT_URL", "").startswith("http:")
        options = {"allow_http": str(is_plain).lower()}
        address = "s3://{}/{}index".format(*place)
        return lancedb.connect(address, storage_options=options, session=session)
    return lancedb.connect(home_folder() / "index", session=session)


def kept_warm(table: Any) -> Any:
    """The table again, through a connection that keeps what earlier searches read of its indexes.

    A table that was dropped and rebuilt has other indexes, and so gets another connection.
    """
    indexes = frozenset(index.index_uuid for index in table.list_indices())
    return _connection_for(bucket() or home_folder(), indexes).open_table(table.name)


def table_names() -> list[str]:
    return list(connect().list_tables().tables)


def open_table(name: str) -> Any | None:
    return connect().open_table(name) if name in table_names() else None


def drop_table(name: str) -> None:
    with writing(name):
        connect().drop_table(name, ignore_missing=True)


def mending(name: str, use: Callable[[], T]) -> T:
    """Tries again after a failure. `use` has to open the table, and build it if it is missing."""
    try:
        return use()
    except _FAULTS:
        _connection_for.cache_clear()
        # Storage that is merely out of reach raises here, and nothing is dropped.
        with writing(name):
            if name in table_names() and not _is_readable(name):
                logger.warning("An index is damaged, and will be rebuilt", extra={"index": name})
                connect().drop_table(name)
    return use()


def upsert(table: Any, rows: list[dict[str, Any]]) -> None:
    table.merge_insert("id").when_matched_update_all().when_not_matched_insert_all().execute(rows)


def is_untidy(table: Any) -> bool:
    return bool(table.stats()["fragment_stats"]["num_small_fragments"] >= _FILES_WORTH_TIDYING)


def tidy(table: Any) -> None:
    # Old files outlast any search that another process began on them.
    table.optimize(cleanup_older_than=timedelta(hours=1), compaction_options=_COMPACTION)


def tidy_thoroughly(table: Any) -> None:
    """Writes again every file that holds a deleted row, and keeps no earlier version."""
    every_file = _COMPACTION | {"materialize_deletions_threshold": 0.0}
    with warnings.catch_warnings():
        warnings.filterwarnings("ignore", "optimize.cleanup_older_than=0")  # That is the point.
        table.optimize(
            cleanup_older_than=timedelta(0), delete_unverified=True, compaction_options=every_file
        )


def among(ids: Collection[int], column: str = "id") -> str:
    return f"{column} IN ({', '.join(str(int(id)) for id in ids)})"


@lru_cache(maxsize=1)
def _connection_for(place: object, indexes: frozenset[str]) -> Any:
    return connect()


def _is_readable(name: str) -> bool:
    """Reads every row, and looks the last one up in each way that searches do."""
    last: list[dict[str, Any]] = []
    try:
        table = connect().open_table(name)
        for batch in table.search().limit(None).to_batches():
            last = batch.slice(max(len(batch) - 1, 0)).to_pylist() or last
        for row in last:
            table.search().where(among([row["id"]])).to_list()
            table.search(row["vector"]).distance_type("dot").to_list()
            if "words" in row:
                table.search(row["words"], query_type="fts").to_list()
    except _FAULTS as error:
        if any(words in str(error) for words in _PASSING):
            raise
        return False
    return True
