"""One document from one file or download: text, Markdown, HTML, PDF, DOCX or HWPX."""

import tempfile
from dataclasses import dataclass, field, replace
from email.message import Message
from pathlib import Path, PurePosixPath
from urllib.parse import unquote

from claims.documents import Content
from claims.errors import TooLarge, UnreadableFile
from claims.fact_checks import Review
from claims.limits import MAX_EVIDENCE_CHARACTERS, MAX_MARKUP_BYTES
from claims.readers.encodings import decode_page
from claims.readers.kinds import Kind, kind_of, safe_name
from claims.readers.lines import tidy
from claims.readers.refusals import empty_file, parsing, too_long
from claims.readers.statements import read_text

_SUFFIXES = {
    "text/html": ".html",
    "application/xhtml+xml": ".html",
    "text/plain": ".txt",
    "text/markdown": ".md",
}


@dataclass(frozen=True)
class Reading:
    content: Content
    reviews: list[Review] = field(default_factory=list)
    # Why parts of it were left out: pages that are pictures, or a broken ClaimReview.
    gaps: list[str] = field(default_factory=list)


def read_download(body: bytes, url: str, content_type: str = "") -> Reading:
    """`content_type` is the header as it was sent, with its charset."""
    header = Message()
    header["Content-Type"] = content_type
    name = safe_name(PurePosixPath(unquote(url.partition("?")[0])).name)
    suffix = _SUFFIXES.get(content_type.partition(";")[0].strip().lower(), "")
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, name if name.lower().endswith(suffix) else name + suffix)
        path.write_bytes(body)
        reading = read_document(path, kind_of(path), url, header.get_content_charset(""))
    return replace(reading, content=replace(reading.content, url=url))


def read_document(path: Path, kind: Kind, url: str = "", charset: str = "") -> Reading:
    with parsing(path.name, kind):
        reading = _read(path, kind, url, charset)
    if len(reading.content.text) > MAX_EVIDENCE_CHARACTERS:
        raise too_long(path.name, MAX_EVIDENCE_CHARACTERS)
    if reading.content.text or reading.reviews:
        return reading
    if kind in (Kind.TEXT, Kind.MARKDOWN):
        raise empty_file(path.name)
    raise UnreadableFile(
        f"{path.name} has no text.",
        "If its words are in pictures or drawn by scripts, paste them instead.",
    )


def _read(path: Path, kind: Kind, url: str, charset: str) -> Reading:
    from claims.readers import office, pages, pdf

    match kind:
        case Kind.TEXT:
            return Reading(Content(tidy(read_text(path, MAX_EVIDENCE_CHARACTERS))))
        case Kind.MARKDOWN:
            return Reading(pages.read_markdown(tidy(read_text(path, MAX_EVIDENCE_CHARACTERS))))
        case Kind.HTML:
            return _read_page(path, url, charset)
        case Kind.PDF:
            content, scanned = pdf.read_pdf(path)
            return Reading(content, gaps=[_scanned(scanned)] if scanned else [])
        case Kind.DOCX:
            return Reading(office.read_docx(path))
        case Kind.HWPX:
            return Reading(office.read_hwpx(path))
    raise UnreadableFile(f"{path.name} is {kind}, and not one document.", "Import it as a file.")


def _read_page(path: Path, url: str, charset: str) -> Reading:
    from claims.readers.pages import read_page

    if path.stat().st_size > MAX_MARKUP_BYTES:
        raise TooLarge(
            f"{path.name} is over {MAX_MARKUP_BYTES // 2**20} MB.", "Save its article alone."
        )
    content, found = read_page(decode_page(path.read_bytes(), path.name, charset), url)
    reviews = [each for each in found if isinstance(each, Review)]
    gaps = [str(each) for each in found if not isinstance(each, Review)]
    if gaps and not reviews:
        raise UnreadableFile(
            f"{path.name} is a published fact-check, and so not evidence.", gaps[0]
        )
    return Reading(content, reviews, gaps)


def _scanned(pages: list[int]) -> str:
    listed = ", ".join(map(str, pages[:20])) + (", …" if pages[20:] else "")
    return f"These pages are pictures with no text, and the others were read: {listed}."
