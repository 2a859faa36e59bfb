"""The reasons for refusing a whole file that several readers share."""

import zlib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from itertools import islice
from pathlib import Path

from claims.errors import Problem, TooLarge, UnreadableFile
from claims.limits import MAX_FILES, MAX_PACKING_RATIO, MAX_ROWS, MAX_UNPACKED_BYTES

# Small files may pack as tightly as they like: a sheet of empty cells does.
_ALWAYS_UNPACKED = 50 * 2**20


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


def require_unpackable(name: str, packed: int, unpacked: int) -> None:
    allowed = max(MAX_PACKING_RATIO * packed, _ALWAYS_UNPACKED)
    if unpacked > min(allowed, MAX_UNPACKED_BYTES):
        raise TooLarge(
            f"{name} unpacks to over {MAX_UNPACKED_BYTES // 2**30} GB, "
            f"or to over {MAX_PACKING_RATIO} times its size.",
            "Check what it holds, and import that in parts.",
        )


def require_few_rows(name: str, rows: Iterable[object]) -> None:
    """Counting takes a fraction of the time that reading them does."""
    if list(islice(rows, MAX_ROWS, MAX_ROWS + 1)):
        raise too_many_rows(name)


@contextmanager
def parsing(name: str, kind: str) -> Iterator[None]:
    """Parsers raise whatever their insides do when a file is broken, so all of it is caught."""
    try:
        yield
    except (Problem, ImportError):
        raise
    except Exception as error:
        raise damaged_file(name, kind) from error


def empty_file(name: str) -> Problem:
    return UnreadableFile(f"{name} is empty.", "Give a file that holds some text.")


def damaged_file(name: str, kind: str) -> Problem:
    return UnreadableFile(
        f"{name} cannot be read as {kind}: it is damaged, cut off or locked.",
        "Open it, save a fresh copy with no password, and import that.",
    )


def too_long(name: str, limit: int) -> Problem:
    return TooLarge(f"{name} has over {limit:,} characters.", "Split it into parts.")


def too_many_rows(name: str) -> Problem:
    return TooLarge(f"{name} has over {MAX_ROWS:,} rows.", "Split it into parts.")


def too_many_files(name: str) -> Problem:
    return TooLarge(f"{name} holds over {MAX_FILES:,} files.", "Import them in parts.")
