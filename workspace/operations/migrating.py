"""Whether the database is at this version's schema, and bringing it there."""

from functools import cache

from django.core.management import call_command
from django.db import connection
from django.db.migrations.loader import MigrationLoader
from django.db.migrations.recorder import MigrationRecorder

from evidence.locks import writing
from workspace.audit.guards import require_own_key


def is_migrated() -> bool:
    return _latest_migrations() <= MigrationRecorder(connection).applied_migrations().keys()


def migrate_once() -> None:
    """For processes that start together, of which the first does the work."""
    with writing("schema"):
        call_command("migrate", interactive=False, verbosity=0, skip_checks=True)
    require_own_key()


@cache
def _latest_migrations() -> set[tuple[str, str]]:
    return set(MigrationLoader(None).graph.leaf_nodes())
