"""A claim that one thing caused another needs evidence of the link, not just of its two ends."""

from collections.abc import Iterable

from evidence.cues import Cue, find_cue


def lacks_the_link(claim: str, passages: Iterable[str]) -> bool:
    """Whether the claim asserts a cause, and none of the passages does."""
    is_linked = any(find_cue(cue, text) for text in passages for cue in (Cue.CAUSE, Cue.EFFECT))
    return bool(find_cue(Cue.CAUSE, claim)) and not is_linked


def coincidence(claim: str, passage: str) -> str:
    """The words by which a passage only puts together what the claim links, or none."""
    words = find_cue(Cue.COINCIDENCE, passage) if lacks_the_link(claim, [passage]) else ""
    return "" if words.casefold() in claim.casefold() else words
