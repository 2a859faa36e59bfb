"""Numbers as English and Korean write them: in digits, in words, or both."""

from collections.abc import Iterable, Mapping
from decimal import Decimal
from functools import cache

import regex

from claims.analysis.rulebook import Rule, load_rules

DIGITS = r"(?>(?:[0-9]{1,3}(?:,[0-9]{3}){1,5}(?![0-9])|[0-9]{1,18}+)(?:\.[0-9]{1,12})?)"


class Numerals(Rule):
    digits: Mapping[str, int]
    small_scales: Mapping[str, int] = {}
    scales: Mapping[str, int] = {}
    abbreviations: Mapping[str, int] = {}
    parts: Mapping[str, int] = {}


@cache
def numerals(system: str) -> Numerals:
    return {rule.id: rule for rule in load_rules(__package__, "numerals", Numerals)}[system]


def any_of(words: Iterable[str]) -> str:
    """A pattern for the longest of the words."""
    return f"(?:{'|'.join(map(regex.escape, sorted(words, key=len, reverse=True)))})"


def value_of(number: str, system: str) -> Decimal:
    """Both languages count alike: digits, small scales within a group, and a scale after it."""
    words = numerals(system)
    total = group = digit = Decimal(0)
    largest = 0
    for token in _tokens(system).findall(number.lower()):
        if token in words.small_scales:
            group, digit = group + (digit or 1) * words.small_scales[token], Decimal(0)
        elif scale := words.scales.get(token) or words.abbreviations.get(token):
            if scale > largest:  # "two thousand million"
                total, largest = ((total + group + digit) or 1) * Decimal(scale), scale
            else:
                total += ((group + digit) or 1) * scale
            group = digit = Decimal(0)
        else:
            digit += words.digits[token] if token.isalpha() else Decimal(token.replace(",", ""))
    return total + group + digit


@cache
def _tokens(system: str) -> regex.Pattern[str]:
    words = numerals(system)
    known = [*words.digits, *words.small_scales, *words.scales, *words.abbreviations]
    return regex.compile(f"{DIGITS}|{any_of(known)}")


def write_english(value: Decimal) -> str:
    """ "2.4 billion", or digits where that would need rounding."""
    for name in ("trillion", "billion", "million"):
        scaled = value / numerals("english").scales[name]
        if scaled >= 1 and scaled * 1000 % 1 == 0:
            return f"{scaled.normalize():,f} {name}"
    return f"{value.normalize():,f}"


def write_korean(value: int) -> str:
    """ "2조 4000억", as newspapers print it."""
    groups = []
    for name, scale in reversed(list(numerals("sino-korean").scales.items())):
        count, value = divmod(value, scale)
        if count:
            groups.append(f"{count}{name}")
    return " ".join([*groups, str(value)] if value else groups)
