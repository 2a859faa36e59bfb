"""Writing a redaction's changes, to rows that nothing else may edit."""

from collections import defaultdict
from collections.abc import Iterable
from itertools import count
from typing import Any

from django.core.files.storage import default_storage
from django.db import transaction

from claims.models import Alias, Source
from workspace.audit.chain import Rewrite
from workspace.audit.models import AuditEntry
from workspace.audit.rewriting import rewrite_entries
from workspace.connectors.models import AllowedHost, Feed
from workspace.privacy.places import Change
from workspace.queue.models import SavedView, Tag
from workspace.review.models import Report
from workspace.stories.models import Link

# Text that has to be unique: its column, and then those that it is unique within.
_UNIQUE: dict[Any, tuple[str, ...]] = {
    **dict.fromkeys([Source, Alias, AllowedHost], ("name",)),
    Feed: ("url",),
    Tag: ("name", "cau"),
    SavedView: ("name", "user"),
}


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
    if (column := _UNIQUE.get(change.model, ("",))[0]) in fields:
        fields[column] = _free_name(row.get(), fields[column])
    if change.model is Report and "file" in fields:
        _move_upload(row.values_list("file", flat=True).get(), fields["file"])
    if change.model is Link:
        fields["vector"] = None  # It gives away much of the text. Grouping makes another.
    row.update(**fields)


def _free_name(row: Any, name: str) -> str:
    """Two names can blot to the same. They stay two, so that no sources are merged."""
    column, *others = _UNIQUE[type(row)]
    within = {other: getattr(row, other) for other in others}
    taken = type(row).objects.filter(**within).exclude(pk=row.pk)
    longest = row._meta.get_field(column).max_length
    endings = (f" {number}" if number > 1 else "" for number in count(1))
    names = (name[: longest - len(ending)] + ending for ending in endings)
    return next(each for each in names if not taken.filter(**{f"{column}__iexact": each}).exists())


def _move_upload(old: str, new: str) -> None:
    def move() -> None:
        with default_storage.open(old) as file:
            default_storage.save(new, file)
        default_storage.delete(old)

    if new != old:
        transaction.on_commit(move)
