"""A later report that things have changed outdates an earlier one, on how they stand today."""

from functools import lru_cache

from evidence.comparison.cues import cue


@lru_cache(maxsize=1024)
def is_about_the_present(claim: str) -> bool:
    return cue("present").search(claim) is not None and not cue("settled").search(claim)


@lru_cache(maxsize=1024)
def tells_of_a_change(passage: str) -> bool:
    return cue("update").search(passage) is not None


def is_later(date: str, other: str) -> bool:
    """By the day. "2024" is not later than "2024-03", and nothing is later than no date."""
    known = min(len(date), len(other), len("YYYY-MM-DD"))
    return date[:known] > other[:known]
