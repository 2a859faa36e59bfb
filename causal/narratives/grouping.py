"""Which tellings are of one story: their causes match, and so do their effects.

Vectors pick a few candidates for each new telling, and only those go to the inference model.
The thresholds were set on benchmarks/narratives/development.yaml.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import astuple, dataclass
from itertools import islice

import numpy as np
from numpy.typing import NDArray
from scipy.special import softmax

from causal.narratives.rulebook import particulars
from causal.narratives.slots import PRONOUN
from causal.narratives.types import Sides
from claims.analysis.types import Language
from claims.runtime.catalogue import (
    ENGLISH_INFERENCE,
    MULTILINGUAL_EMBEDDER,
    MULTILINGUAL_INFERENCE,
)
from claims.runtime.embedding import DIMENSIONS, embed
from claims.runtime.inference import infer

CANDIDATES = 4
_CHUNK = 4096
# Only a sieve, and low because a translation of two or three words can be far off.
_LEAST_MEAN_COSINE = 0.45
_LEAST_SIDE_COSINE = 0.25
_LEAST_ENTAILMENT = 0.5
# English sides that are this close need only not contradict each other.
_CLOSE, _MOST_CONTRADICTION = 0.6, 0.1
# Across languages this is a translation. Within Korean it is not enough: 산불 is as near 산사태.
_TRANSLATION = 0.9


@dataclass(frozen=True, eq=False)
class Telling:
    id: int
    gist: Sides
    language: Language
    vector: NDArray[np.float16]
    narrative: int | None = None
    barred: frozenset[int] = frozenset()  # Narratives that it may not join.


def encode(gists: Sequence[Sides]) -> NDArray[np.float16]:
    """For each, the vector of its cause and then that of its effect."""
    vectors = embed(MULTILINGUAL_EMBEDDER, [side for gist in gists for side in astuple(gist)])
    return vectors.reshape(-1, 2 * DIMENSIONS).astype(np.float16)


def find_matches(new: Sequence[Telling], known: Iterable[Telling]) -> Iterator[Telling | None]:
    """For each new telling, a known or an earlier one of the same story.

    `known` is read once, a chunk at a time, so it need not fit in memory.
    """
    shortlists: list[list[Telling]] = [[] for _ in new]
    unread = iter(known)
    while chunk := list(islice(unread, _CHUNK)):
        for shortlist, telling, scores in zip(shortlists, new, _scores(new, chunk), strict=True):
            best = np.argsort(-scores, kind="stable")[: CANDIDATES + len(telling.barred) * 2]
            shortlist[:] = _nearest(telling, [*shortlist, *(chunk[at] for at in best)])
    firsts: list[Telling] = []
    for telling, shortlist in zip(new, shortlists, strict=True):
        candidates = _nearest(telling, shortlist + firsts)
        match = next((other for other in candidates if _tell_one_story(telling, other)), None)
        if match is None or match.language is not telling.language:
            firsts.append(telling)
        yield match


def _scores(these: Sequence[Telling], those: Sequence[Telling]) -> NDArray[np.float32]:
    """The mean of the two sides' cosines, for each pair."""
    own, theirs = (np.array([t.vector for t in each], np.float32) for each in (these, those))
    return own @ theirs.T / 2


def _cosines(one: Telling, other: Telling) -> list[float]:
    products = one.vector.astype(np.float32) * other.vector
    return list(products.reshape(2, DIMENSIONS).sum(axis=1))


def _nearest(telling: Telling, others: Sequence[Telling]) -> list[Telling]:
    scored = [
        (sum(cosines) / 2, other)
        for other in others
        if other.narrative not in telling.barred
        and min(cosines := _cosines(telling, other)) >= _LEAST_SIDE_COSINE
    ]
    scored.sort(key=lambda pair: -pair[0])
    return [other for score, other in scored[:CANDIDATES] if score >= _LEAST_MEAN_COSINE]


def _tell_one_story(one: Telling, other: Telling) -> bool:
    sides = zip(_cosines(one, other), astuple(one.gist), astuple(other.gist), strict=True)
    # The less alike side goes first, since one miss settles it.
    return all(_sides_match(*side, {one.language, other.language}) for side in sorted(sides))


def _sides_match(cosine: float, one: str, other: str, languages: set[Language]) -> bool:
    if PRONOUN.fullmatch(one) or PRONOUN.fullmatch(other):  # The text never said what "this" is.
        return False
    # Everything entails "someone", so a side that was only a name matches only another such.
    placeholders = {rule.gist for language in languages for rule in particulars(language)}
    if one in placeholders or other in placeholders:
        return {one, other} <= placeholders
    if one.casefold() == other.casefold() or (len(languages) > 1 and cosine >= _TRANSLATION):
        return True
    in_english = languages == {Language.ENGLISH}
    model = ENGLISH_INFERENCE if in_english else MULTILINGUAL_INFERENCE
    readings = infer(model, [(one, other), (other, one)])
    # One way is enough, since a retelling adds details and drops others.
    entailment, _, contradiction = np.max([softmax(each.logits) for each in readings], axis=0)
    is_close = in_english and cosine >= _CLOSE and contradiction <= _MOST_CONTRADICTION
    return bool(entailment >= _LEAST_ENTAILMENT or is_close)
