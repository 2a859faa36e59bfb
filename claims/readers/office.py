"""Word's DOCX and Hangul's HWPX. Both are zips of XML, with paragraphs, runs and tables."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from claims.documents import Content
from claims.errors import TooLarge, UnreadableFile
from claims.limits import MAX_MARKUP_BYTES, MAX_UPLOAD_BYTES
from claims.readers.kinds import open_zip
from claims.readers.lines import tidy
from claims.readers.superscripts import raised, without_note_marks

# Deleted text, a second copy of a text box, and what belongs to the page and not the prose.
_PASSED_OVER = {
    *("del", "moveFrom", "Fallback", "pPr", "rt"),  # DOCX
    *("header", "footer", "footNote", "endNote", "hiddenComment", "fieldBegin"),  # HWPX
}
_SIGNS = {
    **dict.fromkeys(["tab", "fwSpace", "nbSpace"], " "),
    **dict.fromkeys(["br", "cr", "lineBreak"], "\n"),
    "noBreakHyphen": "-",
}


def read_docx(path: Path) -> Content:
    import docx

    _require_readable(path)
    with path.open("rb") as file:
        document = docx.Document(file)
    paragraphs = list(_paragraphs(document.element.body))
    opening = next((each for each in document.paragraphs if each.text.strip()), None)
    style = opening.style.name if opening is not None and opening.style is not None else ""
    title = paragraphs[0] if paragraphs and style in ("Title", "Heading 1") else ""
    return Content(text="\n\n".join(paragraphs), title=title[:2000])


def read_hwpx(path: Path) -> Content:
    from hwpx.tools.text_extractor import TextExtractor

    _require_readable(path)
    with TextExtractor(path) as extractor:
        sections = extractor.iter_sections()
        return Content("\n\n".join(text for each in sections for text in _paragraphs(each.element)))


def _require_readable(path: Path) -> None:
    with open_zip(path) as archive:
        parts = {part.filename: part.file_size for part in archive.infolist()}
        markup = sum(size for name, size in parts.items() if name.endswith((".xml", ".rels")))
        if markup > MAX_MARKUP_BYTES or sum(parts.values()) > MAX_UPLOAD_BYTES:
            raise TooLarge(
                f"{path.name} unpacks to over {MAX_MARKUP_BYTES // 2**20} MB of text and markup, "
                f"or to over {MAX_UPLOAD_BYTES // 2**20} MB in all.",
                "Split it into parts.",
            )
        manifest = "META-INF/manifest.xml"
        if manifest in parts and b"encryption-data" in archive.read(manifest):
            raise UnreadableFile(
                f"{path.name} is locked, by a password or as a copy for distribution.",
                "Save an unlocked copy, or print it to PDF.",
            )


def _paragraphs(element: Any) -> Iterator[str]:
    for child in element:
        if _name(child) == "p":
            inner: list[Any] = []
            if text := tidy(without_note_marks("".join(_words(child, inner)))):
                yield text
            yield from _paragraphs(inner)
        elif _name(child) == "tr":
            yield from _row(child)
        elif _name(child) not in _PASSED_OVER:
            yield from _paragraphs(child)


def _words(element: Any, inner: list[Any]) -> Iterator[str]:
    """A paragraph's own words. Tables and text boxes anchored in it are put in `inner`."""
    is_text, is_deleted = _name(element) == "t", False
    if is_text:
        yield element.text or ""
    for child in element:
        name = _name(child)
        if name in ("p", "tbl"):
            inner.append(child)
        elif name in _SIGNS:
            yield _SIGNS[name]
        elif name == "r":
            yield _run(child, inner)
        elif name not in _PASSED_OVER:
            yield from _words(child, inner)
        is_deleted = name == "deleteBegin" or (is_deleted and name != "deleteEnd")
        if is_text and not is_deleted:
            yield child.tail or ""


def _run(run: Any, inner: list[Any]) -> str:
    """A stretch of one format in Word, as it shows."""
    formats = {
        _name(each): next(iter(each.attrib.values()), "on")
        for child in run
        if _name(child) == "rPr"
        for each in child
    }
    if formats.get("vanish") in ("on", "true", "1"):
        return ""
    text = "".join(_words(run, inner))
    return raised(text) if formats.get("vertAlign") == "superscript" else text


def _row(row: Any) -> list[str]:
    """A row of figures reads as one line. A table that only frames prose keeps its paragraphs."""
    cells = [paragraphs for cell in row if (paragraphs := list(_paragraphs(cell)))]
    texts = [text for paragraphs in cells for text in paragraphs]
    return [" | ".join(texts)] if texts and len(texts) == len(cells) else texts


def _name(element: Any) -> str:
    return str(element.tag).rpartition("}")[2]
