"""Running the product, or one of its ablations, on labelled claims against the imported corpus."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial

from django.db.models import F, QuerySet

from claims.errors import BadValue
from claims.models import DocumentVersion
from claims.readers.dates import last_day
from evidence.evaluation.files import LabelledRow, Numbering, PredictedRow, page_key
from evidence.evaluation.isolation import isolated, own_document
from evidence.evaluation.outcomes import edited, prediction_of
from evidence.evaluation.types import Case, Prediction
from evidence.models import OF_EVIDENCE
from evidence.options import ABLATIONS, DEFAULTS, Options, Reasoner
from evidence.verify import Split, split_claim, verify_splits

PRODUCT = "product"
# What can be run beside the product, by its name on the command line.
VARIANTS = {
    **{name.replace(" ", "-"): options for name, options in ABLATIONS.items()},
    **{
        reasoner.replace("_", "-"): Options(reasoner=reasoner)
        for reasoner in Reasoner
        if reasoner is not DEFAULTS.reasoner
    },
}

_BATCH = 500


def predict(claims: Sequence[LabelledRow], options: Options) -> Iterator[Prediction]:
    """Each claim is searched and read afresh, so no analyst's stance or attachment counts."""
    outcomes = verify_splits((_split(row, options) for row in claims), options)
    for row, outcome in zip(claims, outcomes, strict=True):
        if row.document:
            outcome = edited(outcome, partial(isolated, row=row), options)
        yield prediction_of(outcome, options)


def missing_documents(claims: Sequence[LabelledRow]) -> set[str]:
    """The documents that the labels cite and the corpus lacks. It must hold some evidence."""
    missing = {page_key(pointer.doc) for row in claims for pointer in row.pointers}
    ids = _evidence().values_list("document__external_id", flat=True)
    if not ids.exists():
        raise BadValue("No evidence has been imported.", "Run `import_corpus` first.")
    missing.difference_update(map(page_key, ids.iterator()))
    return missing


def numbering_for(claims: Sequence[LabelledRow], cited: Iterable[str]) -> Numbering:
    """The imported line numbers of the documents that the labels, or a system, cite."""
    ids = list({*cited, *(str(pointer.doc) for row in claims for pointer in row.pointers)})
    numbered = _evidence().filter(lines__isnull=False)
    lines: dict[str, list[int]] = {}
    for start in range(0, len(ids), _BATCH):
        batch = numbered.filter(document__external_id__in=ids[start : start + _BATCH])
        rows = batch.values_list("document__external_id", "lines")
        lines.update((id, own or []) for id, own in rows)
    return Numbering(lines)


def cases_of_run(
    claims: Sequence[LabelledRow], predictions: Sequence[Prediction], numbering: Numbering
) -> list[Case]:
    pairs = zip(claims, predictions, strict=True)
    return [(row.gold(numbering), _by_line(predicted, numbering)) for row, predicted in pairs]


def cases_of_file(claims: Sequence[LabelledRow], rows: Sequence[PredictedRow]) -> list[Case]:
    cited = (str(pointer.doc) for row in rows for pointer in row.predicted_evidence)
    numbering = numbering_for(claims, cited)
    pairs = zip(claims, rows, strict=True)
    return [(claim.gold(numbering), row.prediction(numbering)) for claim, row in pairs]


def _evidence() -> QuerySet[DocumentVersion]:
    """The latest version of each document that a verdict may cite."""
    return DocumentVersion.objects.filter(OF_EVIDENCE, document__latest=F("pk"))


def _split(row: LabelledRow, options: Options) -> Split:
    split = split_claim(row.claim, last_day(row.date) if row.date else None, options)
    own = own_document(row)
    whole, *pieces = (
        replace(piece, claim=replace(piece.claim, document_id=own))
        for piece in (split.whole, *split.pieces)
    )
    return Split(whole, tuple(pieces))


def _by_line(predicted: Prediction, numbering: Numbering) -> Prediction:
    stances = {numbering.place(*at): stance for at, stance in (predicted.stances or {}).items()}
    rationale = predicted.rationale
    if rationale:
        places = frozenset(numbering.place(*at) for at in rationale.places)
        rationale = replace(rationale, places=places)
    evidence = tuple(numbering.place(*at) for at in predicted.evidence)
    return replace(predicted, evidence=evidence, stances=stances, rationale=rationale)
