"""Each derived store has one writer at a time, across processes."""

from filelock import BaseFileLock, FileLock

from claims.folders import home_folder


def writing(store: str) -> BaseFileLock:
    return FileLock(home_folder() / f"{store}.lock")
