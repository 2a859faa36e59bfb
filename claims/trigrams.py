"""Indexes of every three letters in a row, which spare a search from reading all the text.

They only rule rows out, and `icontains` still decides. So they change no result, and they need no
notion of a word, which suits Korean. A query names SQLite's through `may_hold`. PostgreSQL has one
for the documents' text, which its planner finds for itself.
"""

import sqlite3
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from django.db import DatabaseError, connection, transaction
from django.db.models import F, Model, Q
from django.db.models.expressions import RawSQL
from django.db.models.lookups import In

from claims.models import Cau, DocumentVersion
from claims.triggers import Trigger, install


@dataclass(frozen=True)
class TrigramIndex:
    name: str
    model: type[Model]
    columns: tuple[str, ...]

    def may_hold(self, key: str, phrases: Iterable[str]) -> Q:
        """False for most rows that lack any of the phrases. `key` is the field with their id."""
        wanted = [each for each in map(self._match, phrases) if each] if _is_available() else []
        if not wanted:
            return Q()
        rows = f"SELECT rowid FROM {self.name} WHERE {self.name} MATCH %s"
        # Adding 0 makes SQLite walk the list in its order and stop when the page is full. It would
        # otherwise fetch every match, and sort them.
        return Q(In(F(key) + 0, RawSQL(rows, [" AND ".join(wanted)])))

    def _match(self, phrase: str) -> str:
        if len(phrase) > 2:
            return " AND ".join({_quoted(phrase[at : at + 3]) for at in range(len(phrase) - 2)})
        if len(phrase) < 2 or phrase.lower() != phrase.upper():
            return ""  # One letter, or two of an alphabet, will be in most rows.
        # Most Korean nouns have two syllables.
        with connection.cursor() as cursor:
            beginning = f"SELECT term FROM {self.name}_terms WHERE term BETWEEN %s AND %s"
            cursor.execute(beginning, [phrase, f"{phrase}\U0010ffff"])
            terms = {f"{phrase} ", *(term for (term,) in cursor.fetchall())}
        return f"({' OR '.join(map(_quoted, terms))})"

    @transaction.atomic
    def prepare(self) -> None:
        options = "content='', columnsize=0, detail=none, tokenize=trigram"
        _execute(
            f"CREATE VIRTUAL TABLE IF NOT EXISTS {self.name} USING fts5(text, {options})",
            f"CREATE VIRTUAL TABLE IF NOT EXISTS {self.name}_terms "
            f"USING fts5vocab({self.name}, row)",
        )
        if install(self.triggers):
            table = self.model._meta.db_table
            self.command("delete-all")
            _execute(f"INSERT INTO {self.name}(rowid, text) SELECT {self._row(table)} FROM {table}")

    def command(self, name: str) -> None:
        _execute(f"INSERT INTO {self.name}({self.name}) VALUES ('{name}')")

    @property
    def triggers(self) -> list[Trigger]:
        name, table = self.name, self.model._meta.db_table
        add = f"INSERT INTO {name}(rowid, text) VALUES ({self._row('NEW')});"
        drop = f"INSERT INTO {name}({name}, rowid, text) VALUES ('delete', {self._row('OLD')});"
        return [
            Trigger(f"{name}_add", f"INSERT ON {table}", add),
            Trigger(f"{name}_edit", f"UPDATE OF {', '.join(self.columns)} ON {table}", drop + add),
            Trigger(f"{name}_drop", f"DELETE ON {table}", drop),
        ]

    def _row(self, row: str) -> str:
        """A space follows each column, so that its last two letters begin a trigram too."""
        return f"{row}.id, " + " || ".join(f"{row}.{column} || ' '" for column in self.columns)


CAUS = TrigramIndex("cau_trigrams", Cau, ("normalized",))
VERSIONS = TrigramIndex("version_trigrams", DocumentVersion, ("title", "text"))


def prepare_trigrams(**signal: Any) -> None:
    for index in _indexes():
        index.prepare()
    if connection.vendor == "postgresql":
        _prepare_postgresql(VERSIONS)


def purge_trigrams() -> None:
    """The letters of changed text stay in the index until it is written again."""
    for index in _indexes():
        index.command("optimize")


def _prepare_postgresql(index: TrigramIndex) -> None:
    """A database's owner may add pg_trgm. Where it cannot be had, a search reads all the text."""
    with connection.cursor() as cursor:  # IF NOT EXISTS would hold up writers at every start.
        cursor.execute("SELECT to_regclass(%s)", [index.name])
        if cursor.fetchone()[0]:
            return
    table = index.model._meta.db_table
    columns = ", ".join(f"upper({column}) gin_trgm_ops" for column in index.columns)
    with suppress(DatabaseError), transaction.atomic():
        _execute(
            "CREATE EXTENSION IF NOT EXISTS pg_trgm",
            f"CREATE INDEX {index.name} ON {table} USING gin ({columns})",
        )


def _indexes() -> list[TrigramIndex]:
    tables = connection.introspection.table_names() if _is_available() else []
    return [index for index in (CAUS, VERSIONS) if index.model._meta.db_table in tables]


def _is_available() -> bool:
    return connection.vendor == "sqlite" and sqlite3.sqlite_version_info >= (3, 34)


def _quoted(term: str) -> str:
    return '"{}"'.format(term.replace('"', '""'))


def _execute(*statements: str) -> None:
    with connection.cursor() as cursor:
        for statement in statements:
            cursor.execute(statement)
