"""Wordings that change how a passage is read as evidence. They are data, in `rules/cues.yaml`."""

import re
from enum import StrEnum
from functools import cache

from claims.analysis.rulebook import Rule, load_rules


class Cue(StrEnum):
    POINTS_BACK = "points_back"  # It cannot be understood without the sentence before.
    REJECTS = "rejects"  # It calls the sentence before false.
    REBUTS = "rebuts"  # It calls false what it quotes, without a word for "false".
    DOUBTS = "doubts"  # It calls the sentence before unproven.
    WEAK_SPEAKER = "weak_speaker"  # Someone whose word is no evidence.
    CAUSE = "cause"  # It asserts that one thing brings about another.
    EFFECT = "effect"  # A verb that has a cause built into it.
    COINCIDENCE = "coincidence"  # It puts two things together, and asserts no more.
    CHARGE = "charge"  # What follows is what someone is accused of.
    PROCEEDINGS = "proceedings"  # It is about an accusation, and not about the deed.
    FINDING = "finding"  # The accusation has been settled.


class CueRule(Rule):
    cue: Cue
    pattern: str  # A regular expression, in verbose form, that ignores case.


@cache
def cue_rules() -> tuple[CueRule, ...]:
    return load_rules("evidence", "cues", CueRule)


def find_cue(cue: Cue, text: str) -> str:
    """The words of the text that give the cue, or none."""
    match = _pattern(cue).search(text)
    return match.group().strip() if match else ""


@cache
def _pattern(cue: Cue) -> re.Pattern[str]:
    patterns = [f"(?:{rule.pattern})" for rule in cue_rules() if rule.cue is cue]
    return re.compile("|".join(patterns), re.IGNORECASE | re.VERBOSE)
