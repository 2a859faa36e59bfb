"""Whether two claims say the same thing, in either language. It runs in workers."""

from collections.abc import Collection, Sequence

from django.db.models import QuerySet
from scipy.special import softmax

from claims.analysis.languages import detect_language
from claims.analysis.types import FORCES, Language, OperatorType, Role
from claims.models import Cau
from claims.runtime.catalogue import (
    ENGLISH_INFERENCE,
    MULTILINGUAL_EMBEDDER,
    MULTILINGUAL_INFERENCE,
)
from claims.runtime.embedding import embed
from claims.runtime.inference import infer
from evidence.comparison import Outcome, compare
from evidence.comparison.names import find_names
from evidence.comparison.sounds import is_transcription
from evidence.comparison.words import has_hangul
from evidence.context import load_contexts
from evidence.models import Passage
from evidence.records import claim_of
from evidence.types import Claim
from evidence.wordings import CLAIMS

NEAREST = 8
_BATCH = 256
_CLAIMS_A_PASSAGE = 50
_ON_THE_SUBJECT = 0.3  # A cosine.
_LEAST_ENTAILMENT = 0.5


def is_repeat(one: Claim, other: Claim) -> bool:
    return _is_negative(one) == _is_negative(other) and say_the_same(one.text, other.text)


def say_the_same(one: str, other: str) -> bool:
    """Each entails the other, with the same numbers, dates and names."""
    both_ways = [(one, other), (other, one)]
    return one == other or (
        all(_has_details(*pair) for pair in both_ways) and all(entailments(both_ways))
    )


def entailments(pairs: Sequence[tuple[str, str]]) -> list[bool]:
    """Whether the first of each pair entails the second."""
    in_english = all(detect_language(text) is Language.ENGLISH for pair in pairs for text in pair)
    readings = infer(ENGLISH_INFERENCE if in_english else MULTILINGUAL_INFERENCE, pairs)
    return [softmax(reading.logits)[0] >= _LEAST_ENTAILMENT for reading in readings]


def caus_repeating(claims: Sequence[Claim]) -> list[list[Cau]]:
    """For each wording from outside, the desk's CAUs that say the same."""
    vectors = list(embed(MULTILINGUAL_EMBEDDER, [claim.text for claim in claims]))
    return [
        _repeating(claim, Cau.objects.filter(pk__in=ids))
        for claim, ids in zip(claims, CLAIMS.nearest(vectors, NEAREST), strict=True)
    ]


def claims_near(passages: QuerySet[Passage]) -> set[int]:
    """The ids of the CAUs that any of the passages might bear on."""
    ids, near = list(passages.values_list("id", flat=True)), set[int]()
    for at in range(0, len(ids), _BATCH):
        wordings = [context.wording for context in load_contexts(ids[at : at + _BATCH]).values()]
        vectors = list(embed(MULTILINGUAL_EMBEDDER, wordings))
        near.update(*CLAIMS.nearest(vectors, _CLAIMS_A_PASSAGE, least=_ON_THE_SUBJECT))
    return near


def repeats_among(cau: Cau, ids: Collection[int]) -> list[Cau]:
    if cau.role == Role.HYPOTHETICAL:
        return []
    others = Cau.objects.filter(pk__in=ids).exclude(pk__in=[cau.pk, cau.said_in_id or 0])
    return _repeating(claim_of(cau), others.exclude(said_in=cau))


def _repeating(claim: Claim, caus: QuerySet[Cau]) -> list[Cau]:
    asserted = caus.exclude(role=Role.HYPOTHETICAL).order_by("id")
    return [cau for cau in asserted if is_repeat(claim, claim_of(cau))]


def _has_details(text: str, other: str) -> bool:
    """Whether every number, date and name of the text is in the other too."""
    details = compare(text, other)
    # Across scripts, a comparison passes over a name that it cannot place. Here that will not do.
    placed = {detail.claimed for detail in details}
    return all(detail.outcome is Outcome.AGREES for detail in details) and all(
        any(is_transcription(name.text, theirs.text) for theirs in find_names(other))
        for name in find_names(text)
        if name.text not in placed and has_hangul(name.text) != has_hangul(other)
    )


def _is_negative(claim: Claim) -> bool:
    return sum(force in FORCES[OperatorType.NEGATION] for force in claim.forces) % 2 == 1
