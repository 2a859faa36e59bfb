"""The log as a file, sent a batch at a time."""

import json
from datetime import tzinfo
from typing import Any

from django.db.models import QuerySet
from django.http import StreamingHttpResponse
from django.utils import timezone

from workspace.audit.models import AuditEntry
from workspace.batches import in_batches
from workspace.exports.discretion import Disclosure
from workspace.exports.downloads import download
from workspace.exports.formats.text import csv_file, json_lines
from workspace.exports.trail import discreet_entries

COLUMNS = ("number", "at", "action", "object_type", "object_id", *AuditEntry.FREE_TEXT)
KINDS = ("csv", "jsonl")

_BATCH = 1000


def export_response(
    entries: QuerySet[AuditEntry], kind: str, asked: Disclosure
) -> StreamingHttpResponse:
    zone = timezone.get_current_timezone()
    batches = (
        [_row(entry, zone) for entry in discreet_entries(batch, asked)]
        for batch in in_batches(entries, _BATCH)
    )
    if kind == "csv":
        return download("audit.csv", csv_file(COLUMNS, (map(_cells, rows) for rows in batches)))
    return download("audit.jsonl", json_lines(batches))


def _row(entry: AuditEntry, zone: tzinfo) -> dict[str, Any]:
    fields = {name: getattr(entry, name) for name in COLUMNS}
    return fields | {"at": entry.at.astimezone(zone).isoformat()}


def _cells(row: dict[str, Any]) -> list[object]:
    return [
        json.dumps(value, ensure_ascii=False) if isinstance(value, dict) else value
        for value in row.values()
    ]
