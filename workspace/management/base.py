"""What the commands share: `--json`, input files, and failures without a traceback."""

import json
import shutil
import sys
import tempfile
from argparse import ArgumentParser
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from getpass import getpass
from pathlib import Path
from typing import Any, TypeVar

from django.core.management.base import BaseCommand, CommandError
from django.db import OperationalError
from tqdm import tqdm

from claims.errors import BadValue, Problem
from workspace.audit.guards import require_own_key
from workspace.operations.migrating import is_migrated

T = TypeVar("T")

# A bar appears on standard error, and only if the work takes a while.
_PROGRESS: dict[str, Any] = {"delay": 2, "mininterval": 1}


class WorkspaceCommand(BaseCommand):
    requires_system_checks = ()
    needs_database = True
    writes = True

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--json", action="store_true", help="Print one JSON object a line.")

    def execute(self, *args: Any, **options: Any) -> Any:
        self.as_json = options.get("json", False)
        try:
            if self.needs_database and not is_migrated():
                raise CommandError(
                    "The database is not set up. Run `claim-workspace migrate` first."
                )
            if self.needs_database and self.writes:
                require_own_key()
            return super().execute(*args, **options)
        except Problem as problem:
            raise CommandError(f"{problem} [{problem.code}]") from problem
        except OperationalError as error:
            raise CommandError(
                f"The database failed: {str(error).strip()}. "
                "Check DATABASE_URL, or the free space in the home folder."
            ) from error

    def emit(self, result: Mapping[str, object], readable: str) -> None:
        """Prints one result, in the form that was asked for."""
        self.stdout.write(json.dumps(result, ensure_ascii=False) if self.as_json else readable)
        self.stdout.flush()


@contextmanager
def input_file(name: str) -> Iterator[Path]:
    """The file itself, or a copy of standard input or a pipe, since readers take two passes."""
    path = Path("/dev/stdin" if name == "-" else name)
    if not (name == "-" or path.is_fifo()):
        yield path
        return
    with tempfile.TemporaryDirectory() as folder:
        copy = Path(folder, "input.txt")
        with path.open("rb") as pipe, copy.open("wb") as file:
            shutil.copyfileobj(pipe, file)
        yield copy


@contextmanager
def checked_rows(
    name: str, read: Callable[[Path], Iterable[T]], unit: str
) -> Iterator[Iterable[T]]:
    """The file's rows, with progress. All are checked first, so a bad one wastes no work."""
    with input_file(name) as path:
        total = sum(1 for _ in read(path))
        with tqdm(read(path), total=total, unit=f" {unit}", **_PROGRESS) as rows:
            yield rows


def ask_password() -> str:
    if not sys.stdin.isatty():
        return sys.stdin.readline().rstrip("\r\n")
    password = getpass("Password: ")
    if getpass("Password again: ") != password:
        raise BadValue("The two passwords differ.", "Run the command again.")
    return password


@contextmanager
def progress_bar(label: str, unit: str) -> Iterator[Callable[[int, int], None]]:
    """Call what it gives with how many are done, and out of how many: 0 if that is unknown."""
    with tqdm(desc=label, unit=f" {unit}", **_PROGRESS) as bar:

        def report(done: int, total: int) -> None:
            bar.total = total
            bar.update(done - bar.n)

        yield report
