"""What an operator does to a whole desk, on the record."""

from django.db import DEFAULT_DB_ALIAS, connection

from claims.errors import Conflict
from evidence.tables import drop_table, table_names
from workspace.accounts.actors import CommandLine
from workspace.audit.chain import first_break
from workspace.audit.log import in_order, record
from workspace.audit.models import Action, AuditEntry, AuditHead
from workspace.jobs.models import Kind
from workspace.jobs.queue import start_job_once
from workspace.operations.migrating import migrate_once
from workspace.operations.rows import Schema


def record_upkeep(what: Action, **facts: str) -> None:
    with in_order():
        record(what, AuditHead.objects.get(), actor=CommandLine(), after=facts)


def require_empty_desk() -> None:
    """Every write is audited, so a desk with an empty log has nothing to lose."""
    Schema.of(DEFAULT_DB_ALIAS)  # It refuses a database that holds another program's tables.
    has_log = AuditEntry._meta.db_table in connection.introspection.table_names()
    if has_log and AuditEntry.objects.exists():
        raise Conflict(
            "There is already a desk here, and it would be lost.",
            "Use an empty home and an empty database.",
        )


def settle_in(what: Action, **facts: str) -> None:
    """Brings rows that have just been loaded up to this version, and checks their log."""
    migrate_once()
    broken = first_break()
    record_upkeep(what, **facts)
    if broken:
        raise Conflict(f"The desk is here, but its audit log is broken. {broken}")


def discard_indexes() -> None:
    """A worker builds them again, or else the first search does."""
    for name in table_names():
        drop_table(name)
    for kind in (Kind.SYNC_INDEX, Kind.FIND_REPEATS):
        start_job_once(kind, by=CommandLine.username)
