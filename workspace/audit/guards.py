"""What keeps the log whole: triggers against changing an entry, and a check of the key."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from django.db import connection, transaction

from claims.errors import Conflict
from workspace.audit.chain import is_sealed, mac_of, seal_of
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


def has_own_key() -> bool:
    head, first = AuditHead.objects.first(), AuditEntry.objects.filter(number=1).first()
    # Tampering could break either one. Only another key breaks both.
    return head is None or is_sealed(head) or (first is not None and first.mac == mac_of(first, ""))


def require_own_key() -> None:
    """A process with another key would write entries that never verify."""
    if not has_own_key():
        raise Conflict(
            "This home's audit key is not the one that the database's log was written with.",
            "Give every process the same CLAIM_WORKSPACE_HOME or CLAIM_WORKSPACE_STORAGE. "
            "If the key is lost for good, run `claim-workspace audit accept-key`.",
        )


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
