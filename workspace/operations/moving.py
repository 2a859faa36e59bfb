"""Moving a desk from the home's SQLite file to PostgreSQL."""

from functools import partial
from pathlib import Path

from django.conf import settings
from django.db import DEFAULT_DB_ALIAS, connection, connections, transaction

from claims.errors import BadValue
from workspace.audit.models import Action, AuditEntry
from workspace.operations.actions import require_empty_desk, settle_in
from workspace.operations.rows import Schema, dump, load

_OLD = "sqlite"
# A process that was left running, or lacks DATABASE_URL, must not put work in the old file.
_CLOSE = (
    f"CREATE TRIGGER IF NOT EXISTS moved BEFORE INSERT ON {AuditEntry._meta.db_table} "
    "BEGIN SELECT RAISE(ABORT, 'This desk has moved to PostgreSQL. Set DATABASE_URL.'); END"
)


def move_to_postgresql() -> int:
    """Returns the number of rows. Uploads, keys and the index stay where they are."""
    if connection.vendor != "postgresql":
        raise BadValue("There is nowhere to move to.", "Set DATABASE_URL to an empty database.")
    if not Path(str(settings.SQLITE["NAME"])).exists():
        raise BadValue(f"{settings.HOME} has no desk.", "Check CLAIM_WORKSPACE_HOME.")
    require_empty_desk()
    both = connections.configure_settings({DEFAULT_DB_ALIAS: {}, _OLD: dict(settings.SQLITE)})
    connections.settings[_OLD] = both[_OLD]
    # The transaction takes the write lock, so nothing is added behind the copy.
    with transaction.atomic(using=_OLD), connections[_OLD].cursor() as cursor:
        counts = load(Schema.of(_OLD), partial(dump, database=_OLD))
        cursor.execute(_CLOSE)
    settle_in(Action.MOVED)
    return sum(counts.values())
