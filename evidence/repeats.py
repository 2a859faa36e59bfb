"""Finding the CAUs that say the same thing, in either language. It runs in workers."""

from collections.abc import Sequence
from typing import Any

from scipy.special import softmax

from claims.analysis.types import FORCES, Language, OperatorType, Role
from claims.folders import home_folder
from claims.models import Cau
from claims.runtime.catalogue import (
    ENGLISH_INFERENCE,
    MULTILINGUAL_EMBEDDER,
    MULTILINGUAL_INFERENCE,
)
from claims.runtime.embedding import DIMENSIONS, embed
from claims.runtime.inference import infer
from evidence.comparison import Outcome, compare
from evidence.comparison.names import find_names
from evidence.comparison.sounds import is_transcription
from evidence.comparison.words import has_hangul
from evidence.locks import writing
from evidence.models import Verification
from evidence.records import claim_of
from evidence.types import Claim

_TABLE = "claims_1"
_NEAREST = 8
_LEAST_COSINE = 0.6  # Only a sieve, and low because a translation is further off than a paraphrase.
_LEAST_ENTAILMENT = 0.5
_FILES_WORTH_TIDYING = 64


def is_repeat(one: Claim, other: Claim) -> bool:
    """Each entails the other, with the same numbers, dates, names and polarity."""
    if one.text == other.text:
        return _is_negative(one) == _is_negative(other)
    both_ways = [(one.text, other.text), (other.text, one.text)]
    if _is_negative(one) != _is_negative(other) or not all(
        _has_details(*pair) for pair in both_ways
    ):
        return False
    in_english = one.language is other.language is Language.ENGLISH
    readings = infer(ENGLISH_INFERENCE if in_english else MULTILINGUAL_INFERENCE, both_ways)
    return all(softmax(reading.logits)[0] >= _LEAST_ENTAILMENT for reading in readings)


def find_repeats(caus: Sequence[Cau]) -> list[list[Cau]]:
    """The repeats of each CAU, among these and all that came through here before."""
    vectors = embed(MULTILINGUAL_EMBEDDER, [cau.normalized for cau in caus])
    with writing("claims"):
        table = _table()
        rows = [{"id": cau.pk, "vector": vector} for cau, vector in zip(caus, vectors, strict=True)]
        table.merge_insert("id").when_matched_update_all().when_not_matched_insert_all().execute(
            rows
        )
        if table.stats()["fragment_stats"]["num_small_fragments"] >= _FILES_WORTH_TIDYING:
            table.optimize()
    return [_repeats_among(cau, _nearest(table, v)) for cau, v in zip(caus, vectors, strict=True)]


def open_claim_index() -> None:
    """If the index was deleted, every CAU is marked as still to be compared."""
    with writing("claims"):
        _table()


def _repeats_among(cau: Cau, ids: list[int]) -> list[Cau]:
    if cau.role == Role.HYPOTHETICAL:
        return []
    others = (
        Cau.objects.filter(pk__in=ids, status=Cau.Status.ACTIVE)
        .exclude(pk__in=[cau.pk, cau.said_in_id or 0])
        .exclude(said_in=cau)
        .exclude(role=Role.HYPOTHETICAL)
    )
    claim = claim_of(cau)
    return [other for other in others if is_repeat(claim, claim_of(other))]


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


def _nearest(table: Any, vector: Any) -> list[int]:
    rows = table.search(vector).distance_type("dot").select(["id", "_distance"]).limit(_NEAREST)
    return [row["id"] for row in rows.to_list() if 1 - row["_distance"] >= _LEAST_COSINE]


def _table() -> Any:
    import lancedb
    import pyarrow as pa

    folder = home_folder() / "index"
    if (folder / f"{_TABLE}.lance").exists():
        return lancedb.connect(folder).open_table(_TABLE)
    Verification.objects.exclude(compared_revision=0).update(compared_revision=0)
    schema = pa.schema({"id": pa.int64(), "vector": pa.list_(pa.float32(), DIMENSIONS)})
    return lancedb.connect(folder).create_table(_TABLE, schema=schema)
