"""The log as a file, sent a batch at a time."""

import csv
import io
import json
import unicodedata
from collections.abc import AsyncIterator, Iterable
from datetime import tzinfo
from typing import Any

from django.db.models import QuerySet
from django.http import StreamingHttpResponse
from django.utils import timezone
from django.utils.http import content_disposition_header

from workspace.audit.models import AuditEntry

COLUMNS = ("number", "at", "action", "object_type", "object_id", *AuditEntry.FREE_TEXT)
CONTENT_TYPES = {"csv": "text/csv", "jsonl": "application/jsonl"}

_BATCH = 1000


def export_response(entries: QuerySet[AuditEntry], format: str) -> StreamingHttpResponse:
    name = f"audit-{timezone.localdate()}.{format}"
    return StreamingHttpResponse(
        _chunks(entries, format, timezone.get_current_timezone()),
        content_type=f"{CONTENT_TYPES[format]}; charset=utf-8",
        headers={"Content-Disposition": content_disposition_header(True, name)},
    )


async def _chunks(entries: QuerySet[AuditEntry], format: str, zone: tzinfo) -> AsyncIterator[str]:
    """Asynchronous, because under ASGI Django reads any other iterator whole before sending."""
    if format == "csv":
        # Without the byte order mark, Excel reads the file in the system's legacy encoding.
        yield "\ufeff" + _as_csv([dict(zip(COLUMNS, COLUMNS, strict=True))])
    rows, last = entries.order_by("number").values(*COLUMNS), 0
    while batch := [row async for row in rows.filter(number__gt=last)[:_BATCH]]:
        last = batch[-1]["number"]
        dated = ({**row, "at": row["at"].astimezone(zone).isoformat()} for row in batch)
        yield _as_csv(dated) if format == "csv" else _as_json_lines(dated)


def _as_json_lines(rows: Iterable[dict[str, Any]]) -> str:
    return "".join(json.dumps(row, ensure_ascii=False) + "\n" for row in rows)


def _as_csv(rows: Iterable[dict[str, Any]]) -> str:
    text = io.StringIO()
    csv.writer(text, quoting=csv.QUOTE_ALL).writerows(map(_cell, row.values()) for row in rows)
    return text.getvalue()


def _cell(value: object) -> str:
    text = json.dumps(value, ensure_ascii=False) if isinstance(value, dict) else str(value)
    # A spreadsheet skips leading space, and Korean Excel takes the full-width signs too.
    opening = unicodedata.normalize("NFKC", text.lstrip()[:1])
    return f"'{text}" if opening in ("=", "+", "-", "@") else text
