"""The dates in a sentence, each no finer than it is given, and how a claim's fare."""

import math
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

from claims.analysis.types import Quantity
from claims.spans import Span
from evidence.comparison.cues import around, clause_around, cue, cues_in, share_a_cue
from evidence.comparison.types import Comparison, Detail, Outcome
from evidence.comparison.words import is_on_topic

DATE_UNITS = ("year", "month", "day")

_WEEKDAYS = ("Mo", "Tu", "We", "Th", "Fr", "Sa", "Su", *"월화수목금토일")
_WEEKDAY = re.compile(
    r"\b(Mo|Tu|We|Th|Fr|Sa|Su)(?:n|es|dnes|urs|i|tur)day\b|([월화수목금토일])요일"
)
_DECADE = re.compile(r"(?<!\d)([12]\d\d0)(?:['’]?s\b|년대)")
_CENTURY = re.compile(r"\b([12]?\d)(?:(?:st|nd|rd|th)[ -][Cc]entury|세기)")
_BETWEEN_PARTS = re.compile(r"(?:st|nd|rd|th|년|월)?(?:[ ,./]{0,3}|-)(?:of )?")
_LIFETIME = ("birth", "death")


@dataclass(frozen=True)
class Date:
    span: Span
    text: str
    years: tuple[float, float] | None = None  # The first and last that it may fall in.
    month: int | None = None
    day: int | None = None
    weekday: int | None = None


def find_dates(text: str, quantities: Sequence[Quantity]) -> list[Date]:
    dates = list(_named_dates(text))
    taken = {date.span[0] for date in dates}
    parts = [part for part in quantities if part.unit in DATE_UNITS and part.span[0] not in taken]
    dates += [_date(text, group) for group in _grouped(text, parts)]
    return sorted((_bounded(text, date) for date in dates), key=lambda date: date.span)


def compare_dates(
    claim: str, passage: str, claimed: list[Date], found: list[Date]
) -> Iterator[Comparison]:
    """A thing is born or built once, so another date conflicts. Other events can recur."""
    milestones = cues_in("milestone", claim)
    lifetime = _in_a_lifetime(passage, found, milestones)
    happens_once = any(share_a_cue(kind, claim, passage) for kind in ("milestone", "first"))
    differing = Outcome.CONFLICTS if lifetime or happens_once else Outcome.ELSEWHERE
    found = lifetime or found
    rivals = [
        other
        for other in found
        if not any(_settles(other, date) for date in claimed)
        and (lifetime or _dates_the_same_event(passage, other, milestones))
    ]
    # "Last year" may be the very date that is claimed.
    is_telling = is_on_topic(claim, passage) and not cue("relative").search(passage)
    for date in claimed:
        rival = next((other for other in rivals if _shared_parts(date, other)), None)
        if same := next((other for other in found if _settles(other, date)), None):
            yield Comparison(Detail.DATE, Outcome.AGREES, date.text, same.text)
        elif rival and (is_telling or lifetime) and not _could_be(date, passage, found):
            yield Comparison(Detail.DATE, differing, date.text, rival.text)
        else:
            yield Comparison(Detail.DATE, Outcome.ABSENT, date.text)


def _in_a_lifetime(text: str, dates: list[Date], milestones: frozenset[str]) -> list[Date]:
    """The end of "(1901-1980)" that a claim about a birth or a death is to be compared with."""
    for ends in _ranges(text, dates):
        if text.startswith(")", ends[1].span[1]):
            return [end for end, name in zip(ends, _LIFETIME, strict=True) if name in milestones]
    return []


def _dates_the_same_event(text: str, date: Date, milestones: frozenset[str]) -> bool:
    """The 1962 of "the dam, built in 1962, burst" is not when it burst."""
    is_aside = cue("aside").search(around(text, date.span))
    return not is_aside and cues_in("milestone", clause_around(text, date.span)) <= milestones


def _could_be(date: Date, text: str, found: list[Date]) -> bool:
    return any(_overlap(date, other) for other in found) or any(
        _order(date, first) >= 0 >= _order(date, last) for first, last in _ranges(text, found)
    )


def _named_dates(text: str) -> Iterator[Date]:
    for match in _WEEKDAY.finditer(text):
        yield Date(match.span(), match[0], weekday=_WEEKDAYS.index(match[1] or match[2]) % 7)
    for match in _DECADE.finditer(text):
        first = int(match[1])
        is_century = first % 100 == 0 and first < 2000
        yield Date(match.span(), match[0], (first, first + (99 if is_century else 9)))
    for match in _CENTURY.finditer(text):
        yield Date(match.span(), match[0], (100 * int(match[1]) - 100, 100 * int(match[1])))


def _grouped(text: str, parts: list[Quantity]) -> list[list[Quantity]]:
    """The day, month and year that stand together are one date."""
    groups: list[list[Quantity]] = []
    for part in parts:
        last = groups[-1] if groups else []
        is_next = last and _BETWEEN_PARTS.fullmatch(text, last[-1].span[1], part.span[0])
        if is_next and all(other.unit != part.unit for other in last):
            last.append(part)
        else:
            groups.append([part])
    return groups


def _date(text: str, parts: list[Quantity]) -> Date:
    start, end = parts[0].span[0], parts[-1].span[1]
    end += text.startswith(("년", "월", "일"), end)
    year, month, day = map({part.unit: int(part.value) for part in parts}.get, DATE_UNITS)
    return Date((start, end), text[start:end], (year, year) if year else None, month, day)


def _bounded(text: str, date: Date) -> Date:
    """Opens one end of "before 2000". The year itself stays in, so that it never conflicts."""
    for kind in ("before", "after"):
        if date.years and (bound := cue(kind).search(around(text, date.span))):
            years = (-math.inf, date.years[1]) if kind == "before" else (date.years[0], math.inf)
            return Date(date.span, bound.group().replace("@", date.text), years)
    return date


def _ranges(text: str, dates: list[Date]) -> Iterator[tuple[Date, Date]]:
    for first, last in pairwise(dates):
        link = text[first.span[1] : last.span[0]]
        is_between = link == " and " and text.endswith("etween ", 0, first.span[0])
        if is_between or cue("range").fullmatch(link):
            yield first, last


def _order(date: Date, other: Date) -> int:
    """-1 if the date is surely the earlier, 1 if it is surely the later, and otherwise 0."""
    if date.years and other.years:
        is_later, is_earlier = date.years[0] > other.years[1], date.years[1] < other.years[0]
        if is_later or is_earlier:
            return is_later - is_earlier
    for own, others in ((date.month, other.month), (date.day, other.day)):
        if own and others and own != others:
            return 1 if own > others else -1
    return 0


def _parts(date: Date) -> set[str]:
    return {
        name for name in ("years", "month", "day", "weekday") if getattr(date, name) is not None
    }


def _shared_parts(date: Date, other: Date) -> set[str]:
    return _parts(date) & _parts(other)


def _overlap(date: Date, other: Date) -> bool:
    shared = _shared_parts(date, other)
    if date.years and other.years:
        (first, last), (other_first, other_last) = date.years, other.years
        if last < other_first or other_last < first:
            return False
    return bool(shared) and all(getattr(date, n) == getattr(other, n) for n in shared - {"years"})


def _settles(found: Date, claimed: Date) -> bool:
    """Whether the found date is the claimed one, or a finer one inside it."""
    if not (_parts(claimed) <= _parts(found) and _overlap(claimed, found)):
        return False
    if claimed.years and found.years:
        return claimed.years[0] <= found.years[0] and found.years[1] <= claimed.years[1]
    return True
