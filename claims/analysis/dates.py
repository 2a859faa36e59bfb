"""Rewrites relative dates as calendar dates. What could mean two dates is left as it is."""

import datetime
from collections.abc import Callable
from functools import cache, partial
from typing import Literal

import regex

from claims.analysis.numerals import value_of
from claims.analysis.rulebook import Rule, load_rules
from claims.analysis.types import Language

# The calendar module's names follow the process's locale.
MONTHS = (
    *("January", "February", "March", "April", "May", "June", "July"),
    *("August", "September", "October", "November", "December"),
)
_WEEKDAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")

# "The last year" and "his next year" count from something other than the document's date.
_FRAMES = {
    Language.ENGLISH: (
        r"(?i)(?<!\b(?:the|an?|his|her|its|their|my|our|your|very|every|\w+'s) |-)"
        r"(?:(?<=^\W?)|(?=(?-i:\p{{Ll}}|[0-9])))\b(?:{})"
        r"(?: (?P<time>morning|afternoon|evening|night))?\b(?!-)"
    ),
    Language.KOREAN: (
        r"\b(?:{})(?:(?P<particle>는|가|를|와|로|였)|(?=\W|$|[은이을과의에도만으초말중]|부터|까지|보다))"
    ),
}
_AFTER_A_CONSONANT = {"는": "은", "가": "이", "를": "을", "와": "과", "였": "이었"}
_NEEDS_NO_PREPOSITION = regex.compile(
    r"(?i)(?<=\b(?:since|until|till|from|by|of|for|before|after|to|through|throughout|during|in|on"
    rf"|between|with|over|{'|'.join(MONTHS)}) )"
)
_STARTS_A_CLAUSE = regex.compile(r"(?<=^\W?|\b(?:that|and|but|said|says) )")
_VERB_OF_A_DATE = regex.compile(r" (?:was|is|will|has|had|saw|marked|marks|brought)\b")
_FUTURE = regex.compile(r"\b(?:will|won't|shall|(?:due|set|going|scheduled|expected|plans?) to)\b")
_PAST = regex.compile(
    r"\b(?:(?<!\b(?:is|are|be|being) )\p{Ll}{2,}(?<!e)ed|was|were|had|did|said|told|met|won|lost"
    r"|fell|rose|took|made|gave|left|began|held|broke|struck|went|came|found|spoke|wrote|sent|cut"
    r"|hit)\b"
)
_UNSETTLED = regex.compile(r"\b(?:would|every|each|postponed|[12][0-9]{3}|to \p{Ll}+ on \w+day)\b")

Precision = Literal["day", "week", "month", "year"]
Resolved = tuple[datetime.date, Precision]


class DateRule(Rule):
    language: Language
    pattern: str
    step: Precision | Literal["weekday", "named"]
    offset: int
    needs_tense: bool = False  # In the present tense, "today" often means "nowadays".


def resolve_dates(text: str, language: Language, date: datetime.date | None) -> str:
    """One statement with its relative dates resolved against the day on which it was written."""
    if date is None:
        return text
    tense = _tense(text)
    for rule, pattern in _rules():
        if rule.language is language and (tense or not rule.needs_tense):
            text = pattern.sub(partial(_rewrite, rule, date, tense), text)
    return text


def _rewrite(rule: DateRule, date: datetime.date, tense: int, match: regex.Match[str]) -> str:
    try:
        resolved = _resolve(rule, date, tense, match.groupdict())
        return _WRITERS[rule.language](*resolved, match) if resolved else match[0]
    except (ValueError, OverflowError):  # No such weekday, month or day.
        return match[0]


def _tense(text: str) -> int:
    """-1 for plainly past English, 1 for plainly future, and otherwise 0."""
    if _UNSETTLED.search(text):
        return 0
    return bool(_FUTURE.search(text)) - bool(_PAST.search(text))


