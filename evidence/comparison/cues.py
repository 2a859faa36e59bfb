"""The wording that comparison and origins look for, in both languages."""

import re
from functools import cache

from claims.analysis.rulebook import Rule, load_rules

_FILES = ("words", "copies", "voices", "details")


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


def share_a_cue(kind: str, text: str, other_text: str) -> bool:
    """Whether one and the same cue of a kind is in both texts."""
    patterns = (compile_cue(rule.pattern) for rule in all_cues() if rule.kind == kind)
    return any(pattern.search(text) and pattern.search(other_text) for pattern in patterns)
