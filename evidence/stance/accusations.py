"""That someone was charged with a thing, or sued for it, does not show that they did it."""

import re

from evidence.comparison.cues import cue
from evidence.comparison.words import stems
from evidence.cues import Cue, find_cue
from evidence.retrieval.ranking import stem_set


def accusation(claim: str, passage: str) -> str:
    """The words by which a passage only lays a charge that the claim states as fact, or none."""
    words = find_cue(Cue.CHARGE, passage)
    if not words or find_cue(Cue.PROCEEDINGS, claim) or find_cue(Cue.FINDING, passage):
        return ""
    before, _, after = passage.partition(words)
    # "A man was arrested over the fire" leaves no doubt that there was a fire.
    is_about_the_accused = not stem_set(before + words).isdisjoint(stems(claim)[:2])
    charge, *rest = cue("break").split(re.sub(r"\b(?:that|who)\b", ",", after))
    # The names in a charge, such as where it happened, are not what is in doubt.
    deed = stem_set(re.sub(r"\b[A-Z]\w*", "", charge)) - stem_set(" ".join([before, *rest]))
    return words if is_about_the_accused and deed & stem_set(claim) else ""
