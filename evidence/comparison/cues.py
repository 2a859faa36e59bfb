"""The wording that comparison and origins look for, in both languages."""

import re
from functools import cache

from claims.analysis.rulebook import Rule, load_rules


class Cue(Rule):
    kind: str
    # Matched whatever the case. Spaces and line breaks in it are only layout.
    pattern: str


def all_cues() -> tuple[Cue, ...]:
    return load_rules("evidence.comparison", "cues", Cue)


def compile_cue(pattern: str) -> re.Pattern[str]:
    return re.compile(pattern, re.IGNORECASE | re.VERBOSE)


def cue(kind: str) -> re.Pattern[str]:
    """One pattern for every cue of a kind."""
    return _patterns()[kind]


@cache
def _patterns() -> dict[str, re.Pattern[str]]:
    kinds: dict[str, list[str]] = {}
    for rule in all_cues():
        kinds.setdefault(rule.kind, []).append(f"(?:{rule.pattern})")
    return {kind: compile_cue("|".join(patterns)) for kind, patterns in kinds.items()}
