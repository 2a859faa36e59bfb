"""A signed note of where the log ended, to keep outside.

A database restored from an older copy is a sound chain with a sound end. Only something that was
not restored with it can show that the log once ran further.
"""

import hmac
from typing import IO, Annotated

from django.utils import timezone
from django.utils.translation import gettext as _
from pydantic import BaseModel, Field, ValidationError

from claims.errors import BadValue, Conflict, UnreadableFile
from workspace.audit.chain import Break, Progress, first_break, is_sealed, keyed
from workspace.audit.models import AuditEntry, AuditHead

_LARGEST_FILE = 4096


class Checkpoint(BaseModel, strict=True, frozen=True):
    entries: Annotated[int, Field(ge=0)]
    mac: str
    at: str
    signature: str


def make_checkpoint() -> Checkpoint:
    head = AuditHead.objects.first()
    if head is None or not is_sealed(head):
        raise Conflict(
            _("The record of where the log ends was changed, so it cannot be signed."),
            _("Verify the log."),
        )
    at = timezone.now().isoformat(timespec="seconds")
    signature = _signature(head.number, head.mac, at)
    return Checkpoint(entries=head.number, mac=head.mac, at=at, signature=signature)


def read_checkpoint(file: IO[bytes]) -> Checkpoint:
    """Only one that this workspace signed."""
    content = file.read(_LARGEST_FILE)
    try:
        # PowerShell's `>` writes UTF-16, and Notepad may add a byte order mark.
        text = content.decode("utf-16" if content.startswith(b"\xff\xfe") else "utf-8-sig")
        checkpoint = Checkpoint.model_validate_json(text)
    except (UnicodeError, ValidationError) as error:
        raise UnreadableFile(
            _("That file is not a checkpoint."),
            _("Use one from the Audit page or from `audit checkpoint`, as it was saved."),
        ) from error
    expected = _signature(checkpoint.entries, checkpoint.mac, checkpoint.at)
    if not hmac.compare_digest(checkpoint.signature.encode(), expected.encode()):
        raise BadValue(
            _("The checkpoint's signature is wrong: it was altered, or another audit key made it."),
            _("Use another copy of it, and check that this workspace still has its own key."),
        )
    return checkpoint


def verify_log(
    checkpoint: Checkpoint | None, report: Progress = lambda share: None
) -> Break | None:
    return first_break(report) or (_departure_from(checkpoint) if checkpoint else None)


def intact_summary(entries: int, checkpoint: Checkpoint | None) -> str:
    summary = _("The audit log is intact: %(count)s entries.") % {"count": f"{entries:,}"}
    if checkpoint is None:
        return summary
    agreement = _("It still holds all %(count)s that the checkpoint of %(time)s saw.")
    return f"{summary} {agreement % {'count': f'{checkpoint.entries:,}', 'time': checkpoint.at}}"


def _departure_from(checkpoint: Checkpoint) -> Break | None:
    entry = AuditEntry.objects.filter(number__lte=checkpoint.entries).order_by("number").last()
    number, mac = (entry.number, entry.mac) if entry else (0, "")
    if number < checkpoint.entries:
        return Break(
            checkpoint.entries,
            _("The database was rolled back: the log ends before entry %(number)d."),
        )
    if mac != checkpoint.mac:
        return Break(
            number,
            _(
                "The log has diverged: entry %(number)d is not the one that the checkpoint saw. "
                "The database was rolled back and used since, or the log was written afresh."
            ),
        )
    return None


def _signature(entries: int, mac: str, at: str) -> str:
    return keyed(["checkpoint", entries, mac, at])
