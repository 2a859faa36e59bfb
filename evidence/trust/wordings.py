"""Rival claims that may be one answer in other words, such as "Quenard" and "Ilsa Quenard"."""

from collections import defaultdict
from collections.abc import Hashable, Mapping
from heapq import nlargest

from evidence.comparison.cues import cue
from evidence.comparison.words import words
from evidence.trust.table import Floats, Table

_LIKELIEST = 5  # The rivals that each claim is compared with, so that the work stays linear.
_CHANGES_THE_ANSWER = ("negation", "debunk", "numeral")


def with_rewordings(table: Table, beliefs: Floats, wordings: Mapping[Hashable, str]) -> Floats:
    """A claim also holds where a rival is the truth, as far as it says what that rival says."""
    answers: dict[int, dict[int, frozenset[str]]] = defaultdict(dict)
    for claim, id in enumerate(table.claims):
        if id in wordings:
            answers[table.group[claim]][claim] = _words(wordings[id])
    shared = beliefs.copy()
    for rivals in answers.values():
        for rival in nlargest(_LIKELIEST, rivals, key=beliefs.__getitem__):
            for claim in rivals.keys() - {rival}:
                shared[claim] += beliefs[rival] * _overlap(rivals[claim], rivals[rival])
    return shared.clip(max=1)


def _words(wording: str) -> frozenset[str]:
    """Initials come and go, so they are left out."""
    return frozenset(w for w in words(wording) if len(w) > 1 or w.isdigit() or not w.isascii())


def _overlap(one: frozenset[str], other: frozenset[str]) -> float:
    """Nothing, unless one only adds to the other: "born in Lima" is not "born in Quito"."""
    short, long = sorted((one, other), key=len)
    added = " ".join(long - short)
    if not (short and short <= long) or any(character.isdigit() for character in added):
        return 0.0
    if any(cue(kind).search(added) for kind in _CHANGES_THE_ANSWER):
        return 0.0
    return 2 * len(short) / (len(short) + len(long))
