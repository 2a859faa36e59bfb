"""Database triggers, which see every write: by a model, a bulk update or a migration."""

from collections.abc import Iterable
from dataclasses import dataclass

from django.db import connection


@dataclass(frozen=True)
class Trigger:
    name: str
    event: str  # Such as "UPDATE OF text ON claims_cau".
    statements: str  # Each ends with a semicolon.


def install(triggers: Iterable[Trigger]) -> bool:
    """Says whether any was missing, in which case writes may have gone unseen.

    Call it after every `migrate`, because a migration that rebuilds a table drops its triggers.
    """
    is_sqlite = connection.vendor == "sqlite"
    with connection.cursor() as cursor:
        cursor.execute(
            "SELECT name FROM sqlite_master" if is_sqlite else "SELECT tgname FROM pg_trigger"
        )
        present = {name for (name,) in cursor.fetchall()}
        missing = [trigger for trigger in triggers if trigger.name not in present]
        for trigger in missing:
            heading = f"CREATE TRIGGER {trigger.name} AFTER {trigger.event} FOR EACH ROW"
            if is_sqlite:
                cursor.execute(f"{heading} BEGIN {trigger.statements} END")
            else:
                cursor.execute(
                    f"CREATE OR REPLACE FUNCTION {trigger.name}() RETURNS trigger "
                    f"LANGUAGE plpgsql AS $$ BEGIN {trigger.statements} RETURN NULL; END $$"
                )
                cursor.execute(f"{heading} EXECUTE FUNCTION {trigger.name}()")
    return bool(missing)


def remove(triggers: Iterable[Trigger]) -> None:
    is_sqlite = connection.vendor == "sqlite"
    statement = "DROP TRIGGER IF EXISTS {}" if is_sqlite else "DROP FUNCTION IF EXISTS {} CASCADE"
    with connection.cursor() as cursor:
        for trigger in triggers:
            cursor.execute(statement.format(trigger.name))
