"""The observations file: a row for each claim and time, with measures and the actions in force."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import UTC, tzinfo
from functools import cache
from itertools import chain
from pathlib import Path

from causal.spread.cells import decimal_mark, likely_mark, read_number, time_reader
from causal.spread.columns import canonical, role
from causal.spread.types import Note, Reading
from claims.errors import BadRow, BadValue, Problem, TooLarge, UnreadableFile
from claims.readers.columns import is_blank
from claims.readers.lines import Refusal, Row
from claims.readers.tables import open_table

MAX_CELLS = 5_000_000

_TIME_NAMES = ("time", "timestamp", "datetime", "date", "step", "t", "일시", "시각", "시간", "날짜")
_EXAMPLE = "It needs a header such as: claim,time,views,shares,label"


@dataclass(frozen=True)
class Sheet:
    readings: list[Reading]
    actions: tuple[str, ...]
    refused: list[Problem]  # One for each row that could not be read.
    notes: tuple[Note, ...]
    claim_column: str


@dataclass(frozen=True)
class _Column:
    name: str
    numbers: Mapping[str, float]  # By the cell's text. A blank is left out, unless it means no.
    is_action: bool

    def read(self, cell: str) -> dict[str, float]:
        if cell in self.numbers:
            return {self.name: self.numbers[cell]}
        if is_blank(cell):
            return {}
        wanted = "0 or 1" if self.is_action else "a number"
        raise BadValue(f"“{cell[:60]}” under “{self.name}” is not {wanted}.")


def read_observations(path: Path, zone: tzinfo = UTC) -> Sheet:
    """Bad rows are refused one by one, and the rest are kept. `zone` is for times with none."""
    header, rows, refused = _rows(path)
    claim, time = _key_columns(path, header, rows)
    cells = {name: Counter(row.fields[name] for row in rows) for name in header if name != claim}
    times = [cell for cell in cells.pop(time) if cell]
    read_time = cache(time_reader(times, decimal_mark(times) or ".", zone))
    decimal = decimal_mark(chain.from_iterable(cells.values()))
    found = {name: _column(name, counts, decimal) for name, counts in cells.items()}
    columns = [column for column in found.values() if column]
    if rows and not columns:
        raise UnreadableFile(f"{path.name} has no column of numbers.", _EXAMPLE)

    readings = []
    for row in rows:
        try:
            for key in filter(None, (claim, time)):
                if not row.fields[key]:
                    raise BadValue(f"“{key}” is empty.")
            values: dict[str, float] = {}
            for column in columns:
                values |= column.read(row.fields[column.name])
            readings.append(Reading(row.fields.get(claim, ""), read_time(row.fields[time]), values))
        except BadValue as problem:
            refused.append(BadRow(f"{row.place}: {problem.cause}", problem.next_step))
    if refused and not readings:
        raise UnreadableFile(f"No row of {path.name} can be read. {refused[0]}")
    return Sheet(
        readings,
        actions=tuple(column.name for column in columns if column.is_action),
        refused=refused,
        notes=tuple(Note("not_numbers", {"column": n}) for n in found if rows and not found[n]),
        claim_column=claim,
    )


def _rows(path: Path) -> tuple[list[str], list[Row], list[Problem]]:
    rows: list[Row] = []
    refused: list[Problem] = []
    with open_table(path, _is_name) as table:
        for row in table.rows:
            if isinstance(row, Refusal):
                refused.append(BadRow(row.reason))
            else:
                rows.append(row)
            if len(rows) * len(table.header) > MAX_CELLS:
                raise TooLarge(f"{path.name} has over {MAX_CELLS:,} cells.", "Split it by claim.")
    return table.header, rows, refused


def _is_name(cell: str) -> bool:
    return canonical(cell) in ("claim", *_TIME_NAMES) or role(cell) != "other"


def _key_columns(path: Path, header: Sequence[str], rows: Sequence[Row]) -> tuple[str, str]:
    """The claim's column and the time's. A file of one series needs no claim."""
    named = {canonical(name): name for name in reversed(header)}
    time = next((named[name] for name in _TIME_NAMES if name in named), None)
    if time is None:
        raise UnreadableFile(f"{path.name} has no “time” column.", _EXAMPLE)
    if "claim" not in named and len({row.fields[time] for row in rows}) < 0.9 * len(rows):
        raise UnreadableFile(f"{path.name} has no “claim” column.", _EXAMPLE)
    return named.get("claim", ""), time


def _column(name: str, cells: Counter[str], file_decimal: str | None) -> _Column | None:
    """None for a column of text, or of row numbers under no name."""
    filled = {cell: count for cell, count in cells.items() if not is_blank(cell)}
    are_counts = role(name) in ("exposure", "sharing", "behaviour")
    decimal = decimal_mark(filled) or file_decimal or likely_mark(filled, are_counts=are_counts)
    numbers = {cell: n for cell in filled if (n := read_number(cell, decimal)) is not None}
    switches = {cell: number for cell, number in numbers.items() if number in (0, 1)}
    most = sum(filled.values()) / 2
    if role(name) == "action":
        is_action = not filled or sum(filled[cell] for cell in switches) > most
    else:
        is_action = role(name) == "other" and bool(switches) and switches == numbers
    if is_action and 0 not in switches.values():
        # Only the rows in which it was on are marked.
        switches |= dict.fromkeys(cells.keys() - filled.keys(), 0.0)
    if name == "Column 1" or not (sum(filled[cell] for cell in numbers) > most or is_action):
        return None
    return _Column(name, switches if is_action else numbers, is_action)
