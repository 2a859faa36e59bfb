"""Text and JSON Lines files, gzipped or not, read a line at a time."""

import gzip
import io
import json
import zlib
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import IO, Any

import charset_normalizer

from claims.errors import BadRow, TooLarge, UnreadableFile
from claims.limits import MAX_LINE_CHARACTERS

ROW_SUFFIXES = (".jsonl", ".ndjson", ".json")

_GZIP_MAGIC = b"\x1f\x8b"
_SAMPLE_BYTES = 2**20
# What English and Korean desks' editors save. A wider list turns short Korean files into Chinese.
_ENCODINGS = ["utf_8", "utf_16", "cp949", "cp1252"]


@dataclass(frozen=True)
class Row:
    line: int
    fields: dict[str, Any]


def read_lines(path: Path) -> Iterator[str]:
    """The file's lines, each with its own line ending, so that offsets hold."""
    try:
        with _open_bytes(path) as sample:
            encoding = _encoding(path, sample.read(_SAMPLE_BYTES))
        with io.TextIOWrapper(_open_bytes(path), encoding=encoding, newline="") as text:
            while line := text.readline(MAX_LINE_CHARACTERS + 1):
                if len(line) > MAX_LINE_CHARACTERS:
                    raise TooLarge(
                        f"{path.name} has a line of over {MAX_LINE_CHARACTERS:,} characters.",
                        "Put each row on a line of its own.",
                    )
                yield line
    except UnicodeError as error:
        raise UnreadableFile(
            f"{path.name} mixes text encodings.", "Save it as UTF-8 and try again."
        ) from error
    except (OSError, EOFError, zlib.error) as error:
        reason = getattr(error, "strerror", None) or error
        raise UnreadableFile(
            f"{path.name} cannot be read: {reason}.", "Check the path, and that the file is whole."
        ) from error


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
        gzipped = file.read(2) == _GZIP_MAGIC
    return gzip.open(path) if gzipped else path.open("rb")  # type: ignore[return-value]


def _encoding(path: Path, sample: bytes) -> str:
    if len(sample) == _SAMPLE_BYTES:
        # Cut at a line end, and at an even byte for UTF-16, so that no character is split.
        line_end = sample.rfind(b"\n")
        sample = sample[: line_end + line_end % 2] or sample
    matches = charset_normalizer.from_bytes(sample, cp_isolation=_ENCODINGS, threshold=1)
    # Bytes are almost never valid UTF-8 by chance, however odd their text looks.
    match = max(matches, key=lambda each: each.encoding == "utf_8", default=None)
    if match is None or "\0" in str(match):
        raise UnreadableFile(
            f"{path.name} is a binary file, not text.", "Save it as plain text or JSON Lines."
        )
    return "utf_8_sig" if match.encoding == "utf_8" else match.encoding
