"""What supervisors do with the log, which goes in the log too."""

from typing import Any

from django.db.models import QuerySet
from django.utils.translation import get_language

from claims.errors import Conflict
from workspace.accounts.actors import CommandLine
from workspace.accounts.models import Role, User
from workspace.audit.chain import seal_of
from workspace.audit.checkpoints import Checkpoint
from workspace.audit.guards import has_own_key
from workspace.audit.log import action, record
from workspace.audit.models import Action, AuditEntry, AuditHead
from workspace.audit.queries import AuditFilter, audit_entries
from workspace.exports.actions import granted
from workspace.exports.discretion import Disclosure
from workspace.jobs.models import Job, Kind
from workspace.jobs.queue import start_job


@action(Role.SUPERVISOR)
def export_log(
    wanted: dict[str, Any], format: str, asked: Disclosure, *, actor: User
) -> QuerySet[AuditEntry]:
    """The entries to export, which end where the log does now."""
    head = AuditHead.objects.get()
    entries = audit_entries(wanted, actor).filter(number__lte=head.number)
    filters = {name: value for name, value in AuditFilter(wanted).data.items() if value}  # type: ignore[arg-type]
    after = {"format": format, "entries": entries.count(), **filters, **granted(asked, actor)}
    record(Action.LOG_EXPORTED, head, actor=actor, after=after, reason=asked.reason)
    return entries


@action(Role.SUPERVISOR)
def request_verification(checkpoint: Checkpoint | None, *, actor: User) -> Job:
    job = start_job(
        Kind.VERIFY_LOG,
        by=actor.username,
        against=checkpoint.model_dump() if checkpoint else None,
        language=get_language(),
    )
    after = {"checkpoint": checkpoint.at} if checkpoint else {}
    record(Action.LOG_CHECKED, job, actor=actor, after=after)
    return job


@action(Role.ADMIN)
def accept_key(*, actor: CommandLine) -> None:
    """For a desk whose key is lost. With the right key, sealing again could hide a cut."""
    if has_own_key():
        raise Conflict("This is already the log's own key.")
    head = AuditHead.objects.get()
    head.seal = seal_of(head.number, head.mac)
    head.save()
    record(Action.KEY_ACCEPTED, head, actor=actor)
