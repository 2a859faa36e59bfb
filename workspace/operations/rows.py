"""A database's rows as JSON, which either engine can read back.

Tables are described by their migrations and not by today's models. So rows that an earlier
version wrote load as they were, and are then migrated like any others.
"""

import json
from base64 import b64encode
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import date, time
from itertools import islice
from typing import Any

from django.core.management.color import no_style
from django.db import connection, connections, transaction
from django.db.migrations.executor import MigrationExecutor
from django.db.migrations.loader import MigrationLoader
from django.db.models import Model

from claims.errors import Conflict

Table = type[Model]

_BATCH = 200


@dataclass(frozen=True)
class Schema:
    migrations: list[tuple[str, str]]
    tables: list[Table]

    @classmethod
    def of(cls, database: str) -> "Schema":
        return cls.at(sorted(MigrationLoader(connections[database]).applied_migrations))

    @classmethod
    def at(cls, migrations: list[tuple[str, str]]) -> "Schema":
        loader = MigrationLoader(None)
        if unknown := [each for each in migrations if each not in loader.graph.nodes]:
            raise Conflict(
                "The migration {}.{} is unknown here.".format(*unknown[0]),
                "It belongs to a later version, or to another program.",
            )
        models = loader.project_state(migrations).apps.get_models(include_auto_created=True)
        return cls(migrations, [model for model in models if not model._meta.proxy])


@contextmanager
def one_moment() -> Iterator[None]:
    """Reads inside it all see the same state, and hold up no writer."""
    with connection.cursor() as cursor:
        is_sqlite = connection.vendor == "sqlite"
        cursor.execute("BEGIN DEFERRED" if is_sqlite else "BEGIN ISOLATION LEVEL REPEATABLE READ")
        try:
            yield
        finally:
            cursor.execute("ROLLBACK")


def dump(table: Table, database: str) -> Iterator[bytes]:
    """A line for each row."""
    rows = table._base_manager.using(database).order_by("pk").values(*_fields(table))
    key, batch = table._meta.pk.attname, list(rows[:_BATCH])
    while batch:
        yield from (json.dumps(row, default=_spelt).encode() + b"\n" for row in batch)
        batch = list(rows.filter(pk__gt=batch[-1][key])[:_BATCH])


def load(schema: Schema, lines_of: Callable[[Table], Iterable[bytes]]) -> dict[str, int]:
    """Replaces the database's tables, and counts their rows. It loads all of the rows or none."""
    tables = schema.tables
    _drop_tables()
    MigrationExecutor(connection).migrate(_latest(schema))
    with transaction.atomic(), connection.cursor() as cursor:
        counts = {table._meta.db_table: _insert(table, lines_of(table)) for table in tables}
        for statement in connection.ops.sequence_reset_sql(no_style(), tables):
            cursor.execute(statement)
    return counts


def _insert(table: Table, lines: Iterable[bytes]) -> int:
    """By hand, because a model would put today's date in the columns that record creation."""
    fields, quoted = _fields(table), connection.ops.quote_name
    columns = ", ".join(quoted(field.column) for field in fields.values())
    places = ", ".join(["%s"] * len(fields))
    statement = f"INSERT INTO {quoted(table._meta.db_table)} ({columns}) VALUES ({places})"
    rows = (
        [
            field.get_db_prep_save(field.to_python(row[name]), connection)
            for name, field in fields.items()
        ]
        for row in map(json.loads, lines)
    )
    count = 0
    with connection.cursor() as cursor:
        while batch := list(islice(rows, _BATCH)):
            cursor.executemany(statement, batch)
            count += len(batch)
    return count


def _drop_tables() -> None:
    ours = {*connection.introspection.django_table_names(), "django_migrations"}
    with connection.schema_editor() as editor:
        for name in ours.intersection(connection.introspection.table_names()):
            editor.execute(editor.sql_delete_table % {"table": editor.quote_name(name)})


def _latest(schema: Schema) -> list[Any]:
    """Each app's last migration. Naming an earlier one as well would go back to it."""
    return list(dict(sorted(schema.migrations)).items())


def _fields(table: Table) -> dict[str, Any]:
    return {field.attname: field for field in table._meta.local_concrete_fields}


def _spelt(value: object) -> str:
    """In full: Django's own encoder drops microseconds, which the audit chain covers."""
    if isinstance(value, date | time):
        return value.isoformat()
    return b64encode(value).decode() if isinstance(value, bytes | memoryview) else str(value)
