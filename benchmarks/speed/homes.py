"""The two desks that are measured. Each is built once, and every run works on a copy."""

import hashlib
import json
import os
import shutil
import sys
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from benchmarks.datasets import WORK_FOLDER, data_folder
from benchmarks.imports import run
from benchmarks.speed.texts import SET

_FOLDER = WORK_FOLDER / "speed"


def manage(home: Path, *arguments: object) -> tuple[str, float, int]:
    """What the command printed, the seconds that it took, and its peak memory in MB."""
    return run(home, "-m", "workspace", *arguments)


def inside(home: Path, function: str) -> Any:
    """What a function of `benchmarks.speed.inside` returns, in a fresh process on that home."""
    module, name = function.split(".")
    call = f"from benchmarks.speed.inside.{module} import {name}; print(json.dumps({name}()))"
    return json.loads(run(home, "-c", f"import django, json; django.setup(); {call}")[0])


def small_home() -> Path:
    """The set's corpus, and one article that has been checked."""

    def build(home: Path) -> None:
        manage(home, "migrate")
        manage(home, "import_corpus", data_folder() / SET / "corpus.jsonl.gz")
        inside(home, "people.work_on_an_article")

    return _built("small", _schema(), build)


@contextmanager
def small_desk() -> Iterator[Path]:
    with _copy(small_home(), small_home()) as home:
        yield home


@contextmanager
def large_desk() -> Iterator[Path]:
    """The index takes longest, and is kept apart so that a new migration does not cost it."""

    def growing(function: str) -> Callable[[Path], None]:
        def build(home: Path) -> None:
            shutil.copytree(small_home(), home)
            inside(home, function)

        return build

    index = _built("index", "1", growing("filling.fill_index"))
    with _copy(_built("large", _schema(), growing("filling.fill_database")), index) as home:
        yield home


def _built(name: str, version: str, build: Callable[[Path], None]) -> Path:
    home = _FOLDER / name
    stamp = home.with_suffix(".version")
    if not (home.exists() and stamp.exists() and stamp.read_text() == version):
        print(f"Building {home}, which takes a few minutes and is kept.", file=sys.stderr)
        stamp.unlink(missing_ok=True)
        shutil.rmtree(home, ignore_errors=True)
        build(home)
        stamp.write_text(version)
    return home


@contextmanager
def _copy(database: Path, index: Path) -> Iterator[Path]:
    with tempfile.TemporaryDirectory(dir=_FOLDER) as folder:
        home = Path(folder, "home")
        shutil.copytree(database, home, ignore=shutil.ignore_patterns("index"))
        # The index never changes a file, so links will do.
        shutil.copytree(index / "index", home / "index", copy_function=os.link)
        os.sync()  # Or the first commit would wait for the whole copy to reach the disk.
        yield home


def _schema() -> str:
    root = Path(__file__).parents[2]
    packages = (root / name for name in ("claims", "evidence", "causal", "workspace"))
    files = sorted(file for package in packages for file in package.glob("**/migrations/*.py"))
    return hashlib.sha256(b"".join(file.read_bytes() for file in files)).hexdigest()
