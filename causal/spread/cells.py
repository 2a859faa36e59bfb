"""A column's cells as numbers or times. What one cell leaves open, its neighbours settle."""

import re
import unicodedata
from collections.abc import Callable, Collection, Iterable
from contextlib import suppress
from datetime import datetime, tzinfo

from causal.spread.types import Time
from claims.errors import BadValue
from claims.readers.dates import DateColumn, read_date

_WORDS = {
    **dict.fromkeys(("yes", "y", "true", "on", "o", "예", "네"), 1.0),
    **dict.fromkeys(("no", "n", "false", "off", "x", "아니오", "아니요"), 0.0),
}
_SUFFIXES = {"": 1, "%": 0.01, "k": 1e3, "m": 1e6, "천": 1e3, "만": 1e4}
_SPELLINGS = {
    decimal: re.compile(
        rf"(?P<whole>[+-]?(?:[1-9]\d{{0,2}}(?:[{grouping}'’\s]\d{{3}})+|\d*))"
        rf"(?:[{decimal}](?P<fraction>\d*))?(?P<power>e[+-]?\d+)?\s?(?P<suffix>[%km천만]?)"
    )
    for decimal, grouping in (".,", ",.")
}
_PLAIN = re.compile(r"-?\d{1,15}")
_COMPACT_DATE = re.compile(r"(19|20)\d\d(0[1-9]|1[0-2])[0-3]\d")
_LARGEST = 1e15
_MACHINE_DATES = (
    (36526, 54789),  # The years 2000 to 2049, as a spreadsheet counts days.
    (1e9, 2e9 - 1),  # 2001 to 2033 in Unix time,
    (1e12, 2e12 - 1),  # and in its milliseconds.
)


def read_number(cell: str, decimal: str) -> float | None:
    """None for what is not a number. Yes and no are 1 and 0."""
    if _PLAIN.fullmatch(cell):
        return float(cell)
    cell = unicodedata.normalize("NFKC", cell).lower().replace("−", "-")
    if not (parts := _SPELLINGS[decimal].fullmatch(cell)):
        return _WORDS.get(cell)
    whole, fraction = re.sub(r"[^\d-]", "", parts["whole"]), parts["fraction"] or ""
    with suppress(ValueError):
        number = float(f"{whole}.{fraction}{parts['power'] or ''}") * _SUFFIXES[parts["suffix"]]
        return number if abs(number) <= _LARGEST else None
    return None


def decimal_mark(cells: Iterable[str]) -> str | None:
    """The mark under which more of the cells are numbers. None if all read either way, as 1,234."""
    lead = sum(
        (read_number(cell, ".") is not None) - (read_number(cell, ",") is not None)
        for cell in cells
        if "." in cell or "," in cell
    )
    return None if lead == 0 else "." if lead > 0 else ","


def likely_mark(cells: Collection[str], *, are_counts: bool) -> str:
    """Where no cell of the file settles it: beside 980, or under `views`, 1.200 is a count."""
    are_counts = are_counts or any(map(_PLAIN.fullmatch, cells))
    return "," if are_counts and any("." in cell for cell in cells) else "."


def time_reader(cells: Collection[str], decimal: str, zone: tzinfo) -> Callable[[str], Time]:
    """Reads the column as step numbers or as dates, whichever most of it holds."""
    plain = [cell for cell in cells if not _COMPACT_DATE.fullmatch(cell)]
    numbers = [number for cell in plain if (number := read_number(cell, decimal)) is not None]
    are_dates = any(all(low <= each <= high for each in numbers) for low, high in _MACHINE_DATES)

    def numbered(cell: str) -> Time:
        number = read_number(cell, decimal)
        if number is None or (are_dates and _COMPACT_DATE.fullmatch(cell)):
            raise BadValue(f"“{cell[:60]}” is not a step number, as the other times are.")
        return _instant(read_date(str(number)), zone) if are_dates else number

    if len(numbers) > len(cells) / 2:
        return numbered
    dates = DateColumn(cells)
    if dates.question:
        value, days = dates.question
        readings = " or ".join(sorted(set(days.values())))
        raise BadValue(f"The time “{value}” could be {readings}.", "Write dates as 2024-03-25.")
    return lambda cell: _instant(read_date(cell, dates.order), zone)


def _instant(iso: str, zone: tzinfo) -> datetime:
    """A month starts on its first day, and a time with no zone is in the one given."""
    instant = datetime.fromisoformat(iso if len(iso) >= 10 else f"{iso}-01-01"[:10])
    return instant if instant.tzinfo else instant.replace(tzinfo=zone)
