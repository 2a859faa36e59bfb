"""The wording that comparison and origins look for, in both languages."""

import re
from functools import cache

from claims.analysis.rulebook import Rule, load_rules
from claims.spans import Span

_NEARBY = 60
_FILES = ("words", "copies", "voices", "names", "dates", "numbers")


class Cue(Rule):
    kind: str
    pattern: str  # A verbose regular expression, matched whatever the case.


@cache
def all_cues() -> tuple[Cue, ...]:
    return tuple(rule for name in _FILES for rule in load_rules("evidence.comparison", name, Cue))


@cache
def compile_cue(pattern: str) -> re.Pattern[str]:
    return re.compile(pattern, re.IGNORECASE | re.VERBOSE)


@cache
def cue(kind: str) -> re.Pattern[str]:
    """One pattern for every cue of a kind."""
    return compile_cue("|".join(f"(?:{rule.pattern})" for rule in all_cues() if rule.kind == kind))


def cues_in(kind: str, text: str) -> frozenset[str]:
    """The ids of the cues of a kind that the text has."""
    rules = (rule for rule in all_cues() if rule.kind == kind)
    return frozenset(rule.id for rule in rules if compile_cue(rule.pattern).search(text))


def cue_for(kind: str, text: str) -> str:
    """The id of the cue of a kind that is the whole text, if there is one."""
    rules = (rule for rule in all_cues() if rule.kind == kind)
    return next((rule.id for rule in rules if compile_cue(rule.pattern).fullmatch(text)), "")


def share_a_cue(kind: str, text: str, other_text: str) -> bool:
    return bool(cues_in(kind, text) & cues_in(kind, other_text))


def around(text: str, span: Span) -> str:
    """The words on either side of a span, which is written as @."""
    start, end = span
    return f"{text[max(start - _NEARBY, 0) : start]}@{text[end : end + _NEARBY]}"


def clause_around(text: str, span: Span) -> str:
    """The same, as far as the ends of its clause."""
    start, end = span
    before = cue("break").split(text[max(start - _NEARBY, 0) : start])[-1]
    return f"{before}@{cue('break').split(text[end : end + _NEARBY])[0]}"
