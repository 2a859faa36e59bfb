"""The cells of an xlsx workbook, as text, a row at a time."""

import re
import sqlite3
import warnings
from collections.abc import Iterator
from contextlib import closing, contextmanager
from datetime import datetime, time
from pathlib import Path
from typing import Any

from openpyxl.cell.text import Text
from openpyxl.reader.excel import ExcelReader
from openpyxl.utils.escape import unescape
from openpyxl.xml.constants import SHARED_STRINGS, SHEET_MAIN_NS
from openpyxl.xml.functions import iterparse

from claims.readers.kinds import Kind
from claims.readers.refusals import parsing, require_few_rows

_FORMAT_LITERAL = re.compile(r'"[^"]*"|\[[^\]]*\]|\\.')

# It warns of styles and extensions that it would lose on saving, and nothing is saved here.
warnings.filterwarnings("ignore", module="openpyxl")


class _StringsOnDisk:
    """A workbook keeps all of its text in one list, which openpyxl would hold in memory."""

    def __init__(self) -> None:
        self.store = sqlite3.connect("")
        self.store.execute("CREATE TABLE strings (text)")

    def __getitem__(self, index: int) -> str:
        found = self.store.execute("SELECT text FROM strings WHERE rowid = ?", [index + 1])
        return str(found.fetchone()[0])


class _Reader(ExcelReader):
    def read_strings(self) -> None:
        if (part := self.package.find(SHARED_STRINGS)) is None:
            return
        with self.archive.open(part.PartName[1:]) as source:
            events = iterparse(source, events=("start", "end"))
            _, root = next(events)
            for event, node in events:
                if event == "end" and node.tag == f"{{{SHEET_MAIN_NS}}}si":
                    text = Text.from_tree(node).content
                    self.shared_strings.store.execute("INSERT INTO strings VALUES (?)", [text])
                    root.clear()


@contextmanager
def open_sheets(path: Path) -> Iterator[dict[str, Iterator[list[str]]]]:
    """The rows of each visible sheet, by its name. Empty rows are there too, so numbers hold."""
    strings = _StringsOnDisk()
    with path.open("rb") as file, closing(strings.store):
        with parsing(path.name, Kind.XLSX):
            reader = _Reader(file, read_only=True, data_only=True, keep_links=False)
            reader.shared_strings = strings
            reader.read()
        visible = [sheet for sheet in reader.wb.worksheets if sheet.sheet_state == "visible"]
        yield {sheet.title: _rows(sheet, path.name) for sheet in visible}


def _rows(sheet: Any, name: str) -> Iterator[list[str]]:
    require_few_rows(name, range(sheet.max_row or 0))
    sheet.reset_dimensions()  # Many programs state too few.
    with parsing(name, Kind.XLSX):
        for cells in sheet.iter_rows():
            yield [_text(cell) for cell in cells]


def _text(cell: Any) -> str:
    value = cell.value
    if value is None or cell.data_type == "e":
        return ""
    if isinstance(value, datetime):
        return _date(value, _FORMAT_LITERAL.sub("", cell.number_format).lower())
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    return str(unescape(value)) if isinstance(value, str) else str(value)


def _date(moment: datetime, shown_as: str) -> str:
    if moment.time() != time.min or "h" in shown_as:
        return moment.isoformat(timespec="seconds")
    # Excel stores "March 2024" as 1 March, and only its format remembers.
    is_month = moment.day == 1 and "y" in shown_as and "d" not in shown_as
    return moment.date().isoformat()[: 7 if is_month else 10]
