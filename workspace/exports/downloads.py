"""Sending a file as it is written."""

from collections.abc import AsyncIterator, Iterable, Iterator, Mapping
from typing import Any

from asgiref.sync import sync_to_async
from django.db.models import Model
from django.http import StreamingHttpResponse
from django.utils import timezone, translation
from django.utils.http import content_disposition_header

from workspace.accounts.actors import Actor
from workspace.exports.actions import record_export
from workspace.exports.formats.graphml import graphml

_CONTENT_TYPES = {
    "csv": "text/csv; charset=utf-8",
    "graphml": "application/graphml+xml",
    "html": "text/html; charset=utf-8",
    "jsonl": "application/jsonl; charset=utf-8",
    "jsonld": "application/ld+json",
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
}


def download(file: str, chunks: Iterable[bytes]) -> StreamingHttpResponse:
    return StreamingHttpResponse(
        _sent(iter(chunks)),
        content_type=_CONTENT_TYPES[file.rpartition(".")[2]],
        headers={
            "Content-Disposition": content_disposition_header(True, dated(file)),
            "Cache-Control": "no-store",
        },
    )


def described_as(kinds: Iterable[str]) -> dict[Any, type]:
    """For OpenAPI, the responses of a call that sends these kinds of file."""
    return {(200, _CONTENT_TYPES[kind].partition(";")[0]): bytes for kind in kinds}


def graph_response(
    elements: Mapping[str, Any], name: str, subject: Model, *, actor: Actor
) -> StreamingHttpResponse:
    """Cytoscape elements as GraphML, on the record as an export about `subject`."""
    record_export(f"{name}.graphml", subject, actor=actor)
    return download(f"{name}.graphml", [graphml(elements)])


def dated(file: str) -> str:
    name, _dot, suffix = file.rpartition(".")
    return f"{name}-{timezone.localdate()}.{suffix}"


async def _sent(chunks: Iterator[bytes]) -> AsyncIterator[bytes]:
    """Asynchronous, because under ASGI Django reads any other iterator whole before sending."""
    while (chunk := await _next_chunk(chunks)) is not None:
        yield chunk


@sync_to_async
def _next_chunk(chunks: Iterator[bytes]) -> bytes | None:
    with translation.override("en"):  # Data reads the same whoever exports it.
        return next(chunks, None)
