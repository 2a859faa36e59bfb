"""Each derived store has one writer at a time, across processes and hosts."""

import zlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from django.db import Error, connection
from filelock import FileLock

from claims.folders import home_folder


@contextmanager
def writing(store: str) -> Iterator[None]:
    """Either kind of lock is let go when its process dies."""
    if connection.vendor != "postgresql":
        with FileLock(home_folder() / f"{store}.lock"):
            yield
        return
    _advisory("lock", store)
    try:
        yield
    finally:
        with suppress(Error):  # A connection that has failed has taken the lock with it.
            _advisory("unlock", store)


def _advisory(verb: str, store: str) -> None:
    with connection.cursor() as cursor:
        cursor.execute(f"SELECT pg_advisory_{verb}(%s)", [zlib.crc32(store.encode())])
