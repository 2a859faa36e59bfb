"""Dates as people type them, kept no finer than they were given."""

import calendar
import re
from collections.abc import Iterable
from contextlib import suppress
from datetime import UTC, date, datetime, timedelta
from functools import cache, lru_cache
from typing import Any

from claims.errors import BadValue

ORDERS = ("DMY", "MDY", "YMD")

_YEAR_OR_MONTH = re.compile(r"[1-9]\d{3}(-(0[1-9]|1[0-2]))?", re.ASCII)
_YEAR_FIRST = re.compile(r"\d{4}\D\s*(?P<month>\d\d?)?")
_SHORT_NUMBERS = re.compile(r"['’]?(\d\d?)[./년-] ?(\d\d?)[./월-] ?(\d{4}|\d\d?)(?!\d)", re.ASCII)
_KOREAN_CLOCK = re.compile(r"(오전|오후) ?(\d\d?:\d\d(?::\d\d)?)")
# A spreadsheet's count of days, from 1982 to 2050. No mistyped year looks like one.
_SERIAL = re.compile(r"([34]\d|5[0-4])\d{3}(\.\d+)?", re.ASCII)
# Unix time from 2001 to 2033, in seconds or in milliseconds.
_UNIX = re.compile(r"(?P<seconds>1\d{9})(?P<milliseconds>\d{3})?(\.\d+)?", re.ASCII)
_RUN_TOGETHER = re.compile(r"((?:19|20)\d{6})(\d{4}|\d{6})", re.ASCII)
_WHOLE_AS_FLOAT = re.compile(r"\A(\d+)\.0\Z")
# The parser passes over the letter, and reads the number as a month or a day.
_PART_OF_A_YEAR = re.compile(r"(?i)\b([QH][1-4]|[1-4][QH])\b")
_LENGTHS = {"year": 4, "month": 7}
_LONGEST_SPELLING = 60


class DateColumn:
    """What a column's values say about its order: one 25/03/2024 settles every 03/04/2024."""

    def __init__(self, values: Iterable[str] = ()) -> None:
        self._orders = set(ORDERS)
        self._unclear: dict[tuple[str, ...], str] = {}
        for value in values:
            self.add(value)

    def add(self, value: str) -> None:
        value = value.strip()[:_LONGEST_SPELLING]
        if days := _days_by_order(value):
            self._orders &= set(days)
            if len(set(days.values())) > 1:
                self._unclear.setdefault(tuple(days), value)

    @property
    def order(self) -> str:
        """The only order that fits every value, if there is just one."""
        return next(iter(self._orders)) if len(self._orders) == 1 else ""

    @property
    def question(self) -> tuple[str, dict[str, str]] | None:
        """A value that is still ambiguous, and the day that each order makes of it."""
        if self.order or not self._unclear:
            return None
        value = self._unclear[max(self._unclear, key=len)]
        days = _days_by_order(value)
        return value, {order: days[order] for order in days if order in (self._orders or days)}


@lru_cache(maxsize=4096)
def read_date(text: str, order: str = "") -> str:
    """The date in ISO 8601: "March 2024" gives "2024-03", and a time is kept where given.

    `order` is one of `ORDERS`, and decides only where the text does not.
    """
    text = _WHOLE_AS_FLOAT.sub(r"\1", text.strip())
    if not text or _YEAR_OR_MONTH.fullmatch(text):
        return text
    with suppress(ValueError):
        return _as_programs_write(text)
    orders = _possible_orders(text)
    orders = [order] if order in orders else orders
    readings = sorted({reading for order in orders if (reading := _read_in_order(text, order))})
    if not readings:
        raise BadValue(f"“{text[:_LONGEST_SPELLING]}” is not a date.", "Write it as 2024-03-25.")
    if len(readings) > 1:
        raise BadValue(f"“{text}” could be {' or '.join(readings)}.", "Write the one you mean.")
    return readings[0]


def date_if_clear(text: str) -> str:
    """For a date that a page gives in passing, where none is better than a wrong one."""
    with suppress(BadValue):
        return read_date(text)
    return ""


def exact_day(iso: str) -> date | None:
    """The day, if the date names one."""
    return date.fromisoformat(iso[:10]) if len(iso) >= 10 else None


def last_day(iso: str) -> date:
    """The end of the day, month or year that the date names."""
    year, month = int(iso[:4]), int(iso[5:7] or 12)
    return exact_day(iso) or date(year, month, calendar.monthrange(year, month)[1])


def _as_programs_write(text: str) -> str:
    if _SERIAL.fullmatch(text):
        moment = datetime(1899, 12, 30) + timedelta(seconds=round(float(text) * 86_400))
        return moment.isoformat().removesuffix("T00:00:00")
    if unix := _UNIX.fullmatch(text):
        iso = datetime.fromtimestamp(int(unix["seconds"]), UTC).isoformat()
        # Pandas writes a day as its midnight in milliseconds.
        return iso.removesuffix("T00:00:00+00:00") if unix["milliseconds"] == "000" else iso
    if parts := _RUN_TOGETHER.fullmatch(text):
        text = f"{parts[1]}T{parts[2]}"
    elif text[8:] and text[:9].isdigit():  # Python finds a day at the start of any long number.
        raise ValueError(text)
    with suppress(ValueError):
        return date.fromisoformat(text).isoformat()
    return datetime.fromisoformat(text).isoformat(timespec="seconds")


def _possible_orders(text: str) -> list[str]:
    """Worked out here, because the parser would swap an impossible month with the day."""
    if year_first := _YEAR_FIRST.match(text):
        return ["YMD"] if int(year_first["month"] or 0) <= 12 else []
    return list(_days_by_order(text)) if _SHORT_NUMBERS.match(text) else ["DMY", "MDY"]


@lru_cache(maxsize=4096)
def _days_by_order(text: str) -> dict[str, str]:
    if not (numbers := _SHORT_NUMBERS.match(text)):
        return {}
    days = {}
    for order in ["YMD"] if "년" in text else ORDERS:
        year, month, day = (numbers[order.index(part) + 1] for part in "YMD")
        spelling = "%Y %m %d" if len(year) == 4 else "%y %m %d"
        with suppress(ValueError):
            days[order] = datetime.strptime(f"{year} {month} {day}", spelling).date().isoformat()
    return days


def _read_in_order(text: str, order: str) -> str:
    if len(text) > _LONGEST_SPELLING or _PART_OF_A_YEAR.search(text):
        return ""
    text = _KOREAN_CLOCK.sub(lambda at: f"{at[2]} {'AM' if at[1] == '오전' else 'PM'}", text)
    reading = _parsed(text, order, "first")
    # The parser fills in a month that the text lacks, so one that could be its own is tried again.
    is_filled_in = reading[5:7] == "01" and reading != _parsed(text, order, "last")
    return "" if is_filled_in else reading


def _parsed(text: str, order: str, missing_month: str) -> str:
    found = _parser(order, missing_month).get_date_data(text)
    if found.date_obj is None:
        return ""
    iso: str = found.date_obj.isoformat(timespec="seconds")
    return iso if found.period == "time" else iso[: _LENGTHS.get(found.period, 10)]


@cache
def _parser(order: str, missing_month: str) -> Any:
    from dateparser import DateDataParser

    return DateDataParser(
        languages=["en", "ko"],
        settings={
            "DATE_ORDER": order,
            "PARSERS": ["absolute-time"],  # "Yesterday" would depend on the day of the import.
            "PREFER_MONTH_OF_YEAR": missing_month,
            "REQUIRE_PARTS": ["year"],
            "RETURN_TIME_AS_PERIOD": True,
        },
    )
