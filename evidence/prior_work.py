"""Whether a published fact-check bears on a claim. It runs in workers."""

from enum import Enum

from evidence.repeats import entailments, say_the_same

# So close in meaning that an analyst would want to know, even if a figure or the polarity differs.
_CLOSE = 0.8


class Bearing(Enum):
    SAME = "same"
    RELATED = "related"


def bearing(claim: str, reviewed: str, cosine: float) -> Bearing | None:
    """A fact-check often wraps its claim, as in "Video shows that …", so one way is enough."""
    if say_the_same(claim, reviewed):
        return Bearing.SAME
    if cosine >= _CLOSE or any(entailments([(reviewed, claim), (claim, reviewed)])):
        return Bearing.RELATED
    return None
