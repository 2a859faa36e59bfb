"""How likely a passage is to be evidence for a claim, before anything has read it closely."""

import math
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

from claims.analysis.types import Language
from claims.runtime.reranking import rerank
from evidence.comparison.words import stems
from evidence.context import Context
from evidence.fitted import weights
from evidence.types import Claim, Passage

_CHEAP = ("cosine", "words", "coverage", "own_coverage", "title_in_claim", "length")
# Three linear models, each giving log-odds, so that passages in both languages rank together.
MODELS = {
    "screen": _CHEAP,
    "english": (*_CHEAP, "reranker", "best_in_document"),
    "multilingual": ("cosine", "coverage"),
}


@dataclass(frozen=True)
class Candidate:
    claim: Claim
    passage: Passage
    context: Context
    signals: Mapping[str, float]

    @property
    def in_english(self) -> bool:
        return self.claim.language is self.passage.language is Language.ENGLISH

    @property
    def model(self) -> str:
        if not self.in_english:
            return "multilingual"
        return "english" if "reranker" in self.signals else "screen"

    @property
    def score(self) -> float:
        *slopes, bias = weights("retrieval")[self.model].tolist()
        names = MODELS[self.model]
        return bias + sum(w * self.signals[name] for w, name in zip(slopes, names, strict=True))


Copies = tuple[Candidate, ...]  # A sentence and its near copies, which take one place together.


@lru_cache(maxsize=4096)
def stem_set(text: str) -> frozenset[str]:
    return frozenset(stems(text))


def share_in(text: str, other_text: str) -> float:
    """The share of one text's content words that the other has."""
    own = stem_set(text)
    return len(own & stem_set(other_text)) / len(own) if own else 0.0


def describe(
    claim: Claim, passage: Passage, context: Context, *, cosine: float, words: float
) -> Candidate:
    if claim.language is passage.language:
        coverage = share_in(claim.text, context.wording)
        own_coverage = share_in(claim.text, context.text)
    else:  # Two languages share few words, so the cosine stands in for them.
        coverage = own_coverage = min(max(1.6 * cosine - 0.45, 0.0), 1.0)
    signals = {
        "cosine": cosine,
        "words": words,
        "coverage": coverage,
        "own_coverage": own_coverage,
        "title_in_claim": share_in(context.heading.partition("(")[0], claim.text),
        "length": math.log(1 + min(len(context.text), 500) / 100),
    }
    return Candidate(claim, passage, context, signals)


def best_first(candidates: Sequence[Candidate]) -> list[Candidate]:
    return sorted(candidates, key=lambda candidate: (-candidate.score, candidate.passage.id))


def rank(shortlists: Sequence[Sequence[Copies]]) -> list[list[Copies]]:
    """Reranks every claim's shortlist in one pass, which wastes the least on padding."""
    flat = [candidate for groups in shortlists for group in groups for candidate in group]
    scored = iter(with_reranker(flat))
    ranked = [
        [tuple(best_first([next(scored) for _ in group])) for group in groups]
        for groups in shortlists
    ]
    return [sorted(groups, key=lambda group: -group[0].score) for groups in ranked]


def with_reranker(candidates: Sequence[Candidate]) -> list[Candidate]:
    english = [candidate for candidate in candidates if candidate.in_english]
    pairs = [(candidate.claim.text, candidate.context.wording) for candidate in english]
    logits = dict(zip(pairs, rerank(pairs), strict=True)) if pairs else {}
    best: dict[tuple[Claim, int], float] = defaultdict(lambda: -math.inf)
    for candidate, pair in zip(english, pairs, strict=True):
        document = candidate.claim, candidate.passage.document_id
        best[document] = max(best[document], logits[pair])

    def reranked(candidate: Candidate) -> Candidate:
        found = {
            "reranker": logits[candidate.claim.text, candidate.context.wording] / 10,
            "best_in_document": best[candidate.claim, candidate.passage.document_id] / 10,
        }
        return replace(candidate, signals={**candidate.signals, **found})

    return [reranked(one) if one.in_english else one for one in candidates]
