"""Database triggers that refuse to change or delete an audit entry."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from django.db import connection, transaction

from workspace.audit.chain import seal_of
from workspace.audit.models import AuditEntry, AuditHead

_TABLE = AuditEntry._meta.db_table
_REFUSAL = "The audit log is append-only"
_TRIGGERS = {
    "sqlite": [
        f"CREATE TRIGGER IF NOT EXISTS audit_no_{verb} BEFORE {verb} ON {_TABLE} "
        f"BEGIN SELECT RAISE(ABORT, '{_REFUSAL}'); END"
        for verb in ("update", "delete")
    ],
    "postgresql": [
        "CREATE OR REPLACE FUNCTION audit_refuse() RETURNS trigger LANGUAGE plpgsql "
        f"AS $$ BEGIN RAISE integrity_constraint_violation USING MESSAGE = '{_REFUSAL}'; END $$",
        "CREATE OR REPLACE TRIGGER audit_no_change BEFORE UPDATE OR DELETE OR TRUNCATE "
        f"ON {_TABLE} FOR EACH STATEMENT EXECUTE FUNCTION audit_refuse()",
    ],
}
_LIFTING = {
    "sqlite": "DROP TRIGGER IF EXISTS audit_no_update",
    # Not a drop, whose lock would keep readers out.
    "postgresql": f"ALTER TABLE {_TABLE} DISABLE TRIGGER USER",
}


def guard_log(**signal: Any) -> None:
    """Runs after every `migrate`, because a migration that rebuilds the table drops triggers."""
    if _TABLE not in connection.introspection.table_names():
        return
    _execute(*_TRIGGERS[connection.vendor])
    if not AuditHead.objects.exists() and not AuditEntry.objects.exists():
        AuditHead.objects.create(number=0, mac="", seal=seal_of(0, ""))


@contextmanager
def unguarded() -> Iterator[None]:
    """Lets this transaction update entries. It commits with the triggers back, or not at all."""
    with transaction.atomic():
        _execute(_LIFTING[connection.vendor])
        yield
        _execute(*_TRIGGERS[connection.vendor])


def _execute(*statements: str) -> None:
    with connection.cursor() as cursor:
        for statement in statements:
            cursor.execute(statement)
