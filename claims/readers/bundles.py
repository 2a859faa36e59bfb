"""The files inside folders, zips and gzips, on disk one at a time."""

import gzip
import lzma
import re
import tempfile
import zipfile
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import IO

from claims.errors import Problem, TooLarge, UnreadableFile
from claims.limits import MAX_FILES, MAX_ZIP_DEPTH
from claims.readers.encodings import encoding_of
from claims.readers.kinds import Kind, kind_of, open_zip, safe_name
from claims.readers.lines import GZIP_MAGIC, tidy
from claims.readers.refusals import damaged_file, reading, require_unpackable, too_many_files

# What systems and editors leave beside people's files.
_LITTER = re.compile(r"(?i)(^|/)(\.[^./]|~\$|__MACOSX/|thumbs\.db$|desktop\.ini$)")
_IS_LOCKED, _NAMED_IN_UTF8 = 0x1, 0x800


@dataclass(frozen=True)
class Given:
    """A file as it is handed in. It is on disk already, or else a function opens it."""

    name: str
    size: int
    place: Path | Callable[[], IO[bytes]]


@dataclass(frozen=True)
class Unpacked:
    name: str
    # On disk until the next file is asked for. A file that cannot be opened has its problem.
    found: tuple[Path, Kind] | Problem
    # Its stretch of all that was given, between 0 and 1.
    start: float
    end: float


@dataclass
class _Allowance:
    """One for all that a file holds, so that zips in zips cannot multiply it."""

    file: Given
    size: int = 0
    files: int = 0

    def spend(self, size: int, files: int = 0) -> None:
        self.size, self.files = self.size + size, self.files + files
        require_unpackable(self.file.name, self.file.size, self.size)
        if self.files > MAX_FILES:
            raise too_many_files(self.file.name)


def files_at(path: Path) -> list[Given]:
    with reading(path):
        if not path.is_dir():
            return [Given(tidy(path.name), path.stat().st_size, path)]
        files = []
        for file in filter(Path.is_file, path.rglob("*")):
            name = tidy(file.relative_to(path).as_posix())
            if not _LITTER.search(name):
                files.append(Given(name, file.stat().st_size, file))
            if len(files) > MAX_FILES:
                raise too_many_files(path.name)
    if not files:
        raise UnreadableFile(f"The folder {path.name} has no files.", "Check the path.")
    return sorted(files, key=lambda file: file.name)


def unpack(files: Sequence[Given]) -> Iterator[Unpacked]:
    for file, start, end in _stretches(_without_litter(files) if files[1:] else files, 0, 1):
        yield from _unpack(file, start, end, _Allowance(file), depth=0)


def _unpack(
    file: Given, start: float, end: float, allowance: _Allowance, depth: int
) -> Iterator[Unpacked]:
    try:
        with _on_disk(file, allowance) as path:
            if (kind := kind_of(path)) is not Kind.ZIP:
                yield Unpacked(file.name, (path, kind), start, end)
                return
            if depth == MAX_ZIP_DEPTH:
                raise TooLarge(f"{path.name} is {depth} zips deep.", "Unpack it first.")
            with open_zip(path) as archive:
                members = _members(archive, file.name)
                allowance.spend(sum(member.size for member in members), len(members))
                for stretch in _stretches(members, start, end):
                    yield from _unpack(*stretch, allowance, depth + 1)
    except Problem as problem:
        yield Unpacked(file.name, problem, start, end)


@contextmanager
def _on_disk(file: Given, allowance: _Allowance) -> Iterator[Path]:
    """Under the end of its own name, and never at the path that a zip names."""
    with tempfile.TemporaryDirectory() as folder:
        copy = Path(folder, safe_name(re.sub(r"(?i)\.gz$", "", file.name)))
        place = file.place
        try:
            with reading(copy), place.open("rb") if isinstance(place, Path) else place() as source:
                is_gzipped = source.read(2) == GZIP_MAGIC
                source.seek(0)
                if isinstance(place, Path) and place.name == copy.name and not is_gzipped:
                    copy = place
                elif is_gzipped:
                    _copy(gzip.GzipFile(fileobj=source).read, copy, allowance.spend)
                else:
                    _copy(source.read, copy, lambda size: None)
        except (zipfile.BadZipFile, lzma.LZMAError, NotImplementedError) as error:
            raise damaged_file(copy.name, "part of a zip") from error
        yield copy


def _copy(read: Callable[[int], bytes], path: Path, count: Callable[[int], None]) -> None:
    with path.open("wb") as file:
        while chunk := read(2**20):
            count(len(chunk))
            file.write(chunk)


def _members(archive: zipfile.ZipFile, name: str) -> list[Given]:
    inside = [member for member in archive.infolist() if not member.filename.endswith(("/", "\\"))]
    if any(member.flag_bits & _IS_LOCKED for member in inside):
        raise UnreadableFile(f"{name} is locked with a password.", "Unpack it first.")
    members = _without_litter(
        [
            Given(f"{name}/{_name(each)}", each.file_size, partial(archive.open, each))
            for each in inside
        ]
    )
    if not members:
        raise UnreadableFile(f"{name} has no files.", "Check what it holds.")
    return sorted(members, key=lambda member: member.name)


def _name(member: zipfile.ZipInfo) -> str:
    """Windows writes names in the system's code page and macOS in UTF-8, and neither says so."""
    name = member.filename
    if not (member.flag_bits & _NAMED_IN_UTF8 or name.isascii()):
        with suppress(UnicodeError, UnreadableFile):
            raw = name.encode("cp437")
            if (encoding := encoding_of(raw, name)) in ("utf_8_sig", "cp949"):
                name = raw.decode(encoding)
    return tidy(name).replace("\\", "/")


def _without_litter(files: Sequence[Given]) -> list[Given]:
    # A browser saves a page's pictures, scripts and adverts in a folder named after it.
    pages = {re.sub(r"\.html?$", "", file.name) for file in files if ".htm" in file.name[-5:]}
    return [
        file
        for file in files
        if not (_LITTER.search(file.name) or file.name.partition("_files/")[0] in pages)
    ]


def _stretches(
    files: Sequence[Given], start: float, end: float
) -> Iterator[tuple[Given, float, float]]:
    unit = (end - start) / max(sum(file.size + 1 for file in files), 1)
    for file in files:
        yield file, start, (start := start + unit * (file.size + 1))
