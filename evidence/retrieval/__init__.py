"""Finding the passages worth reading: words and vectors, then reranking, then a second hop."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from itertools import islice

from claims.analysis.english.parser import parse_ahead
from evidence.options import DEFAULTS, Options
from evidence.retrieval.hops import Hop, hop_starts, second_hop
from evidence.retrieval.ranking import Candidate, Copies, ranked, with_reranker
from evidence.retrieval.search import Search, group_copies, searches_for
from evidence.types import Claim

__all__ = ["Candidate", "Hop", "Retrieved", "retrieve"]

_ALWAYS_KEPT = 5
_MOST_KEPT = 8
# These are log-odds of being evidence.
_LIKELY_ENOUGH = -3.5  # To be kept past the first few.
_SLIM = -4.0  # Below this a passage is listed and not read.
_UNRELATED = -7.0

_FAINT = 0.1  # A share of the claim's words.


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

    @property
    def worth_reading(self) -> list[Candidate]:
        """Those with some chance of being evidence. Reading is most of the cost of a verdict."""
        wanted = {*self.claim.pinned, *([self.hop.first, self.hop.second] if self.hop else [])}
        wanted.update(one.passage.id for group in self.groups[:1] for one in group)
        return [one for one in self.candidates if one.passage.id in wanted or one.score >= _SLIM]

    def only(self, ids: Collection[int]) -> "Retrieved":
        groups = (tuple(one for one in group if one.passage.id in ids) for group in self.groups)
        return replace(self, groups=tuple(filter(None, groups)))


def retrieve(claims: Sequence[Claim], options: Options = DEFAULTS) -> list[Retrieved]:
    searches = searches_for(claims)
    shortlists = [search.shortlist() for search in searches]
    # Every claim's shortlist is reranked in one pass, which wastes the least on padding.
    reranked = iter(with_reranker([one for shortlist in shortlists for one in shortlist]))
    shortlists = [ranked(list(islice(reranked, len(shortlist)))) for shortlist in shortlists]
    kept = [_worth_keeping(group_copies(shortlist)) for shortlist in shortlists]
    heads = [[group[0] for group in groups] if options.graph else [] for groups in kept]
    parse_ahead([one.context.text for own in heads for one in hop_starts(own) if one.in_english])
    return list(map(_select, searches, shortlists, kept, map(second_hop, searches, heads)))


def _select(
    search: Search, shortlist: list[Candidate], groups: list[Copies], hop: Hop | None
) -> Retrieved:
    wanted = {*([hop.second] if hop else []), *search.claim.pinned}
    wanted -= {candidate.passage.id for group in groups for candidate in group}
    if missing := wanted - {candidate.passage.id for candidate in shortlist}:
        shortlist = ranked([*shortlist, *with_reranker(search.candidates(missing))])
    added = [(candidate,) for candidate in shortlist if candidate.passage.id in wanted]
    return Retrieved(search.claim, (*groups, *added), hop)


def _is_unrelated(candidate: Candidate) -> bool:
    """Across languages no reranker looks, and the best of a poor few would rank well."""
    is_across = candidate.claim.language is not candidate.passage.language
    return candidate.score < _UNRELATED or (is_across and candidate.signals["coverage"] < _FAINT)


def _worth_keeping(groups: list[Copies]) -> list[Copies]:
    groups = [group for group in groups if not _is_unrelated(group[0])]
    chosen = groups[:_ALWAYS_KEPT]
    for group in groups[_ALWAYS_KEPT:]:
        is_heard = any(group[0].passage.source == other[0].passage.source for other in chosen)
        # One place is kept for another source, which a talkative one could otherwise drown out.
        if len(chosen) < _MOST_KEPT - is_heard and group[0].score >= _LIKELY_ENOUGH:
            chosen.append(group)
    return chosen
