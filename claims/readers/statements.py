"""The files that `analyze` and `verify` read: plain text, or JSON Lines."""

from collections.abc import Iterator
from pathlib import Path
from typing import Annotated

from pydantic import Field

from claims.limits import MAX_CHECKED_CHARACTERS, MAX_CLAIM_CHARACTERS
from claims.readers.lines import Row, holds_rows, numbered_lines, read_lines, read_rows
from claims.readers.refusals import empty_file, too_long
from claims.readers.rows import Date, FilledText, RowId, Shape, ShapeT, check_row


class TextRow(Shape):
    id: RowId
    text: Annotated[FilledText, Field(max_length=MAX_CHECKED_CHARACTERS)]
    date: Date = ""


class ClaimRow(Shape):
    id: RowId
    claim: Annotated[FilledText, Field(max_length=MAX_CLAIM_CHARACTERS)]
    date: Date = ""


def read_texts(path: Path) -> Iterator[TextRow]:
    return read_shaped_texts(path, TextRow)


def read_shaped_texts(path: Path, shape: type[ShapeT]) -> Iterator[ShapeT]:
    """Each row, or the whole of a text file under its name."""
    _require_content(path)
    if holds_rows(path):
        return (check_row(_with_id(row), shape) for row in read_rows(path))
    whole = {"id": path.name, "text": read_text(path, MAX_CHECKED_CHARACTERS)}
    return iter([shape.model_validate(whole)])


def read_claims(path: Path) -> Iterator[ClaimRow]:
    """Each row, or each line of a text file under its number."""
    _require_content(path)
    lines = (Row(number, {"claim": line.strip()}) for number, line in numbered_lines(path))
    rows = read_rows(path) if holds_rows(path) else lines
    return (check_row(_with_id(row), ClaimRow) for row in rows)


def read_text(path: Path, limit: int) -> str:
    lines, length = [], 0
    for line in read_lines(path):
        length += len(line)
        if length > limit:
            raise too_long(path.name, limit)
        lines.append(line)
    return "".join(lines)


def _require_content(path: Path) -> None:
    if next(numbered_lines(path), None) is None:
        raise empty_file(path.name)


def _with_id(row: Row) -> Row:
    named = any(name.strip().lower() == "id" for name in row.fields)
    return row if named else Row(row.line, {"id": str(row.line), **row.fields})