def _resolve(
    rule: DateRule, date: datetime.date, tense: int, parts: dict[str, str]
) -> Resolved | None:
    offset = rule.offset * int(value_of(parts.get("count") or "1", "english"))
    match rule.step:
        case "day":
            return date + datetime.timedelta(days=offset), "day"
        case "week":  # On a Sunday, writers disagree about which week it is.
            monday = date + datetime.timedelta(weeks=offset, days=-date.weekday())
            return (monday, "week") if date.weekday() < 6 else None
        case "month":
            return _month_after(date, offset), "month"
        case "year":
            return datetime.date(date.year + offset, 1, 1), "year"
        case "weekday":
            days = tense * (_WEEKDAYS.index(parts["weekday"].lower()) - date.weekday()) % 7
            is_clear = tense < 0 or days > 0
            return (date + datetime.timedelta(days=tense * days), "day") if is_clear else None
        case "named":
            return _nearest(date, offset, parts["month"], parts.get("day"))


def _nearest(
    date: datetime.date, direction: int, month: str | None, day: str | None
) -> Resolved | None:
    """The nearest such month or day, before or after the date."""
    if month is None:
        ahead = direction * (int(day or 0) - date.day)
        first = _month_after(date, 0 if ahead > 0 else direction)
        return (first.replace(day=int(day or 0)), "day") if ahead else None
    number = int(month) if month.isdigit() else MONTHS.index(month) + 1
    wanted, now = (number, int(day or date.day)), (date.month, date.day)
    this_year = wanted < now if direction < 0 else wanted > now
    # Said in March, "last January" may be either of two.
    if wanted == now or (this_year and not month.isdigit()):
        return None
    year = date.year if this_year else date.year + direction
    return datetime.date(year, number, int(day or 1)), "day" if day else "month"


def _month_after(date: datetime.date, months: int) -> datetime.date:
    year, month = divmod(date.year * 12 + date.month - 1 + months, 12)
    return datetime.date(year, month + 1, 1)


def _in_english(date: datetime.date, precision: Precision, match: regex.Match[str]) -> str:
    month = f"{MONTHS[date.month - 1]} {date.year}"
    words = {
        "day": f"{date.day} {month}",
        "week": f"the week of {date.day} {month}",
        "month": month,
        "year": str(date.year),
    }[precision]
    if match["time"]:
        words = f"the {match['time']} of {words}"
    if _takes_preposition(match):
        words = f"{'on' if precision == 'day' else 'in'} {words}"
    return words[0].upper() + words[1:] if match[0][0].isupper() and not match.start() else words


def _takes_preposition(match: regex.Match[str]) -> bool:
    text, (start, end) = match.string, match.span()
    is_subject = _STARTS_A_CLAUSE.match(text, start) and _VERB_OF_A_DATE.match(text, end)
    return not (
        is_subject or text.startswith("'s", end) or _NEEDS_NO_PREPOSITION.match(text, start)
    )


def _in_korean(date: datetime.date, precision: Precision, match: regex.Match[str]) -> str:
    parts = [f"{date.year}년", f"{date.month}월", f"{date.day}일"]
    words = " ".join(parts[: {"year": 1, "month": 2}.get(precision, 3)])
    if precision == "week":
        sunday = date + datetime.timedelta(days=6)
        words += f"~{sunday.month}월 {sunday.day}일"
    particle = match["particle"] or ""
    if particle == "로" and precision == "year":
        return f"{words}으로"
    return words + _AFTER_A_CONSONANT.get(particle, particle)


_WRITERS: dict[Language, Callable[[datetime.date, Precision, regex.Match[str]], str]] = {
    Language.ENGLISH: _in_english,
    Language.KOREAN: _in_korean,
}


@cache
def _rules() -> list[tuple[DateRule, regex.Pattern[str]]]:
    rules = load_rules(__package__, "dates", DateRule)
    return [(rule, regex.compile(_FRAMES[rule.language].format(rule.pattern))) for rule in rules]
