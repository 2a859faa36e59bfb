"""Text and JSON Lines files, gzipped or not, read a line at a time."""

import gzip
import io
import json
import re
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import IO, Any

from claims.errors import BadRow, TooLarge
from claims.limits import MAX_LINE_CHARACTERS
from claims.readers.encodings import encoding_of, sample_of
from claims.readers.refusals import reading

ROW_SUFFIXES = (".jsonl", ".ndjson", ".json")
GZIP_MAGIC = b"\x1f\x8b"

_UNSTORABLE = re.compile("[\0\ufeff\ud800-\udfff]")


@dataclass(frozen=True)
class Row:
    line: int
    fields: dict[str, Any]
    unit: str = "Line"  # What `line` counts.

    @property
    def place(self) -> str:
        return f"{self.unit} {self.line}"


@dataclass(frozen=True)
class Refusal:
    """A row that cannot be read or, with no line, a whole file."""

    file: str
    line: int | None
    reason: str


@contextmanager
def open_text(path: Path) -> Iterator[IO[str]]:
    with reading(path):
        with _open_bytes(path) as file:
            encoding = encoding_of(sample_of(file), path.name)
        with io.TextIOWrapper(_open_bytes(path), encoding=encoding, newline="") as text:
            yield text


def read_lines(path: Path) -> Iterator[str]:
    """The file's lines, each with its own line ending, so that offsets hold."""
    with open_text(path) as text:
        while line := text.readline(MAX_LINE_CHARACTERS + 1):
            if len(line) > MAX_LINE_CHARACTERS:
                raise TooLarge(
                    f"{path.name} has a line of over {MAX_LINE_CHARACTERS:,} characters.",
                    "Put each row on a line of its own.",
                )
            yield line


def tidy(text: str) -> str:
    """The same text whichever system saved it, without the codes that no database stores."""
    text = _UNSTORABLE.sub("", text.replace("\r\n", "\n").replace("\r", "\n"))
    return unicodedata.normalize("NFC", text).strip()


def numbered_lines(path: Path) -> Iterator[tuple[int, str]]:
    """The lines that are not blank, numbered from 1."""
    return ((n, line) for n, line in enumerate(read_lines(path), start=1) if line.strip())


def holds_rows(path: Path) -> bool:
    """Whether the file is JSON Lines, and not plain text."""
    if path.name.lower().removesuffix(".gz").endswith(ROW_SUFFIXES):
        return True
    _, first = next(numbered_lines(path), (0, ""))
    return first.lstrip().startswith('{"')


def read_rows(path: Path) -> Iterator[Row]:
    """The rows of a JSON Lines file. The first broken one raises `BadRow`."""
    return (parse_row(number, line) for number, line in numbered_lines(path))


def parse_row(number: int, line: str) -> Row:
    advice = "Write one JSON object on each line."
    if line.lstrip().startswith("["):
        raise BadRow(
            f"Line {number} opens a JSON array, and the file should be JSON Lines.", advice
        )
    try:
        fields = json.loads(line)
    except (ValueError, RecursionError) as error:
        reason = getattr(error, "msg", "too large or too deep")
        raise BadRow(f"Line {number} is not valid JSON ({reason}).", advice) from error
    if not isinstance(fields, dict):
        raise BadRow(f"Line {number} is not a JSON object.", advice)
    return Row(number, fields)


def _open_bytes(path: Path) -> IO[bytes]:
    with path.open("rb") as file:
        gzipped = file.read(2) == GZIP_MAGIC
    return gzip.open(path) if gzipped else path.open("rb")  # type: ignore[return-value]
