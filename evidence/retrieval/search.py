"""One claim's search of the index, less what may not be evidence for it."""

from collections.abc import Iterable, Mapping
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from claims.analysis.types import Language
from claims.models import Document
from claims.runtime.catalogue import ENGLISH_EMBEDDER, MULTILINGUAL_EMBEDDER
from claims.runtime.embedding import embed
from evidence.comparison.copies import is_copy, is_same_sentence
from evidence.context import Context, load_contexts
from evidence.cues import Cue, find_cue
from evidence.fitted import weights
from evidence.index import Index, Limits
from evidence.passages import load_passages
from evidence.retrieval.ranking import Candidate, Copies, best_first, describe, share_in
from evidence.types import Claim, Passage

SHORTLIST = 20
# A search goes deeper only while copies of a few sentences fill it.
_DEPTHS = (40, 400, 4000)
_ACROSS_LANGUAGES = 0.25  # Of the depth.
_MOST_COPIES = 12


class Search:
    def __init__(self, index: Index, claim: Claim) -> None:
        self.claim = claim
        self._index = index
        self._in_english = claim.language is Language.ENGLISH
        self._limits = Limits(claim.as_of, [claim.document_id] if claim.document_id else [])
        self._is_copy: dict[int, bool] = {}

    def shortlist(self) -> list[Copies]:
        """The likeliest sentences, each with its copies."""
        for depth in _DEPTHS:
            by_words = self.by_words(self.claim.text, depth)
            by_vector = self._by_vector(depth)
            groups = _group_copies(best_first(self.candidates({*by_words, *by_vector}, by_words)))
            if len(groups) == SHORTLIST or max(len(by_words), len(by_vector)) < depth:
                break
        return groups

    def by_claim_words(self) -> dict[int, float]:
        return self.by_words(self.claim.text, _DEPTHS[0])

    def by_words(self, text: str, count: int) -> dict[int, float]:
        return self._index.by_words(text, self._limits, count)

    def candidates(
        self, ids: Iterable[int], by_words: Mapping[int, float] | None = None
    ) -> list[Candidate]:
        """Those of the passages that the database still allows as evidence for this claim."""
        contexts = load_contexts(ids)
        passages = self.allowed(load_passages(contexts).values())
        cosines = self._cosines(passages, contexts)
        scores = by_words or {}
        best = max(scores.values(), default=0.0) or 1.0
        return [
            describe(
                self.claim,
                passage,
                contexts[passage.id],
                cosine=cosines[passage.id],
                words=scores.get(passage.id, 0.0) / best,
            )
            for passage in passages
        ]

    def allowed(self, passages: Iterable[Passage]) -> list[Passage]:
        """A claim is never its own evidence, and neither is a copy of its document."""
        passages = list(passages)
        if self.claim.document_id is None:
            return passages
        new = {passage.document_id for passage in passages} - set(self._is_copy)
        # Someone who confirms a short post in its own words is a witness, not a copy.
        texts = Document.objects.filter(id__in=new, is_attached=False).values_list(
            "id", "latest__text"
        )
        self._is_copy.update(
            (id, id == self.claim.document_id or is_copy(self._own_text, text))
            for id, text in texts.iterator(chunk_size=20)
        )
        return [passage for passage in passages if not self._is_copy.get(passage.document_id)]

    @cached_property
    def _own_text(self) -> str:
        return Document.objects.get(id=self.claim.document_id or 0).current.text

    @cached_property
    def _multilingual_vector(self) -> NDArray[np.float32]:
        return embed(MULTILINGUAL_EMBEDDER, [self.claim.text])[0]

    @cached_property
    def _english_vector(self) -> NDArray[np.float32]:
        if self._in_english:
            return embed(ENGLISH_EMBEDDER, [self.claim.text])[0]
        # A linear map between the two spaces spares every English passage a second, dearer vector.
        bridged = self._multilingual_vector @ weights("bridge")["matrix"]
        return bridged / np.linalg.norm(bridged)

    def _by_vector(self, depth: int) -> list[int]:
        found: list[int] = []
        for english, exists in ((True, self._index.has_english), (False, self._index.has_others)):
            if exists:
                vector = self._english_vector if english else self._multilingual_vector
                count = depth if english == self._in_english else int(depth * _ACROSS_LANGUAGES)
                found += self._index.by_vector(vector, self._limits, count, english=english)
        return found

    def _cosines(
        self, passages: list[Passage], contexts: Mapping[int, Context]
    ) -> dict[int, float]:
        is_english = {passage.id: passage.language is Language.ENGLISH for passage in passages}
        stored = self._index.vectors(
            [id for id in is_english if self._in_english >= is_english[id]]
        )
        cosines = {}
        for english, embedder in ((True, ENGLISH_EMBEDDER), (False, MULTILINGUAL_EMBEDDER)):
            ids = [id for id in is_english if (is_english[id] and self._in_english) == english]
            if missing := [id for id in ids if id not in stored]:
                vectors = embed(embedder, [contexts[id].wording for id in missing])
                stored.update(zip(missing, vectors, strict=True))
            for id in ids:
                query = self._english_vector if english else self._multilingual_vector
                cosines[id] = float(stored[id] @ query)
        return cosines


def _group_copies(candidates: list[Candidate]) -> list[Copies]:
    groups: list[list[Candidate]] = []
    for candidate in candidates:
        if group := next((group for group in groups if _repeats(candidate, group[0])), None):
            group.append(candidate)
        elif len(groups) < SHORTLIST:
            groups.append([candidate])
    return [tuple(group[:_MOST_COPIES]) for group in groups]


def _repeats(one: Candidate, other: Candidate) -> bool:
    is_same = is_same_sentence(one.passage.text, other.passage.text)
    return is_same and _setting(one) == _setting(other)


def _setting(candidate: Candidate) -> tuple[str, bool]:
    """The same words say something else under another subject, or ahead of "That is false"."""
    context = candidate.context
    is_about = context.has_subject_title and share_in(context.heading, candidate.claim.text) > 0
    names_it = share_in(context.heading, context.text) >= share_in(
        context.heading, candidate.claim.text
    )
    subject = context.heading if is_about and not names_it else context.antecedent
    return subject, bool(find_cue(Cue.REJECTS, context.after))
