"""The hashes that bind each entry to the one before, and the check that they still hold."""

import hashlib
import hmac
import json
from dataclasses import dataclass
from datetime import UTC

from django.conf import settings

from workspace.audit.models import AuditEntry, AuditHead


@dataclass(frozen=True)
class Break:
    number: int
    reason: str


def digests_of(entry: AuditEntry) -> dict[str, str]:
    return {
        name: hashlib.sha256(_canonical([entry.salts[name], getattr(entry, name)])).hexdigest()
        for name in AuditEntry.FREE_TEXT
    }


def mac_of(entry: AuditEntry, previous_mac: str) -> str:
    at = entry.at.astimezone(UTC).isoformat(timespec="microseconds")
    subject = [entry.object_type, entry.object_id]
    return _keyed([previous_mac, entry.number, at, entry.action, subject, entry.digests])


def seal_of(number: int, mac: str) -> str:
    return _keyed(["head", number, mac])


def first_break() -> Break | None:
    # Entries written while this runs come after the head that was read, and are checked too.
    head = AuditHead.objects.first()
    number, mac = 0, ""
    try:
        for entry in AuditEntry.objects.order_by("number").iterator():
            if entry.number != number + 1:
                return Break(number + 1, "is missing")
            if entry.mac != mac_of(entry, mac) or entry.digests != digests_of(entry):
                return Break(
                    entry.number, "was changed, or the audit key is not the one that signed it"
                )
            number, mac = entry.number, entry.mac
    except (ValueError, TypeError, KeyError, AttributeError):
        return Break(number + 1, "was changed, and can no longer be read")
    if head is None or head.seal != seal_of(head.number, head.mac):
        return Break(number + 1, "may be missing: the record of where the log ends was changed")
    if head.number > number:
        return Break(number + 1, f"is missing: the log should run to entry {head.number}")
    return None


def _keyed(value: object) -> str:
    return hmac.new(settings.AUDIT_KEY.encode(), _canonical(value), "sha256").hexdigest()


def _canonical(value: object) -> bytes:
    return json.dumps(value, sort_keys=True, separators=(",", ":")).encode()
