"""Text and JSON Lines files, gzipped or not, read a line at a time."""

import gzip
import io
import json
import re
import unicodedata
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import IO, Any

import charset_normalizer

from claims.errors import BadRow, TooLarge, UnreadableFile
from claims.limits import MAX_LINE_CHARACTERS

ROW_SUFFIXES = (".jsonl", ".ndjson", ".json")
GZIP_MAGIC = b"\x1f\x8b"

_SAMPLE_BYTES = 2**16
# What English and Korean desks' editors save. A wider list turns short Korean files into Chinese.
_ENCODINGS = ["utf_8", "utf_16", "cp949", "cp1252"]
# The group holds everyday Hangul and punctuation.
_CP949_PAIR = re.compile(rb"([\xa1-\xc8][\xa1-\xfe])|[\x81-\xfe].")
_ASCII = re.compile(rb"[\0-\x7f]")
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
def reading(path: Path) -> Iterator[None]:
    """Turns a failure to read the file's bytes into a message."""
    try:
        yield
    except UnicodeError as error:
        raise UnreadableFile(
            f"{path.name} mixes text encodings.", "Save it as UTF-8 and try again."
        ) from error
    except (OSError, EOFError, zlib.error) as error:
        reason = getattr(error, "strerror", None) or error
        raise UnreadableFile(
            f"{path.name} cannot be read: {reason}.", "Check the path, and that the file is whole."
        ) from error


@contextmanager
def open_text(path: Path) -> Iterator[IO[str]]:
    with reading(path):
        with _open_bytes(path) as file:
            encoding = encoding_of(_sample(file), path.name)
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


def encoding_of(sample: bytes, name: str) -> str:
    matches = charset_normalizer.from_bytes(sample, cp_isolation=_ENCODINGS, threshold=1)
    match = max(matches, key=_likelihood, default=None)
    if match is None or "\0" in str(match):
        raise UnreadableFile(
            f"{name} is a binary file, not text.", "Save it as plain text or JSON Lines."
        )
    return "utf_8_sig" if match.encoding == "utf_8" else match.encoding


def _likelihood(match: charset_normalizer.CharsetMatch) -> int:
    """Detectors alone misread short lines, and English files with a Korean name in them."""
    if match.encoding == "cp949":
        # Windows-1252's ’s and “n are valid CP949 too, as syllables that nobody writes.
        pairs = _CP949_PAIR.findall(match.raw)
        return 1 if 2 * sum(map(bool, pairs)) > len(pairs) else -1
    # Bytes are almost never valid UTF-8 by chance, however odd their text looks.
    return 2 if match.encoding == "utf_8" else 0


def _open_bytes(path: Path) -> IO[bytes]:
    with path.open("rb") as file:
        gzipped = file.read(2) == GZIP_MAGIC
    return gzip.open(path) if gzipped else path.open("rb")  # type: ignore[return-value]


def _sample(file: IO[bytes]) -> bytes:
    """The first stretch that is not plain ASCII, which every encoding spells alike."""
    sample = file.read(_SAMPLE_BYTES)
    while sample.isascii() and b"\0" not in sample and (more := file.read(_SAMPLE_BYTES)):
        sample = more
    if len(sample) < _SAMPLE_BYTES:
        return sample
    # End on a whole character: in UTF-16 that is any even byte outside a surrogate pair.
    if b"\0" in sample:
        return sample + file.read(2) if 0xD8 <= sample[-1] <= 0xDB else sample
    more = file.read(_SAMPLE_BYTES)
    return sample + more[: found.end() if (found := _ASCII.search(more)) else None]
