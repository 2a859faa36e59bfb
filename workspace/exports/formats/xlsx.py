"""An Excel workbook, sent while it is written. The usual libraries finish the file first."""

from collections.abc import Iterable, Iterator, Sequence
from io import BufferedIOBase
from itertools import product
from string import ascii_uppercase
from typing import Any
from xml.sax.saxutils import escape
from zipfile import ZIP_DEFLATED, ZipFile

from claims.cells import PART, in_parts, looks_like_formula
from workspace.exports.formats.markup import keeping_returns, spelled_out

# A table goes on in another sheet well before Excel's last row, and a plain zip entry's last byte.
_SHEET_ROWS = 1_000_000
_SHEET_BYTES = 2**30
_WIDEST = 60
_COLUMNS = ["".join(letters) for letters in product(["", *ascii_uppercase], ascii_uppercase)]
_PLAIN, _HEADING, _QUOTED = range(3)  # The cell formats in _STYLES.

_PROLOGUE = '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n'
_SCHEMAS = "http://schemas.openxmlformats.org"
_MAIN = f"{_SCHEMAS}/spreadsheetml/2006/main"
_RELATIONS = f"{_SCHEMAS}/officeDocument/2006/relationships"
_TYPES = "application/vnd.openxmlformats-officedocument.spreadsheetml"
_CONTENT_TYPES = (
    f'<Types xmlns="{_SCHEMAS}/package/2006/content-types">'
    '<Default Extension="rels"'
    ' ContentType="application/vnd.openxmlformats-package.relationships+xml"/>'
    f'<Default Extension="xml" ContentType="{_TYPES}.worksheet+xml"/>'
    f'<Override PartName="/xl/workbook.xml" ContentType="{_TYPES}.sheet.main+xml"/>'
    f'<Override PartName="/xl/styles.xml" ContentType="{_TYPES}.styles+xml"/></Types>'
)
_FONT = '<sz val="11"/><name val="Calibri"/>'
_FORMAT = 'numFmtId="0" fillId="0" borderId="0"'
_STYLES = (
    f'<styleSheet xmlns="{_MAIN}">'
    f'<fonts count="2"><font>{_FONT}</font><font><b/>{_FONT}</font></fonts>'
    '<fills count="2"><fill><patternFill patternType="none"/></fill>'
    '<fill><patternFill patternType="gray125"/></fill></fills>'
    '<borders count="1"><border><left/><right/><top/><bottom/><diagonal/></border></borders>'
    f'<cellStyleXfs count="1"><xf {_FORMAT} fontId="0"/></cellStyleXfs>'
    f'<cellXfs count="3"><xf {_FORMAT} fontId="0" xfId="0"/>'
    f'<xf {_FORMAT} fontId="1" xfId="0" applyFont="1"/>'
    f'<xf {_FORMAT} fontId="0" xfId="0" quotePrefix="1"/></cellXfs>'
    '<cellStyles count="1"><cellStyle name="Normal" xfId="0" builtinId="0"/></cellStyles>'
    "</styleSheet>"
)


class _Pipe(BufferedIOBase):
    """It cannot seek, so ZipFile never goes back to what has been sent."""

    def __init__(self) -> None:
        self.waiting = b""

    def write(self, chunk: Any) -> int:
        self.waiting += chunk
        return len(chunk)

    def drain(self) -> Iterator[bytes]:
        if chunk := self.waiting:
            self.waiting = b""
            yield chunk


def xlsx_file(
    name: str, columns: Sequence[str], batches: Iterable[Iterable[Sequence[object]]]
) -> Iterator[bytes]:
    pipe, rows, sheets = _Pipe(), (row for batch in batches for row in batch), 0
    with ZipFile(pipe, "w", ZIP_DEFLATED) as archive:
        archive.writestr("[Content_Types].xml", _PROLOGUE + _CONTENT_TYPES)
        archive.writestr("_rels/.rels", _relations([("officeDocument", "xl/workbook.xml")]))
        archive.writestr("xl/styles.xml", _PROLOGUE + _STYLES)
        yield from pipe.drain()
        row = next(rows, None)
        while row is not None or not sheets:
            sheets += 1
            with archive.open(f"xl/worksheets/sheet{sheets}.xml", "w") as sheet:
                line, size = 1, sheet.write(_opening(columns, row or columns))
                while row is not None and line < _SHEET_ROWS and size < _SHEET_BYTES:
                    for cells in in_parts(row):
                        line += 1
                        size += sheet.write(keeping_returns(_row(line, cells)))
                    yield from pipe.drain()
                    row = next(rows, None)
                sheet.write(b"</sheetData></worksheet>")
        parts = [("worksheet", f"worksheets/sheet{n}.xml") for n in range(1, sheets + 1)]
        archive.writestr("xl/workbook.xml", _workbook(name, sheets))
        archive.writestr(
            "xl/_rels/workbook.xml.rels", _relations([*parts, ("styles", "styles.xml")])
        )
    yield from pipe.drain()


def _opening(columns: Sequence[str], sample: Sequence[object]) -> bytes:
    """The heading stays in view, and each column is about as wide as its first cell."""
    widths = "".join(
        f'<col min="{n}" max="{n}" width="{min(max(map(len, texts)) + 3, _WIDEST)}"'
        ' customWidth="1"/>'
        for n, texts in enumerate(zip(columns, map(str, sample), strict=True), start=1)
    )
    return (
        f'{_PROLOGUE}<worksheet xmlns="{_MAIN}"><sheetViews><sheetView workbookViewId="0">'
        '<pane ySplit="1" topLeftCell="A2" activePane="bottomLeft" state="frozen"/>'
        f"</sheetView></sheetViews><cols>{widths}</cols><sheetData>{_row(1, [*columns, PART])}"
    ).encode()


def _row(line: int, values: Sequence[object]) -> str:
    cells = (
        _cell(f"{column}{line}", value, _HEADING if line == 1 else _PLAIN)
        for column, value in zip(_COLUMNS, values, strict=False)
        if value not in (None, "")
    )
    return f'<row r="{line}">{"".join(cells)}</row>'


def _cell(place: str, value: object, style: int) -> str:
    if isinstance(value, bool):
        return f'<c r="{place}" t="b"><v>{value:d}</v></c>'
    if isinstance(value, int | float):
        return f'<c r="{place}"><v>{value}</v></c>'
    # A string is never run. Marked as quoted, it stays one when somebody edits the cell.
    style = _QUOTED if looks_like_formula(str(value)) else style
    text = f'<t xml:space="preserve">{escape(spelled_out(str(value)))}</t>'
    return f'<c r="{place}" s="{style}" t="inlineStr"><is>{text}</is></c>'


def _workbook(name: str, count: int) -> str:
    sheets = "".join(
        f'<sheet name="{name if n == 1 else f"{name} {n}"}" sheetId="{n}" r:id="rId{n}"/>'
        for n in range(1, count + 1)
    )
    return (
        f'{_PROLOGUE}<workbook xmlns="{_MAIN}" xmlns:r="{_RELATIONS}">'
        f"<bookViews><workbookView/></bookViews><sheets>{sheets}</sheets></workbook>"
    )


def _relations(parts: Iterable[tuple[str, str]]) -> str:
    relations = "".join(
        f'<Relationship Id="rId{n}" Type="{_RELATIONS}/{kind}" Target="{target}"/>'
        for n, (kind, target) in enumerate(parts, start=1)
    )
    namespace = f"{_SCHEMAS}/package/2006/relationships"
    return f'{_PROLOGUE}<Relationships xmlns="{namespace}">{relations}</Relationships>'
