"""A PDF's lines, with where each stands on its page."""

import re
import threading
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

import pypdfium2 as pdfium
from pypdfium2 import raw

from claims.documents import Content
from claims.errors import TooLarge, UnreadableFile
from claims.limits import MAX_EVIDENCE_CHARACTERS, MAX_PAGES
from claims.readers.refusals import too_long
from claims.readers.typeset import Line, reflow

_one_at_a_time = threading.Lock()  # PDFium is not thread-safe, even across documents.
# PDFium drops the break after a hyphen, and spells that hyphen with one of these codes.
_HYPHENS = "\x02\ufffe"
_LINE = re.compile(rf"[^\s\0][^\r\n{_HYPHENS}]*[{_HYPHENS}]?")
_MAY_BE_A_NOTE_MARK = re.compile(r"(?<=[.,;:”’\")%가-힣a-z])\d{1,3}\)?(?![\w.,]\d)")
_LIGATURES = str.maketrans({"ﬀ": "ff", "ﬁ": "fi", "ﬂ": "fl", "ﬃ": "ffi", "ﬄ": "ffl"})
_UNMAPPED = re.compile("[\x00-\x08\x0e-\x1f\ue000-\uf8ff\ufffd]")


def read_pdf(path: Path) -> tuple[Content, list[int]]:
    """The text, and the numbers of any pages that are only pictures."""
    lines: list[Line] = []
    scanned, characters = [], 0
    with _one_at_a_time, closing(_open(path)) as document:
        if len(document) > MAX_PAGES:
            raise TooLarge(f"{path.name} has over {MAX_PAGES:,} pages.", "Split it into parts.")
        for number in range(1, len(document) + 1):
            with closing(document[number - 1]) as page:
                on_page = list(_lines(page, number, path.name))
                length = sum(len(line.text) for line in on_page)
                if length < 20 and any(page.get_objects([raw.FPDF_PAGEOBJ_IMAGE])):
                    scanned.append(number)
            lines += on_page
            if (characters := characters + length) > MAX_EVIDENCE_CHARACTERS:
                raise too_long(path.name, MAX_EVIDENCE_CHARACTERS)
    title, text = reflow(lines)
    if len(_UNMAPPED.findall(text)) * 4 >= len(text) or not any(map(str.isalpha, text)):
        raise UnreadableFile(
            f"{path.name} has no text: it is scanned, or its letters are only shapes.",
            "Run text recognition (OCR) on it, and import the result.",
        )
    return Content(_UNMAPPED.sub("", text), _UNMAPPED.sub("", title)[:2000]), scanned


def _open(path: Path) -> pdfium.PdfDocument:
    try:
        return pdfium.PdfDocument(path)
    except pdfium.PdfiumError as error:
        if error.err_code not in (raw.FPDF_ERR_PASSWORD, raw.FPDF_ERR_SECURITY):
            raise
        raise UnreadableFile(
            f"{path.name} is encrypted.", "Open it with its password, and save a copy without one."
        ) from error


def _lines(page: pdfium.PdfPage, number: int, name: str) -> Iterator[Line]:
    _, bottom, _, top = page.get_bbox()
    with closing(page.get_textpage()) as letters:
        if letters.count_chars() > MAX_EVIDENCE_CHARACTERS:
            raise too_long(name, MAX_EVIDENCE_CHARACTERS)
        # A letter at a time, since the text that PDFium gives whole is not indexed like its boxes.
        codes = (raw.FPDFText_GetUnicode(letters, at) for at in range(letters.count_chars()))
        text = "".join(chr(code) if code < 0x110000 else "\ufffd" for code in codes)
        for found in _LINE.finditer(text):
            inked = [at for at in range(*found.span()) if not text[at].isspace()]
            boxes = [letters.get_charbox(at, loose=True) for at in inked[:: len(inked) // 5 + 1]]
            _, foot, _, head = sorted(boxes, key=lambda box: box[3] - box[1])[len(boxes) // 2]
            yield Line(
                text=_spelled(letters, text, found, foot, head),
                page=number,
                left=boxes[0][0],
                right=letters.get_charbox(inked[-1], loose=True)[2],
                top=top - head,
                size=head - foot,
                page_height=top - bottom,
            )


def _spelled(
    letters: pdfium.PdfTextPage, text: str, line: re.Match[str], foot: float, head: float
) -> str:
    """Without its footnote marks, which would turn "in 2019.¹" into the number 2019.1."""

    def unless_raised(mark: re.Match[str]) -> str:
        at = line.start() + mark.start()
        is_raised = letters.get_charbox(at, loose=True)[1] > foot + 0.2 * (head - foot)
        is_power = re.search(r"(?<![a-zA-Z])[ck]?m$", text[max(at - 3, 0) : at])
        return "" if is_raised and not is_power else mark[0]

    spelled = _MAY_BE_A_NOTE_MARK.sub(unless_raised, line[0]).translate(_LIGATURES)
    whole = spelled.encode("utf-16", "surrogatepass").decode("utf-16", "ignore")
    return re.sub(f"[{_HYPHENS}]", "-", whole)
