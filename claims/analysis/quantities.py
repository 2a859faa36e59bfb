"""Quantities in a form that can be compared across wordings and languages."""

from collections.abc import Iterator
from dataclasses import replace
from decimal import Decimal
from functools import cache
from typing import Literal

import regex

from claims.analysis.amounts import Amount, english_amounts, korean_amounts
from claims.analysis.dates import MONTHS
from claims.analysis.numerals import DIGITS, any_of, value_of, write_english, write_korean
from claims.analysis.rulebook import Rule, load_rules
from claims.analysis.types import Language, Quantity

_YEAR = r"(?P<year>1[0-9]{3}|20[0-9]{2}|2100)"
_MONTH = rf"(?P<month>{any_of([*MONTHS, 'Sept', *(month[:3] for month in MONTHS)])})\b\.?"
_DAY = r"(?P<day>3[01]|[12][0-9]|0?[1-9])"
_NUMBERED_MONTH = r"(?P<month>1[0-2]|0?[1-9])"
_NUMERIC_DATE = rf"\b{_YEAR}(?P<mark>[-./]) ?{_NUMBERED_MONTH}(?P=mark) ?{_DAY}(?![0-9])"
_CALENDAR = {
    Language.ENGLISH: regex.compile(
        rf"{_NUMERIC_DATE}"
        rf"|\b{_DAY}(?:st|nd|rd|th)? (?:of )?{_MONTH}(?:,? {_YEAR}\b)?"
        rf"|\b{_MONTH} (?:{_DAY}(?:st|nd|rd|th)?\b(?![,.][0-9])"
        rf"(?: ?, {_YEAR}\b| {_YEAR}\b)?|{_YEAR}\b)"
        rf"|(?<=\b(?:[Ii]n|[Ss]ince|[Uu]ntil|[Ll]ast|[Nn]ext|early|late) ){_MONTH}(?<!\.)"
    ),
    Language.KOREAN: regex.compile(
        rf"{_NUMERIC_DATE}|(?<![0-9.,])(?:{_YEAR} ?년(?! ?(?:동안|간|전|만에))|{_NUMBERED_MONTH}월"
        rf"|{_DAY}일(?! ?(?:동안|간|만에|째|연속|[전후뒤](?:에|부터|\b)|이[내상하]|치)))"
    ),
}
# "2000 people" is a count, but "the 2000 census" and "in 2000 prices" are years.
_COUNTED = regex.compile(
    r"(?<!\b(?i:in|the|since|until|its|his|her|their) [0-9]{4}) "
    r"(?:people|men|women|children|(?!was|has|is|as|does|its|his|this|across)[a-z]+s)\b"
)
_CLOCK = regex.compile(r" ?[ap]\.?m\b| o'clock|시(?!간)|(?<=시 ?[0-9]{1,2}분)")
_RANGE = regex.compile(r" ?[-–~∼] ?| to | and | or ")
_SHARED_SCALE = regex.compile(rf"({DIGITS})(\D+)")
# "Over 40 years" is as often a stretch of time as a bound.
_DURING = regex.compile(r"(?i)(?<=(?<!\b(?:for|is|are|was|were|aged|just|well) )\bover )")
_DURATIONS = {"yr", "mo", "wk", "d", "h"}


class Bound(Rule):
    bound: Literal["about", "over", "under"]
    before: str
    after: str = "(?!)"


def find_quantities(text: str, language: Language) -> tuple[Quantity, ...]:
    """The amounts and the parts of dates, in the order of the text."""
    if language is Language.OTHER:
        return ()
    dates, amounts = _dates_and_amounts(text, language)
    found = [*dates, *(_quantity(text, amount) for amount in _with_ranges(text, amounts, language))]
    return tuple(sorted(found, key=lambda quantity: quantity.span))


def normalise_quantities(text: str, language: Language) -> str:
    """Writes each large number one way: "$2,400 million" and "$2.4bn" become "$2.4 billion"."""
    if language is Language.OTHER:
        return text
    amounts = _dates_and_amounts(text, language)[1]
    ranges = {at for at in range(1, len(amounts)) if _is_range(text, amounts[at - 1], amounts[at])}
    pieces, done = [], 0
    for index, amount in enumerate(amounts):
        # The two ends of a range may share a scale, so neither is rewritten.
        if index not in ranges and index + 1 not in ranges:
            pieces += [text[done : amount.number[0]], _written(text, amount, language)]
            done = amount.span[1]
    return "".join([*pieces, text[done:]])


