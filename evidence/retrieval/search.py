"""One claim's search of the index, less what may not be evidence for it."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from itertools import islice

import numpy as np
from numpy.typing import NDArray

from claims.analysis.types import Language
from claims.models import Document, DocumentVersion
from claims.runtime.catalogue import ENGLISH_EMBEDDER, MULTILINGUAL_EMBEDDER
from claims.runtime.embedding import embed
from evidence import models
from evidence.comparison.copies import is_copy, is_same_sentence
from evidence.context import Context, load_contexts
from evidence.cues import Cue, find_cue
from evidence.fitted import weights
from evidence.passages import load_passages
from evidence.retrieval.lookup import Index, Limits
from evidence.retrieval.ranking import Candidate, Copies, describe, ranked, share_in
from evidence.types import Claim, Passage

Vector = NDArray[np.float32]

_SHORTLIST = 20
_SHORTEST_LIST = 8
_HOPELESS = -5.5  # In log-odds.
# A search goes deeper only while copies of a few sentences fill it.
_DEPTHS = (40, 400, 4000)
_SCORED = 5  # Times the depth, so that what only the vectors find has a word score too.
_ACROSS_LANGUAGES = 0.25  # Of the depth.
_MOST_COPIES = 12
_EMBEDDERS = {True: ENGLISH_EMBEDDER, False: MULTILINGUAL_EMBEDDER}  # By whether it is English.


def searches_for(claims: Sequence[Claim]) -> list["Search"]:
    """The claims are embedded together, and the multilingual embedder is loaded only if needed."""
    index = Index()
    english = [claim for claim in claims if claim.language is Language.ENGLISH]
    others = [claim for claim in claims if index.has_others or claim not in english]
    vectors = {
        is_english: dict(
            zip(own, embed(_EMBEDDERS[is_english], [c.text for c in own]), strict=True)
        )
        for is_english, own in ((True, english), (False, others))
        if own
    }
    return [
        Search(index, claim, {space: own[claim] for space, own in vectors.items() if claim in own})
        for claim in claims
    ]


class Search:
    def __init__(self, index: Index, claim: Claim, vectors: Mapping[bool, Vector]) -> None:
        self.claim = claim
        self._vectors = vectors
        self._index = index
        self._in_english = claim.language is Language.ENGLISH
        # A filter costs a pass over the index, and most texts for checking are not in it.
        own = models.Passage.objects.filter(document=claim.document_id)
        is_indexed = claim.document_id is not None and own.exists()
        self._limits = Limits(claim.as_of, [claim.document_id or 0] if is_indexed else [])
        self._is_copy: dict[int, bool] = {}
        self._word_scores: dict[int, float] = {}

    def shortlist(self) -> list[Candidate]:
        """The likeliest sentences by the cheap signals, and their copies."""
        for depth in _DEPTHS:
            groups = group_copies(ranked(self.pool(depth)))
            if len(groups) == _SHORTLIST or len(self._word_scores) <= depth:
                break
        return worth_reranking(groups)

    def pool(self, depth: int = _DEPTHS[0]) -> list[Candidate]:
        """What the claim's words find, and what its vector finds."""
        self._word_scores = self.by_words(self.claim.text, _SCORED * depth)
        return self.candidates({*islice(self._word_scores, depth), *self._by_vector(depth)})

    def by_words(self, text: str, count: int) -> dict[int, float]:
        return self._index.by_words(text, self._limits, count)

    def candidates(self, ids: Iterable[int]) -> list[Candidate]:
        """Those of the passages that the database still allows as evidence for this claim."""
        contexts = load_contexts(ids)
        passages = self._allowed(load_passages(contexts).values())
        cosines = self._cosines(passages, contexts)
        best = max(self._word_scores.values(), default=0.0) or 1.0
        return [
            describe(
                self.claim,
                passage,
                contexts[passage.id],
                cosine=cosines[passage.id],
                words=self._word_scores.get(passage.id, 0.0) / best,
            )
            for passage in passages
        ]

    def _allowed(self, passages: Iterable[Passage]) -> list[Passage]:
        """A claim is never its own evidence, and neither is a copy of its document."""
        passages = list(passages)
        if self.claim.document_id is None:
            return passages
        new = {passage.document_id for passage in passages} - set(self._is_copy)
        # Someone who confirms a short post in its own words is a witness, not a copy.
        documents = Document.objects.filter(id__in=new, is_attached=False)
        versions = DocumentVersion.objects.filter(id__in=documents.values("latest"))
        self._is_copy.update(
            (one.document_id, one.is_same_page(self._own) or is_copy(self._own.text, one.text))
            for one in versions.only("document", "page_key", "text").iterator(chunk_size=20)
        )
        return [passage for passage in passages if not self._is_copy.get(passage.document_id)]

    @cached_property
    def _own(self) -> DocumentVersion:
        return Document.objects.get(id=self.claim.document_id or 0).current

    def _by_vector(self, depth: int) -> list[int]:
        found: list[int] = []
        for english, exists in ((True, self._index.has_english), (False, self._index.has_others)):
            if exists:
                vector = self._vectors[english] if english in self._vectors else self._bridged()
                count = depth if english == self._in_english else int(depth * _ACROSS_LANGUAGES)
                found += self._index.by_vector(vector, self._limits, count, english=english)
        return found

    def _bridged(self) -> Vector:
        """A linear map between the two spaces spares every English passage a second vector."""
        bridged = self._vectors[False] @ weights("bridge")["matrix"]
        return bridged / np.linalg.norm(bridged)

    def _cosines(
        self, passages: list[Passage], contexts: Mapping[int, Context]
    ) -> dict[int, float]:
        is_english = {passage.id: passage.language is Language.ENGLISH for passage in passages}
        stored = self._index.vectors(
            [id for id in is_english if self._in_english >= is_english[id]]
        )
        cosines = {}
        for english, embedder in _EMBEDDERS.items():
            ids = [id for id in is_english if (is_english[id] and self._in_english) == english]
            if missing := [id for id in ids if id not in stored]:
                vectors = embed(embedder, [contexts[id].wording for id in missing])
                stored.update(zip(missing, vectors, strict=True))
            cosines.update({id: float(stored[id] @ self._vectors[english]) for id in ids})
        return cosines


def group_copies(candidates: Iterable[Candidate]) -> list[Copies]:
    """The first sentences that differ, each with its copies."""
    groups: list[list[Candidate]] = []
    for candidate in candidates:
        if group := next((group for group in groups if _repeats(candidate, group[0])), None):
            group.append(candidate)
        elif len(groups) < _SHORTLIST:
            groups.append([candidate])
    return [tuple(group[:_MOST_COPIES]) for group in groups]


def worth_reranking(groups: Sequence[Copies]) -> list[Candidate]:
    rest = [group for group in groups[_SHORTEST_LIST:] if group[0].score > _HOPELESS]
    return [candidate for group in (*groups[:_SHORTEST_LIST], *rest) for candidate in group]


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
