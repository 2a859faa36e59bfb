"""A second hop: one passage names someone, and another says the rest of the claim about them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from evidence.comparison.names import find_names
from evidence.comparison.words import words
from evidence.retrieval.ranking import Candidate, share_in, stem_set
from evidence.retrieval.search import Search

_STARTS = 3
_NAMES = 3
_HITS = 5
_LEAST_GAIN = 0.2  # The share of the claim that each passage must add to the other.
_LEAST_TOGETHER = 0.75


@dataclass(frozen=True)
class Hop:
    first: int
    second: int
    bridge: str  # The name that the two passages share, and the claim lacks.


def second_hop(search: Search, candidates: Sequence[Candidate]) -> Hop | None:
    """The pair that covers the most of the claim, if no one passage covers as much."""
    hops = [hop for first in hop_starts(candidates) for hop in _hops(search, first)]
    together, hop = max(hops, key=lambda found: found[0], default=(0.0, None))
    return hop if together >= max(_LEAST_TOGETHER, _alone(candidates) + _LEAST_GAIN) else None


def hop_starts(candidates: Sequence[Candidate]) -> list[Candidate]:
    """Those that have some of the claim, unless one has nearly all of it."""
    if _alone(candidates) > 1 - _LEAST_GAIN:
        return []
    return [
        one
        for one in candidates[:_STARTS]
        if one.signals["coverage"] >= _LEAST_GAIN and one.passage.language == one.claim.language
    ]


def _alone(candidates: Sequence[Candidate]) -> float:
    return max((candidate.signals["coverage"] for candidate in candidates), default=1.0)


def _hops(search: Search, first: Candidate) -> Iterator[tuple[float, Hop]]:
    claim, wording = search.claim.text, first.context.wording
    names = [name.text for name in find_names(first.context.text)]
    bridges = [
        name for name in dict.fromkeys(names) if stem_set(name) and not share_in(name, claim)
    ]
    bridges = sorted(bridges, key=len, reverse=True)[:_NAMES]
    rest = [word for word in words(claim) if not stem_set(word) <= stem_set(wording)]
    hits = search.by_words(" ".join([*bridges, *rest]), _HITS * len(bridges)) if bridges else {}
    for second in sorted(search.candidates(hits), key=lambda one: -hits[one.passage.id]):
        other = second.context.wording
        if bridge := next((name for name in bridges if share_in(name, other) == 1), ""):
            hop = Hop(first.passage.id, second.passage.id, bridge)
            yield share_in(claim, f"{wording} {other}"), hop
