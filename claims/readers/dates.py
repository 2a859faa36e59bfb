"""Dates as people type them, kept no finer than they were given."""

import calendar
import re
from contextlib import suppress
from datetime import date, datetime
from functools import cache
from typing import Any

from claims.errors import BadValue

_YEAR_OR_MONTH = re.compile(r"[1-9]\d{3}(-(0[1-9]|1[0-2]))?", re.ASCII)
_YEAR_FIRST = re.compile(r"\d{4}\D\s*(?P<month>\d\d?)?")
_LENGTHS = {"year": 4, "month": 7}
_LONGEST_SPELLING = 60


def read_date(text: str) -> str:
    """The date in ISO 8601: "March 2024" gives "2024-03", and a time is kept where given."""
    text = text.strip()
    if not text or _YEAR_OR_MONTH.fullmatch(text):
        return text
    with suppress(ValueError):
        return date.fromisoformat(text).isoformat()
    with suppress(ValueError):
        return datetime.fromisoformat(text).isoformat(timespec="seconds")
    year_first = _YEAR_FIRST.match(text)
    orders = ["YMD"] if year_first else ["DMY", "MDY"]
    readings = sorted({reading for order in orders if (reading := _read_in_order(text, order))})
    # The parser would swap an impossible month with the day.
    if not readings or (year_first and int(year_first["month"] or 0) > 12):
        raise BadValue(f"“{text[:_LONGEST_SPELLING]}” is not a date.", "Write it as 2024-03-25.")
    if len(readings) > 1:
        raise BadValue(f"“{text}” could be {' or '.join(readings)}.", "Write the one you mean.")
    return readings[0]


def exact_day(iso: str) -> date | None:
    """The day, if the date names one."""
    return date.fromisoformat(iso[:10]) if len(iso) >= 10 else None


def last_day(iso: str) -> date:
    """The end of the day, month or year that the date names."""
    year, month = int(iso[:4]), int(iso[5:7] or 12)
    return exact_day(iso) or date(year, month, calendar.monthrange(year, month)[1])


def _read_in_order(text: str, order: str) -> str:
    if len(text) > _LONGEST_SPELLING:
        return ""
    found = _parser(order).get_date_data(text)
    if found.date_obj is None:
        return ""
    iso: str = found.date_obj.isoformat(timespec="seconds")
    return iso if found.period == "time" else iso[: _LENGTHS.get(found.period, 10)]


@cache
def _parser(order: str) -> Any:
    from dateparser import DateDataParser

    return DateDataParser(
        languages=["en", "ko"],
        settings={
            "DATE_ORDER": order,
            "PARSERS": ["absolute-time"],  # "Yesterday" would depend on the day of the import.
            "REQUIRE_PARTS": ["year"],
            "RETURN_TIME_AS_PERIOD": True,
        },
    )
