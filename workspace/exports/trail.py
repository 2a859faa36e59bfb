"""Audit entries as they may leave the desk. They are changed in memory, and never saved."""

from collections.abc import Sequence
from typing import Any

from workspace.audit.models import Action, AuditEntry
from workspace.exports.discretion import WITHHELD, Disclosure, Discretion

DRAFTING = (Action.DRAFT_SAVED, Action.DRAFT_DISCARDED)

_NOTES = ("reason", "note", "query", "public_note", "tag")
_PASSAGES = ("passage", "with")
_COMPUTED = ("verdict", "origins")  # From all the evidence, whether on the record or off it.


def discreet_entries(entries: Sequence[AuditEntry], asked: Disclosure) -> list[AuditEntry]:
    """An entry about off-record evidence keeps only its number and time, so no gap appears."""
    caus = [_id_of("cau", entry) for entry in entries]
    discretion = Discretion(asked, set(filter(None, caus)))
    return [_discreet(entry, cau, discretion) for entry, cau in zip(entries, caus, strict=True)]


def _discreet(entry: AuditEntry, cau: int | None, discretion: Discretion) -> AuditEntry:
    if _is_off_record(entry, cau, discretion):
        return AuditEntry(number=entry.number, at=entry.at, action=WITHHELD, before={}, after={})
    if entry.action in DRAFTING:
        entry.before, entry.after, entry.reason = {}, {}, WITHHELD
        return entry
    entry.before, entry.after = (
        {name: _field(name, value, cau, discretion) for name, value in fields.items()}
        for fields in (entry.before, entry.after)
    )
    entry.reason = discretion.note(entry.reason, cau)
    return entry


def _is_off_record(entry: AuditEntry, cau: int | None, discretion: Discretion) -> bool:
    if cau not in discretion.guarded:
        return _id_of("document", entry) in discretion.documents
    if entry.action == Action.REPORTING_RECORDED:
        return "off_the_record" in entry.after
    passages = [entry.after[name] for name in _PASSAGES if name in entry.after]
    return entry.action == Action.FILE_REMOVED or any(
        discretion.is_off_record(str(passage), cau) for passage in passages
    )


def _field(name: str, value: Any, cau: int | None, discretion: Discretion) -> Any:
    if name == "comment":
        return discretion.comment(value, cau)
    if name == "tags":
        return [WITHHELD if discretion.betrays(tag) else tag for tag in value]
    if name in _COMPUTED and cau in discretion.guarded:
        return WITHHELD
    return discretion.note(value, cau) if name in _NOTES and isinstance(value, str) else value


def _id_of(kind: str, entry: AuditEntry) -> int | None:
    is_about = entry.object_type == kind and entry.object_id.isdecimal()
    return int(entry.object_id) if is_about else None
