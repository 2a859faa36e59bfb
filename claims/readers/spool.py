"""Keeping a file's rows on disk, so that it is parsed once and memory does not grow with it."""

import pickle
import sqlite3
from collections.abc import Iterator
from typing import Generic, TypeVar

T = TypeVar("T")


class Spool(Generic[T]):
    """A list and a dictionary in a private temporary database, which goes when it is closed."""

    def __init__(self) -> None:
        self._length = 0
        self._store = sqlite3.connect("")
        self._store.execute("CREATE TABLE items (item)")
        self._store.execute("CREATE TABLE notes (key PRIMARY KEY, note) WITHOUT ROWID")

    def __len__(self) -> int:
        return self._length

    def __iter__(self) -> Iterator[T]:
        return (pickle.loads(item) for (item,) in self._store.execute("SELECT item FROM items"))

    def append(self, item: T) -> None:
        self._store.execute("INSERT INTO items VALUES (?)", [pickle.dumps(item)])
        self._length += 1

    def setdefault(self, key: object, note: str) -> str:
        self._store.execute("INSERT OR IGNORE INTO notes VALUES (?, ?)", [ascii(key), note])
        return self.get(key)

    def get(self, key: object) -> str:
        found = self._store.execute("SELECT note FROM notes WHERE key = ?", [ascii(key)])
        return next((note for (note,) in found), "")

    def close(self) -> None:
        self._store.close()
