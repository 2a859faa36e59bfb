"""Database triggers that refuse to change or delete an audit entry."""

from typing import Any

from django.db import connection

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
        f"CREATE OR REPLACE TRIGGER audit_no_change BEFORE UPDATE OR DELETE OR TRUNCATE ON {_TABLE} "
        "FOR EACH STATEMENT EXECUTE FUNCTION audit_refuse()",
    ],
}


def guard_log(**signal: Any) -> None:
    """Runs after every `migrate`, because a migration that rebuilds the table drops triggers."""
    if _TABLE not in connection.introspection.table_names():
        return
    with connection.cursor() as cursor:
        for statement in _TRIGGERS[connection.vendor]:
            cursor.execute(statement)
    if not AuditHead.objects.exists() and not AuditEntry.objects.exists():
        AuditHead.objects.create(number=0, mac="", seal=seal_of(0, ""))
