"""The hashes that bind each entry to the one before, and the check that they still hold."""

import hashlib
import hmac
import json
import secrets
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC

from django.conf import settings
from django.db.models import QuerySet
from django.utils.translation import gettext as _

from workspace.audit.models import AuditEntry, AuditHead

Rewrite = tuple[int, str, str]  # An entry's number, a field's name, and the field's new digest.
Listed = dict[tuple[int, str], str]
Progress = Callable[[float], None]

# What reading an entry can raise, once someone has put nonsense in it.
UNREADABLE = (ValueError, TypeError, KeyError, AttributeError)
_BATCH = 2000


@dataclass(frozen=True)
class Break:
    number: int
    reason: str

    def __str__(self) -> str:
        return self.reason % {"number": self.number}


def new_salt() -> str:
    return secrets.token_hex(16)


def digests_of(entry: AuditEntry) -> dict[str, str]:
    return {
        name: hashlib.sha256(_canonical([entry.salts[name], getattr(entry, name)])).hexdigest()
        for name in AuditEntry.FREE_TEXT
    }


def mac_of(entry: AuditEntry, previous_mac: str) -> str:
    at = entry.at.astimezone(UTC).isoformat(timespec="microseconds")
    subject = [entry.object_type, entry.object_id]
    return keyed(
        [previous_mac, entry.number, at, entry.action, subject, entry.digests, entry.rewrites]
    )


def seal_of(number: int, mac: str) -> str:
    return keyed(["head", number, mac])


def is_sealed(head: AuditHead) -> bool:
    return head.seal == seal_of(head.number, head.mac)


def keyed(value: object) -> str:
    return hmac.new(settings.AUDIT_KEY.encode(), _canonical(value), "sha256").hexdigest()


def redactions() -> QuerySet[AuditEntry]:
    return AuditEntry.objects.filter(rewrites__isnull=False).order_by("number")


def listed_in(rewrites: Iterable[Iterable[Rewrite] | None]) -> Listed:
    """The digest that the latest redaction of each field left it with."""
    listed: Listed = {}
    for each in rewrites:
        with suppress(*UNREADABLE):
            listed |= {(number, name): digest for number, name, digest in each or ()}
    return listed


def reads_as_recorded(entry: AuditEntry, listed: Listed) -> bool:
    recorded = {
        name: listed.get((entry.number, name), digest) for name, digest in entry.digests.items()
    }
    return digests_of(entry) == recorded


def first_break(report: Progress = lambda share: None) -> Break | None:
    """Nobody has to stop work meanwhile. A redaction that overtakes the check restarts it."""
    rewrites = redactions().values_list("rewrites", flat=True)
    while True:
        listed = listed_in(rewrites.all())
        broken = _walk(listed, report)
        if not broken or listed == listed_in(rewrites.all()):
            return broken


def _walk(listed: Listed, report: Progress) -> Break | None:
    # Entries written while this runs come after the head that was read, and are checked too.
    head = AuditHead.objects.first()
    number, mac = 0, ""
    try:
        for entry in _entries(lambda last: report(last / max(last, head.number if head else 0, 1))):
            if entry.number != number + 1:
                return Break(number + 1, _("Entry %(number)d is missing."))
            if entry.mac != mac_of(entry, mac) or not reads_as_recorded(entry, listed):
                return Break(
                    entry.number,
                    _("Entry %(number)d was changed or moved, or another audit key signed it."),
                )
            number, mac = entry.number, entry.mac
    except UNREADABLE:
        return Break(number + 1, _("Entry %(number)d was changed, and can no longer be read."))
    if head is None or not is_sealed(head):
        return Break(
            number + 1,
            _("Entry %(number)d may be missing: the record of where the log ends was changed."),
        )
    if head.number > number:
        return Break(number + 1, _("The log was cut off: entries from %(number)d on are missing."))
    return None


def _entries(reached: Callable[[int], None]) -> Iterator[AuditEntry]:
    """In batches, because SQLite cannot save a job's progress while a long read is open."""
    last = -1
    while True:
        start = last
        for entry in AuditEntry.objects.filter(pk__gt=start).order_by("pk")[:_BATCH].iterator():
            yield entry
            last = entry.number
        if last == start:
            return
        reached(last)


def _canonical(value: object) -> bytes:
    return json.dumps(value, sort_keys=True, separators=(",", ":")).encode()
