"""CSV, TSV and xlsx as people save them, read to a header and numbered rows."""

import csv
from collections import deque
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from itertools import chain, islice, zip_longest
from pathlib import Path

from claims.cells import PART, restored
from claims.errors import TooLarge, UnreadableFile
from claims.limits import MAX_COLUMNS, MAX_LINE_CHARACTERS, MAX_ROWS
from claims.readers.headers import IsName, column_names, count_known, header_index, width_of
from claims.readers.kinds import Kind, kind_of
from claims.readers.lines import Refusal, Row, read_lines, tidy
from claims.readers.refusals import empty_file, require_few_rows, too_many_rows

_Record = tuple[int, list[str]]  # A row's number, and its cells.

_DELIMITERS = ",;\t|"
_SAMPLE_ROWS = 50
_LINES_IN_A_ROW = 100_000
_UNCLOSED = ["\0"]  # Stands for a row whose quotes are broken. No text file holds it.

csv.field_size_limit(MAX_LINE_CHARACTERS)


@dataclass(frozen=True)
class Table:
    sheet: str  # Empty for a CSV.
    header: list[str]
    # To be read once. A row is numbered as a spreadsheet shows it, and has text for every column.
    rows: Iterator[Row | Refusal]


@contextmanager
def open_table(path: Path, is_name: IsName) -> Iterator[Table]:
    """The file's table: in a workbook, the sheet with the most columns that `is_name` knows."""
    with open_tables(path, is_name) as tables:
        yield max(tables, key=lambda table: count_known(table.header, is_name))


@contextmanager
def open_tables(path: Path, is_name: IsName) -> Iterator[list[Table]]:
    """A table for each sheet with something in it. `is_name` helps to find the header."""
    with _open_records(path, is_name) as sheets:
        found = (_table(path.name, sheet, records, is_name) for sheet, records in sheets.items())
        if not (tables := [table for table in found if table]):
            raise empty_file(path.name)
        yield tables


@contextmanager
def _open_records(path: Path, is_name: IsName) -> Iterator[dict[str, Iterator[_Record]]]:
    if kind_of(path, otherwise=Kind.CSV) is not Kind.XLSX:
        lines = list(islice(filter(str.strip, read_lines(path)), 4 * _SAMPLE_ROWS))
        is_ours = bool(lines) and lines[0].rstrip('"\r\n').endswith(PART)
        delimiter = _delimiter(lines, is_name)
        with suppress(csv.Error):  # Broken quotes are reported by row, below.
            records = csv.reader(read_lines(path), delimiter=delimiter, skipinitialspace=True)
            require_few_rows(path.name, (cells for cells in records if any(cells)))
        rows = _csv_rows(read_lines(path), delimiter, padded=not is_ours)
        yield {"": _records(rows, is_csv=True)}
        return
    from claims.readers.workbooks import open_sheets

    with open_sheets(path) as sheets:
        yield {sheet: _records(rows, is_csv=False) for sheet, rows in sheets.items()}


def _delimiter(lines: list[str], is_name: IsName) -> str:
    """The one that gives a header which is known, and rows which are as wide as it."""

    def fit(delimiter: str) -> tuple[int, bool, float, int]:
        records = _records(_csv_rows(lines, delimiter, padded=True), is_csv=True)
        rows = [cells for _, cells in records]
        header, *below = rows[header_index(rows, is_name) or 0 :] or [[]]
        even = sum(len(cells) == len(header) for cells in below) / len(below) if below else 1
        return count_known(header, is_name), len(header) > 1 and even > 0.3, even, len(header)

    return max(_DELIMITERS, key=fit)


def _csv_rows(lines: Iterable[str], delimiter: str, *, padded: bool) -> Iterator[list[str]]:
    """A quote that is never closed costs its own row, and not the rows that it would swallow."""
    lines = iter(lines)
    taken: list[str] = []
    again: deque[str] = deque()
    wasted = 0

    def take() -> str:
        if len(taken) > _LINES_IN_A_ROW:
            raise csv.Error
        taken.append(again.popleft() if again else next(lines, ""))
        return taken[-1]

    while True:
        taken.clear()
        reader = csv.reader(
            iter(take, ""), delimiter=delimiter, strict=True, skipinitialspace=padded
        )
        try:
            yield next(reader)
        except StopIteration:
            return
        except csv.Error:
            if (wasted := wasted + len(taken) - 1) > 10 * _LINES_IN_A_ROW:
                raise UnreadableFile(
                    "The table has too many quotes that are never closed.",
                    "Open it in a spreadsheet, and save it again.",
                ) from None
            again.extendleft(filter(None, reversed(taken[1:])))
            # Paired quotes are the text's own, as in: "We won" he said.
            yield _UNCLOSED if taken[0].count('"') % 2 else _loose_cells(taken[0], delimiter)


def _loose_cells(line: str, delimiter: str) -> list[str]:
    """Of a line whose writer put quotes around cells, and did not double those inside them."""
    cells = (cell.strip() for cell in line.split(delimiter))
    return [cell[1:-1] if cell[1:] and cell[0] == cell[-1] == '"' else cell for cell in cells]


def _records(rows: Iterator[list[str]], *, is_csv: bool) -> Iterator[_Record]:
    """The rows with something in them. Our own exports come back to the letter."""
    first = next(rows, [])
    for number, cells in restored(chain([first], rows), is_csv=is_csv):
        if first[-1:] != [PART] and cells != _UNCLOSED:
            cells = [tidy(cell) for cell in cells]
        if any(cells):
            yield number, cells


def _table(name: str, sheet: str, records: Iterator[_Record], is_name: IsName) -> Table | None:
    sample = list(islice(records, _SAMPLE_ROWS))
    rows = [cells for _, cells in sample]
    if not rows:
        return None
    index = header_index(rows, is_name)
    titles, body = ([], sample) if index is None else (rows[index], sample[index + 1 :])
    width = max(map(width_of, rows[index or 0 :]))
    if titles and not sheet:  # In a CSV, a cell past the header's means that one has split.
        width = min(width, len(titles))
    if width > MAX_COLUMNS:
        raise TooLarge(f"{name} has over {MAX_COLUMNS:,} columns.", "Keep those that matter.")
    header = column_names(titles, width)
    below = (record for record in chain(body, records) if record[1] != titles)
    return Table(sheet, header, _rows(name, header, below, is_sheet=bool(sheet)))


def _rows(
    name: str, header: list[str], records: Iterable[_Record], *, is_sheet: bool
) -> Iterator[Row | Refusal]:
    for number, cells in records:
        if number > MAX_ROWS:
            raise too_many_rows(name)
        if cells == _UNCLOSED:
            yield Refusal(
                name, number, f"Row {number} opens a quote and never closes it. Close it."
            )
        elif any(cells[len(header) :]) and not is_sheet:
            reason = f"Row {number} has {width_of(cells)} cells, and the header has {len(header)}."
            yield Refusal(
                name, number, f"{reason} Put quotes around text that holds the separator."
            )
        else:
            yield Row(number, dict(zip_longest(header, cells[: len(header)], fillvalue="")), "Row")
