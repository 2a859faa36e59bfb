"""A whole desk in one zip file: its rows, its uploads and its keys."""

import shutil
import zlib
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Literal
from zipfile import ZIP_DEFLATED, BadZipFile, ZipFile

from django.conf import settings
from django.core.files import File
from django.core.files.storage import default_storage
from django.db import DEFAULT_DB_ALIAS
from pydantic import BaseModel, ValidationError

from claims.errors import UnreadableFile
from workspace.audit.models import Action
from workspace.keys import replace_key
from workspace.operations.actions import (
    discard_indexes,
    record_upkeep,
    require_empty_desk,
    settle_in,
)
from workspace.operations.files import new_file
from workspace.operations.rows import Schema, Table, dump, load, one_moment

_MANIFEST, _UPLOADS = "manifest.json", "uploads/"
_KEYS = {"secret": "SECRET_KEY", "audit": "AUDIT_KEY"}


class Manifest(BaseModel):
    format: Literal[1] = 1
    migrations: list[tuple[str, str]]
    keys: dict[str, str]


@dataclass(frozen=True)
class Contents:
    rows: int
    files: int


def back_up(path: Path) -> Contents:
    with new_file(path) as file, ZipFile(file, "w", ZIP_DEFLATED, compresslevel=1) as archive:
        record_upkeep(Action.BACKED_UP, file=path.name)
        # Uploads come second, so that every row's file has arrived by then.
        return Contents(_write_rows(archive), _write_uploads(archive))


def restore(path: Path) -> Contents:
    """The rows come last and together, so a restore that fails can simply be run again."""
    require_empty_desk()
    with _opened(path) as archive:
        manifest = Manifest.model_validate_json(archive.read(_MANIFEST))
        schema = Schema.at(manifest.migrations)
        uploads = [name for name in archive.namelist() if name.startswith(_UPLOADS)]
        for name in uploads:
            default_storage.delete(name.removeprefix(_UPLOADS))
            with archive.open(name) as file:
                default_storage.save(name.removeprefix(_UPLOADS), File(file))
        for name, setting in _KEYS.items():
            replace_key(name, manifest.keys[name])
            setattr(settings, setting, manifest.keys[name])
        counts = load(schema, lambda table: archive.open(_entry(table)))
    settle_in(Action.RESTORED, file=path.name)
    discard_indexes()
    return Contents(sum(counts.values()), len(uploads))


def _write_rows(archive: ZipFile) -> int:
    count = 0
    with one_moment():
        schema = Schema.of(DEFAULT_DB_ALIAS)
        for table in schema.tables:
            with archive.open(_entry(table), "w", force_zip64=True) as file:
                for line in dump(table, DEFAULT_DB_ALIAS):
                    file.write(line)
                    count += 1
    keys = {name: getattr(settings, setting) for name, setting in _KEYS.items()}
    archive.writestr(_MANIFEST, Manifest(migrations=schema.migrations, keys=keys).model_dump_json())
    return count


def _write_uploads(archive: ZipFile) -> int:
    count = 0
    for name in _uploads(""):
        with (
            suppress(FileNotFoundError),  # It was removed while the backup ran.
            default_storage.open(name) as upload,
            archive.open(_UPLOADS + name, "w", force_zip64=True) as file,
        ):
            shutil.copyfileobj(upload, file)
            count += 1
    return count


def _uploads(folder: str) -> Iterator[str]:
    with suppress(FileNotFoundError):
        folders, files = default_storage.listdir(folder)
        yield from (folder + name for name in files)
        for name in folders:
            yield from _uploads(f"{folder}{name}/")


def _opened(path: Path) -> ZipFile:
    """Read through once, so that a damaged file changes nothing."""
    try:
        with ZipFile(path) as archive:
            Manifest.model_validate_json(archive.read(_MANIFEST))
            if archive.testzip() is None:
                return ZipFile(path)
    except OSError as error:
        cause = f"{path} cannot be read: {error.strerror}."
        raise UnreadableFile(cause, "Check the path.") from error
    except (BadZipFile, EOFError, KeyError, ValidationError, zlib.error):
        pass
    raise UnreadableFile(
        f"{path.name} is not a whole backup that this version can read.", "Use another copy."
    )


def _entry(table: Table) -> str:
    return f"tables/{table._meta.db_table}.jsonl"
