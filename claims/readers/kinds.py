"""What a file is. Its first bytes are believed before its name."""

import re
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from enum import StrEnum
from pathlib import Path

from claims.errors import Problem, UnreadableFile
from claims.limits import MAX_FILES
from claims.readers.lines import open_text
from claims.readers.refusals import (
    damaged_file,
    empty_file,
    reading,
    require_unpackable,
    too_many_files,
)


class Kind(StrEnum):
    TEXT = "text"
    MARKDOWN = "Markdown"
    HTML = "HTML"
    PDF = "PDF"
    DOCX = "DOCX"
    HWPX = "HWPX"
    CSV = "CSV"
    XLSX = "xlsx"
    JSON = "JSON"
    ZIP = "zip"


_BY_SUFFIX = {
    **dict.fromkeys(["", ".txt", ".text"], Kind.TEXT),
    **dict.fromkeys([".md", ".markdown"], Kind.MARKDOWN),
    **dict.fromkeys([".html", ".htm", ".xhtml"], Kind.HTML),
    **dict.fromkeys([".csv", ".tsv", ".tab"], Kind.CSV),
    **dict.fromkeys([".json", ".jsonl", ".ndjson", ".jsonld"], Kind.JSON),
}
_BY_PART = {
    "word/document.xml": Kind.DOCX,
    "word/document2.xml": Kind.DOCX,
    "xl/workbook.xml": Kind.XLSX,
    "Contents/content.hpf": Kind.HWPX,
}
# Office's container before 2007. It still wraps any Office file that has a password.
_OLD_MAGIC = (b"\xd0\xcf\x11\xe0", b"HWP Document File")
_SUCCESSORS = {".hwp": "HWPX", ".doc": "DOCX", ".xls": "xlsx"}
_OPENS_A_PAGE = re.compile(r"\s*(<\?xml[^>]*>\s*)?<(!doctype html|html|script)\b", re.IGNORECASE)
_OPENS_JSON = re.compile(r'\s*(\[\s*)?\{\s*"')


def kind_of(path: Path, otherwise: Kind | None = None) -> Kind:
    """`otherwise` is for text whose name says nothing."""
    with reading(path), path.open("rb") as file:
        head = file.read(1024)
    suffix = Path(path.name.lower().removesuffix(".gz")).suffix
    if not head:
        raise empty_file(path.name)
    if head.startswith(b"%PDF-") or (suffix == ".pdf" and b"%PDF-" in head):
        return Kind.PDF
    if head.startswith((b"PK\3\4", b"PK\5\6")):
        return _kind_of_zip(path)
    if head.startswith(_OLD_MAGIC):
        raise _too_old(path.name, suffix)
    if suffix in (".pdf", ".docx", ".hwpx", ".xlsx", ".zip"):
        raise damaged_file(path.name, suffix[1:].upper())
    return _kind_of_text(path, _BY_SUFFIX.get(suffix, otherwise))


@contextmanager
def open_zip(path: Path) -> Iterator[zipfile.ZipFile]:
    """The sizes that a zip states can be trusted: reading stops at them."""
    try:
        archive = zipfile.ZipFile(path)
    except (zipfile.BadZipFile, NotImplementedError, ValueError, OSError, zlib.error) as error:
        raise damaged_file(path.name, path.suffix[1:].upper() or "ZIP") from error
    with archive:
        if len(archive.infolist()) > MAX_FILES:
            raise too_many_files(path.name)
        unpacked = sum(member.file_size for member in archive.infolist())
        require_unpackable(path.name, path.stat().st_size, unpacked)
        yield archive


def safe_name(name: str) -> str:
    """The end of the name, as one that any disk takes. Messages quote it, and its suffix counts."""
    last = re.sub(r'[\0-\x1f<>:"|?*\\]', "_", name.rpartition("/")[2])
    return last.encode(errors="replace")[-200:].decode(errors="ignore").strip(". ") or "file"


def _kind_of_zip(path: Path) -> Kind:
    with open_zip(path) as archive:
        names = set(archive.namelist())
    kind = next((kind for part, kind in _BY_PART.items() if part in names), Kind.ZIP)
    if kind is Kind.ZIP and names & {"[Content_Types].xml", "mimetype"}:  # Slides, or an e-book.
        raise _unknown(path.name)
    return kind


def _kind_of_text(path: Path, named: Kind | None) -> Kind:
    if named not in (None, Kind.TEXT):
        return named
    try:
        with open_text(path) as text:
            opening = text.read(1024)
    except UnreadableFile:
        if named:
            raise
        opening = ""
    if _OPENS_JSON.match(opening):
        return Kind.JSON
    if _OPENS_A_PAGE.match(opening):
        return Kind.HTML
    if named is None:
        raise _unknown(path.name)
    return named


def _too_old(name: str, suffix: str) -> Problem:
    if suffix in _SUCCESSORS:
        return UnreadableFile(
            f"{name} is in the old {suffix} format, which cannot be read.",
            f"Open it and save it as {_SUCCESSORS[suffix]}.",
        )
    return UnreadableFile(
        f"{name} is locked with a password, or is in an old Office or Hangul format.",
        "Open it and save it as DOCX, HWPX or xlsx, with no password.",
    )


def _unknown(name: str) -> Problem:
    return UnreadableFile(
        f"{name} is not a kind of file that can be imported.",
        "Save it as text, Markdown, HTML, PDF, DOCX, HWPX, CSV, xlsx or JSON.",
    )