def _written(text: str, amount: Amount, language: Language) -> str:
    """The number, and the unit after it."""
    number, unit = text[slice(*amount.number)], text[amount.number[1] : amount.span[1]]
    value = abs(amount.value)
    is_code = number.isdigit() and not amount.unit
    is_share = amount.unit and amount.unit.symbol == "%"
    if not number[0].isdigit() or is_code or is_share or amount.surplus or value % 1:
        return number + unit
    if language is Language.ENGLISH:
        is_large = value >= 10**6 or number[-1] in "kK"
        return (write_english(value) if is_large else number) + unit
    # Without a unit, the particle that follows was chosen for the old last syllable.
    if value < 10**4 or not unit:
        return number + unit
    written = write_korean(int(value))
    return (" " if written[-1].isalpha() else "").join([written, unit.strip()])


def _dates_and_amounts(text: str, language: Language) -> tuple[list[Quantity], list[Amount]]:
    dates = list(_date_parts(text, language))
    taken = {offset for date in dates for offset in range(*date.span)}
    amounts = []
    for amount in english_amounts(text) if language is Language.ENGLISH else korean_amounts(text):
        if amount.number[0] in taken or _CLOCK.match(text, amount.span[1]):
            continue
        if _is_bare_year(text, amount):
            dates.append(Quantity(amount.span, float(amount.value), "year"))
        else:
            amounts.append(amount)
    return dates, amounts


def _date_parts(text: str, language: Language) -> Iterator[Quantity]:
    for match in _CALENDAR[language].finditer(text):
        for unit in ("year", "month", "day"):
            if part := match[unit]:
                value = int(part) if part.isdigit() else _month_number(part)
                yield Quantity(match.span(unit), float(value), unit)


def _month_number(name: str) -> int:
    return next(number for number, month in enumerate(MONTHS, start=1) if month.startswith(name))


def _is_bare_year(text: str, amount: Amount) -> bool:
    words = text[slice(*amount.span)]
    is_year = len(words) == 4 and words.isdigit() and 1000 <= amount.value <= 2100
    return is_year and not _COUNTED.match(text, amount.span[1])


def _with_ranges(text: str, amounts: list[Amount], language: Language) -> Iterator[Amount]:
    """In "3 to 5 million tonnes" the first number takes the scale and unit of the second."""
    system = "english" if language is Language.ENGLISH else "sino-korean"
    for index, amount in enumerate(amounts):
        before, after = amounts[max(index - 1, 0)], amounts[min(index + 1, len(amounts) - 1)]
        if _is_range(text, amount, after):
            amount = replace(amount, unit=amount.unit or after.unit)
            scaled = _SHARED_SCALE.fullmatch(text, *after.number)
            if scaled and amount.value < value_of(scaled[1], system):
                amount = replace(amount, value=amount.value * value_of(scaled[2], system))
        elif _is_range(text, before, amount):
            amount = replace(amount, unit=amount.unit or before.unit)
        yield amount


def _is_range(text: str, first: Amount, second: Amount) -> bool:
    is_open = first.number[1] == first.span[1] and first.span[1] <= second.span[0]
    return is_open and bool(_RANGE.fullmatch(text, first.span[1], second.span[0]))


def _quantity(text: str, amount: Amount) -> Quantity:
    symbol, times = (amount.unit.symbol, amount.unit.times) if amount.unit else ("", Decimal(1))
    start, end = amount.span
    found = (
        bound
        for bound, before, after in _bounds()
        if before.match(text, start) or after.match(text, end)
    )
    bound = next(found, "about" if amount.surplus else "exact")
    if symbol in _DURATIONS and _DURING.match(text, start):
        bound = "about"
    return Quantity(amount.span, float(amount.value * times), symbol, bound)


@cache
def _bounds() -> list[tuple[str, regex.Pattern[str], regex.Pattern[str]]]:
    return [
        (
            rule.bound,
            regex.compile(rf"(?i)(?<=(?<!\w)(?:{rule.before}) ?)"),
            regex.compile(rule.after),
        )
        for rule in load_rules(__package__, "bounds", Bound)
    ]
