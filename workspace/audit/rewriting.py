"""The one way to change an entry's free text, which only a redaction may use."""

from collections.abc import Mapping
from contextlib import suppress

from workspace.audit.chain import (
    UNREADABLE,
    Listed,
    Rewrite,
    digests_of,
    listed_in,
    mac_of,
    new_salt,
    reads_as_recorded,
    redactions,
)
from workspace.audit.guards import unguarded
from workspace.audit.models import AuditEntry


def rewrite_entries(changes: Mapping[int, Mapping[str, object]]) -> list[Rewrite]:
    """Call it inside an action, and give what it returns to `record`.

    Each field gets a new salt. With the old one gone, nobody can test a guess at the old text
    against the digest that stays in the chain.
    """
    listed = listed_in(entry.rewrites for entry in redactions() if _is_signed(entry))
    rewrites: list[Rewrite] = []
    with unguarded():
        for number, fields in changes.items():
            entry = AuditEntry.objects.get(number=number)
            was_sound = _is_sound(entry, listed)
            for name, value in fields.items():
                setattr(entry, name, value)
            # An entry that was tampered with is not vouched for, or this would launder the edit.
            if was_sound:
                entry.salts |= {name: new_salt() for name in fields}
                digests = digests_of(entry)
                rewrites += [(number, name, digests[name]) for name in fields]
            else:
                entry.salts = {}
            entry.save(update_fields=[*fields, "salts"])
    return rewrites


def _is_sound(entry: AuditEntry, listed: Listed) -> bool:
    with suppress(*UNREADABLE):
        return _is_signed(entry) and reads_as_recorded(entry, listed)
    return False


def _is_signed(entry: AuditEntry) -> bool:
    previous = AuditEntry.objects.filter(number=entry.number - 1).values_list("mac", flat=True)
    return entry.mac == mac_of(entry, previous.first() or "")
