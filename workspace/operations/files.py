"""The files that commands write. None replaces another, and none is left half written."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import BinaryIO

from claims.errors import BadValue


@contextmanager
def new_file(path: Path) -> Iterator[BinaryIO]:
    """It takes its name only once it is whole, and only its owner can read it."""
    require_new(path)
    with writing_to(path), TemporaryDirectory(dir=path.parent, prefix=".draft-") as folder:
        draft = Path(folder, path.name)
        draft.touch(mode=0o600)
        with draft.open("wb") as file:
            yield file
            file.flush()
            os.fsync(file.fileno())
        draft.rename(path)


def require_new(path: Path) -> None:
    if path.exists():
        raise BadValue(f"{path} already exists.", "Remove it, or give another name.")


@contextmanager
def writing_to(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        cause = f"{path} cannot be written: {error.strerror}."
        raise BadValue(cause, "Check the path, and the free space there.") from error
