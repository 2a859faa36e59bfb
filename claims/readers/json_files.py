"""JSON as people have it: an object a line, an array, or one object that wraps an array."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import islice
from pathlib import Path
from typing import Any

import ijson

from claims.errors import BadRow, TooLarge, UnreadableFile
from claims.limits import MAX_LINE_CHARACTERS
from claims.readers.lines import Refusal, Row, numbered_lines, open_text, parse_row
from claims.readers.refusals import require_few_rows

Event = tuple[str, str, Any]  # Where in the file, what kind, and its value.

_CHUNK = 2**16
_DEEPEST = 100
_INSIDE_A_VALUE = ("map_key", "end_map", "end_array")
_WRAPPERS = (
    "dataFeedElement",
    "documents",
    "articles",
    "claims",
    "data",
    "items",
    "messages",
    "rows",
    "results",
)


def json_rows(path: Path) -> Iterator[Row | Refusal]:
    if is_json_lines(path):
        require_few_rows(path.name, numbered_lines(path))
        for number, line in numbered_lines(path):
            try:
                yield parse_row(number, line)
            except BadRow as problem:
                yield Refusal(path.name, number, str(problem))
        return
    where = _place_of_rows(path)
    with json_events(path) as events:
        starts = (kind for at, kind, _ in events if at == where and kind not in _INSIDE_A_VALUE)
        require_few_rows(path.name, starts)
    with json_events(path) as events:
        values = (whole_value(event, events, path.name) for event in events if event[0] == where)
        for number, value in enumerate(values, start=1):
            if isinstance(value, dict):
                yield Row(number, value, "Item")
            else:
                yield Refusal(path.name, number, f"Item {number} is not a JSON object.")


def is_json_lines(path: Path) -> bool:
    with open_text(path) as text:
        lines = filter(str.strip, iter(lambda: text.readline(MAX_LINE_CHARACTERS), ""))
        first, *others = [line.strip() for line in islice(lines, 2)] or [""]
    if path.name.lower().removesuffix(".gz").endswith((".jsonl", ".ndjson")):
        # Its first row may be the broken one, so only a plainly different layout counts against it.
        is_array = first.startswith("[") and not (others and _is_json(first))
        return not (is_array or first == "{")
    return bool(others) and _is_json(first)


@contextmanager
def json_events(path: Path) -> Iterator[Iterator[Event]]:
    with open_text(path) as text:
        chunks = (chunk.encode() for chunk in iter(lambda: text.read(_CHUNK), ""))
        try:
            events = ijson.basic_parse(
                ijson.from_iter(chunks), use_float=True, multiple_values=True
            )
            yield _placed(events, path.name)
        except (ijson.JSONError, UnicodeDecodeError) as error:
            reason = str(error).strip().splitlines()[0].rstrip(".")[:100]
            raise UnreadableFile(
                f"{path.name} is not valid JSON ({reason}).", "Check that the file is whole."
            ) from error


def whole_value(first: Event, events: Iterator[Event], name: str) -> Any:
    """The value that starts with `first`, taken from the events that follow."""
    builder, depth, size = ijson.ObjectBuilder(), 0, 0
    _, kind, value = first
    while True:
        builder.event(kind, value)
        depth += kind.startswith("start") - kind.startswith("end")
        size += len(value) if isinstance(value, str) else 4
        if size > MAX_LINE_CHARACTERS:
            raise TooLarge(
                f"{name} has an item of over {MAX_LINE_CHARACTERS:,} characters.",
                "Save it as an array of rows, or as JSON Lines.",
            )
        if not depth:
            return builder.value
        _, kind, value = next(events)


def opening(path: Path) -> Iterator[Event]:
    """The events at the top of the file, as far as its wrapper could reach."""
    with json_events(path) as events:
        yield from islice(events, 200_000)


def _placed(events: Iterator[tuple[str, Any]], name: str) -> Iterator[Event]:
    """As `ijson.parse`, whose work grows with the square of a depth that it does not limit."""
    outer: list[str] = []
    where = ""
    for kind, value in events:
        if kind == "map_key":
            yield outer[-1], kind, value
            where = f"{outer[-1]}.{value[:100]}".removeprefix(".")
            continue
        if kind in ("end_map", "end_array"):
            where = outer.pop()
        yield where, kind, value
        if kind in ("start_map", "start_array"):
            outer.append(where)
            where = f"{where}.item".removeprefix(".")
            if len(outer) > _DEEPEST:
                raise TooLarge(f"{name} is over {_DEEPEST} levels deep.", "Save it as plain rows.")


def _place_of_rows(path: Path) -> str:
    """The array that holds them, or blank if the object at the top is itself a row."""
    holding_texts, is_linked_data = "", False
    for where, kind, value in opening(path):
        if not where and kind == "start_array":
            return "item"
        if not where and value in ("text", "sentences", "claim", "claimReviewed"):
            return ""
        if kind == "start_array" and where in _WRAPPERS:
            return f"{where}.item"
        if kind == "map_key":
            is_linked_data |= value in ("@type", "@graph")
            if value in ("text", "sentences") and where.partition(".")[2] == "item":
                holding_texts = holding_texts or where
    return "" if is_linked_data else holding_texts


def _is_json(line: str) -> bool:
    try:
        json.loads(line)
    except (ValueError, RecursionError):
        return False
    return True
