"""Writing a redaction's changes, to rows that nothing else may edit."""

from collections import defaultdict
from collections.abc import Iterable
from contextlib import suppress
from itertools import count
from typing import Any

from django.core.files.storage import default_storage
from django.db import transaction

from claims.models import Alias, Source
from workspace.audit.chain import Rewrite
from workspace.audit.models import AuditEntry
from workspace.audit.rewriting import rewrite_entries
from workspace.jobs.models import Job
from workspace.privacy.places import Change
from workspace.queue.models import SavedView, Tag
from workspace.review.models import Report

# Those whose name is unique, with the columns that it is unique within.
_NAMED: dict[Any, tuple[str, ...]] = {Source: (), Alias: (), Tag: ("cau",), SavedView: ("user",)}


def apply_changes(changes: Iterable[Change]) -> list[Rewrite]:
    """Call it inside an action, and give what it returns to `record`."""
    entries: dict[int, dict[str, Any]] = defaultdict(dict)
    for change in changes:
        if change.model is AuditEntry:
            entries[change.pk] |= change.fields
        else:
            _save(change)
    return rewrite_entries(entries)


def _save(change: Change) -> None:
    row, fields = change.model._default_manager.filter(pk=change.pk), dict(change.fields)
    if change.model in _NAMED and "name" in fields:
        fields["name"] = _free_name(row.get(), fields["name"])
    if change.model is Report and "file" in fields:
        _move_upload(row.values_list("file", flat=True).get(), fields["file"])
    if change.model is Job and "file" in fields.get("arguments", {}):
        arguments = row.values_list("arguments", flat=True).get()
        _move_upload(arguments["file"], fields["arguments"]["file"])
    row.update(**fields)


def _free_name(row: Any, name: str) -> str:
    """Two names can blot to the same. They stay two, so that no sources are merged."""
    within = {column: getattr(row, column) for column in _NAMED[type(row)]}
    taken = type(row).objects.filter(**within).exclude(pk=row.pk)
    longest = row._meta.get_field("name").max_length
    endings = (f" {number}" if number > 1 else "" for number in count(1))
    names = (name[: longest - len(ending)] + ending for ending in endings)
    return next(each for each in names if not taken.filter(name__iexact=each).exists())


def _move_upload(old: str, new: str) -> None:
    def move() -> None:
        # An import deletes its file when it ends.
        with suppress(FileNotFoundError), default_storage.open(old) as file:
            default_storage.save(new, file)
        default_storage.delete(old)

    if new != old:
        transaction.on_commit(move)
