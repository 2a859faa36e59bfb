"""How likely a passage is to be evidence for a claim, before anything has read it closely."""

import math
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

import numpy as np

from claims.analysis.types import Language
from claims.runtime.reranking import rerank
from evidence.comparison.names import find_names
from evidence.comparison.naming import mention_of
from evidence.comparison.words import has_hangul, stems
from evidence.context import Context
from evidence.fitted import perceptron, weights
from evidence.types import Claim, Passage

_CHEAP = (
    *("cosine", "cosine_gap", "words", "coverage", "own_coverage", "rare_coverage"),
    *("title_in_claim", "length", "claim_length", "is_first", "is_last"),
)
# Each model's signals. All three give log-odds, so that passages in both languages rank together.
MODELS = {
    "screen": _CHEAP,
    "english": (*_CHEAP, "reranker", "reranker_gap", "document_gap"),
    "multilingual": ("cosine", "cosine_gap", "words", "coverage"),
}


@dataclass(frozen=True)
class Candidate:
    claim: Claim
    passage: Passage
    context: Context
    signals: Mapping[str, float]
    score: float = 0.0  # The log-odds that it is evidence for or against the claim.

    @property
    def in_english(self) -> bool:
        return self.claim.language is self.passage.language is Language.ENGLISH

    @property
    def model(self) -> str:
        if not self.in_english:
            return "multilingual"
        return "english" if "reranker" in self.signals else "screen"

    @property
    def features(self) -> list[float]:
        return [self.signals[name] for name in MODELS[self.model]]


Copies = tuple[Candidate, ...]  # A sentence and its near copies, which take one place together.


@lru_cache(maxsize=4096)
def stem_set(text: str) -> frozenset[str]:
    return frozenset(stems(text))


def share_in(text: str, other_text: str) -> float:
    """The share of one text's content words that the other has."""
    own = stem_set(text)
    return len(own & stem_set(other_text)) / len(own) if own else 0.0


def shares_a_name(text: str, other_text: str) -> bool:
    """Whether a name in the English text is in the Korean one too, whichever is which."""
    english, korean = sorted((text, other_text), key=has_hangul)
    return any(mention_of(name, korean) for name in find_names(english))


def describe(
    claim: Claim, passage: Passage, context: Context, *, cosine: float, words: float
) -> Candidate:
    if claim.language is passage.language:
        coverage = share_in(claim.text, context.wording)
        own_coverage = share_in(claim.text, context.text)
    else:  # Two languages share few words, so the cosine and names that sound alike stand in.
        words = min(1.6 * cosine - 0.45 + 0.5 * shares_a_name(claim.text, context.wording), 1.0)
        coverage = own_coverage = max(words, 0.0)
    signals = {
        "cosine": cosine,
        "words": words,
        "coverage": coverage,
        "own_coverage": own_coverage,
        "title_in_claim": share_in(context.heading.partition("(")[0], claim.text),
        "length": math.log(1 + min(len(context.text), 500) / 100),
        "claim_length": math.log(1 + min(len(stem_set(claim.text)), 30)),
        "is_first": float(not context.before),
        "is_last": float(not context.after),
    }
    return Candidate(claim, passage, context, signals)


def with_reranker(candidates: Sequence[Candidate]) -> list[Candidate]:
    english = [candidate for candidate in candidates if candidate.in_english]
    pairs = [(candidate.claim.text, candidate.context.wording) for candidate in english]
    logits = iter(rerank(pairs) if pairs else [])
    return [
        replace(one, signals={**one.signals, "reranker": next(logits)}) if one.in_english else one
        for one in candidates
    ]


def compared(candidates: Sequence[Candidate]) -> list[Candidate]:
    """One claim's candidates, with the signals that set each against the others."""
    if not candidates:
        return []
    wanted = stem_set(candidates[0].claim.text)
    held = [wanted & stem_set(one.context.wording) for one in candidates]
    # Where every passage is about the claim's subject, its other words tell them apart.
    counts = Counter(stem for own in set(held) for stem in own)
    rarity = {stem: 1 / math.sqrt(1 + counts[stem]) for stem in wanted}
    nearest = max(one.signals["cosine"] for one in candidates)
    documents: dict[int, float] = defaultdict(lambda: -math.inf)
    for one in candidates:
        document = one.passage.document_id
        documents[document] = max(documents[document], one.signals.get("reranker", -math.inf))
    best = max(documents.values())

    def placed(one: Candidate, own: frozenset[str]) -> Candidate:
        signals = {
            "cosine_gap": nearest - one.signals["cosine"],
            "rare_coverage": math.fsum(map(rarity.__getitem__, own))
            / (math.fsum(rarity.values()) or 1),
        }
        if "reranker" in one.signals:
            signals["reranker_gap"] = best - one.signals["reranker"]
            signals["document_gap"] = best - documents[one.passage.document_id]
        return replace(one, signals={**one.signals, **signals})

    return list(map(placed, candidates, held))


def ranked(candidates: Sequence[Candidate]) -> list[Candidate]:
    """One claim's candidates, scored, best first."""
    scores = [(_score(one), one) for one in compared(candidates)]
    scores.sort(key=lambda scored: (-scored[0], scored[1].passage.id))
    return [
        replace(one, score=score, signals={**one.signals, "score_gap": scores[0][0] - score})
        for score, one in scores
    ]


def _score(candidate: Candidate) -> float:
    return perceptron(np.array(candidate.features), weights("retrieval", candidate.model)).item()
