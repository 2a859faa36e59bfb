"""Finding the passages worth reading: words and vectors, then reranking, then a second hop."""

from collections.abc import Sequence
from dataclasses import dataclass

from evidence.index import Index
from evidence.options import DEFAULTS, Options
from evidence.retrieval.hops import Hop, second_hop
from evidence.retrieval.ranking import Candidate, Copies, rank, with_reranker
from evidence.retrieval.search import Search
from evidence.types import Claim

__all__ = ["Candidate", "Hop", "Retrieved", "retrieve"]

_ALWAYS_READ = 5
_MOST_READ = 8
# In log-odds. Past the first few, a passage is read only if it is nearly as relevant as the best.
_NEARLY = 1.0
_NEARLY_FROM_ANOTHER_SOURCE = 3.0


@dataclass(frozen=True)
class Retrieved:
    claim: Claim
    groups: tuple[Copies, ...]  # Best first.
    hop: Hop | None = None

    @property
    def candidates(self) -> list[Candidate]:
        """Each group's best, and only then the copies."""
        copies = [candidate for group in self.groups for candidate in group[1:]]
        return [group[0] for group in self.groups] + copies


def retrieve(claims: Sequence[Claim], options: Options = DEFAULTS) -> list[Retrieved]:
    index = Index()
    searches = [Search(index, claim) for claim in claims]
    shortlists = rank([search.shortlist() for search in searches])
    return [
        _complete(search, _worth_reading(shortlist), options)
        for search, shortlist in zip(searches, shortlists, strict=True)
    ]


def _worth_reading(groups: list[Copies]) -> list[Copies]:
    chosen = groups[:_ALWAYS_READ]
    for group in groups[_ALWAYS_READ:]:
        is_heard = any(group[0].passage.source == other[0].passage.source for other in chosen)
        margin = _NEARLY if is_heard else _NEARLY_FROM_ANOTHER_SOURCE
        # One place is kept for another source, which a talkative one could otherwise drown out.
        if len(chosen) < _MOST_READ - is_heard and group[0].score >= groups[0][0].score - margin:
            chosen.append(group)
    return chosen


def _complete(search: Search, groups: list[Copies], options: Options) -> Retrieved:
    hop = second_hop(search, [group[0] for group in groups]) if options.graph else None
    found = {candidate.passage.id for group in groups for candidate in group}
    wanted = dict.fromkeys([*([hop.second] if hop else []), *search.claim.pinned])
    added = with_reranker(search.candidates([id for id in wanted if id not in found]))
    return Retrieved(search.claim, (*groups, *((one,) for one in added)), hop)
