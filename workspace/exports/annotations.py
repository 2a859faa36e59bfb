"""The annotation data set: FEVER's rows, with the reading and the reasoning behind each.

annotation.schema.json describes a row, and docs/annotation.md is the guide.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from importlib.resources import files
from typing import Any

from django.db.models import QuerySet

from claims.caus.operators import CauOperator
from claims.models import Cau, Document
from claims.spans import text_of
from evidence.evaluation.labels import FEVER_LABELS, SIDES, By
from evidence.rationale import find_rationale
from evidence.types import Passage, Verdict
from evidence.verdict import assess
from workspace.audit.models import Action, AuditEntry
from workspace.decisions.models import Decision, Finding, Status
from workspace.exports.discretion import Disclosure
from workspace.exports.dossiers import Dossier, dossiers
from workspace.review.case import Case, Exhibit

SCHEMA = files(__package__) / "annotation.schema.json"

Row = dict[str, Any]

_NO_EVIDENCE = [[[None, None, None, None]]]  # As FEVER writes it.


def annotation_rows(caus: QuerySet[Cau], asked: Disclosure) -> Iterator[list[Row]]:
    """A document's text is in the first of a run of its claims, so size grows with the text."""
    version = None
    for batch in dossiers(caus, asked):
        labelled = [dossier for dossier in batch if _has_label(dossier)]
        reworded, lines, rows = _reworded(labelled), _line_numbers(labelled), []
        for dossier in labelled:
            cau = dossier.cau
            document = {"collection": cau.document.collection, "id": cau.document.external_id}
            if cau.version_id != version:
                version, document["text"] = cau.version_id, cau.version.text
            rows.append(
                _labels(dossier, lines)
                | {"claim_by": _by(str(cau.pk) in reworded), "document": document}
                | _reading(dossier)
            )
        yield rows


def _has_label(dossier: Dossier) -> bool:
    decision = _ruling(dossier)
    is_checkable = decision is None or decision.verdict != Finding.NOT_CHECKABLE
    return is_checkable and dossier.case.snapshot is not None


def _ruling(dossier: Dossier) -> Decision | None:
    """Signed off, and about this claim alone as it is worded now."""
    coverage = dossier.standing
    if not coverage or coverage.claims > 1 or coverage.basis["wording"] != dossier.cau.normalized:
        return None
    decision: Decision = coverage.decision
    return decision if decision.status == Status.SIGNED_OFF and decision.verdict else None


def _labels(dossier: Dossier, lines: Mapping[int, Sequence[int]]) -> Row:
    case, decision = dossier.case, _ruling(dossier)
    model = _models_view(case)
    verdict = Verdict(decision.verdict if decision else model["verdict"])
    chosen = [one.passage for one in case.exhibits if decision and _vouches(one, verdict)]
    sets = [[passage] for passage in chosen] or _rationale_sets(case, model, verdict)
    return {
        "id": dossier.cau.pk,
        "claim": dossier.cau.normalized,
        "verifiable": "VERIFIABLE" if verdict in SIDES else "NOT VERIFIABLE",
        "label": FEVER_LABELS[verdict],
        "disputed": verdict is Verdict.DISPUTED,
        "label_by": _by(decision is not None),
        "rating": str(decision) if decision else None,
        "evidence": [[_pointer(one, lines) for one in group] for group in sets] or _NO_EVIDENCE,
        "evidence_by": _by(bool(chosen)),
        "date": str(as_of) if (as_of := dossier.cau.verification.as_of) else None,
        "candidates": [_candidate(exhibit) for exhibit in case.exhibits],
        "joint_edges": [
            {
                "candidates": [number - 1 for number in joint.numbers],
                "stance": joint.edge.stance,
                "confidence": joint.edge.confidence,
                "by": By.MODEL,
            }
            for joint in case.joint_readings
        ],
        "model": model,
    }


def _models_view(case: Case) -> Row:
    """With no analyst's stance in it, or it would be neither the model's nor a person's."""
    assert case.graph is not None
    graph = replace(case.graph, overrides={})
    assessment = assess(graph)
    rationale = find_rationale(graph) if case.graph.overrides else case.rationale
    return {
        "verdict": assessment.verdict,
        "probabilities": dict(assessment.probabilities),
        "rationale": [at for at, one in enumerate(case.exhibits) if one.passage.id in rationale],
        "version": assessment.version,
    }


def _vouches(exhibit: Exhibit, verdict: Verdict) -> bool:
    """A person put the passage there, or gave it its stance, and it is on the label's side."""
    is_chosen = _is_judged(exhibit) if exhibit.override else exhibit.is_attached
    return is_chosen and exhibit.stance == SIDES.get(verdict)


def _rationale_sets(case: Case, model: Row, verdict: Verdict) -> list[list[Passage]]:
    """The model's rationale, unless it argues for another label or a person struck at it."""
    exhibits = [case.exhibits[at] for at in model["rationale"]]
    holds = all(one.stance == one.edge.stance for one in exhibits)
    is_apt = exhibits and verdict in SIDES and verdict == model["verdict"]
    return [[one.passage for one in exhibits]] if is_apt and holds else []


def _is_judged(exhibit: Exhibit) -> bool:
    return exhibit.override is not None and not exhibit.needs_review


def _candidate(exhibit: Exhibit) -> Row:
    passage, is_judged = exhibit.passage, _is_judged(exhibit)
    stance = exhibit.stance if is_judged else exhibit.edge.stance
    return {
        "doc": passage.external_id,
        "sentence": passage.position,
        "text": passage.text,
        "source": passage.source,
        "url": passage.url,
        "origin": exhibit.origin,
        "stance": None if is_judged and exhibit.is_excluded else stance,
        "by": _by(is_judged),
        "model_stance": exhibit.edge.stance,
        "confidence": exhibit.edge.confidence,
    }


def _pointer(passage: Passage, lines: Mapping[int, Sequence[int]]) -> list[object]:
    numbers, position = lines.get(passage.document_id, ()), passage.position
    line = numbers[position] if position < len(numbers) else position
    return [None, passage.id, passage.external_id, line]


def _reading(dossier: Dossier) -> Row:
    cau, text = dossier.cau, dossier.cau.version.text
    return {
        "language": cau.language,
        "role": cau.role,
        "span": cau.span,
        "sentence": {"span": [cau.sentence["span"]], "text": cau.sentence_text},
        "clauses": [
            {"span": span, "text": text_of(text, span), "by": By.MODEL}
            for span in cau.sentence["clauses"]
        ],
        "clause_edges": [edge | {"by": By.MODEL} for edge in cau.sentence["edges"]],
        "operators": [_operator(operator) for operator in dossier.case.operators],
    }


def _operator(operator: CauOperator) -> Row:
    names = ("type", "force", "words", "cue", "scope", "source", "speaker", "worded")
    fields = {name: getattr(operator, name) for name in names}
    return fields | {"by": _by(operator.rule == "analyst")}


def _by(is_persons: bool) -> By:
    return By.PERSON if is_persons else By.MODEL


def _reworded(batch: Sequence[Dossier]) -> set[str]:
    entries = AuditEntry.objects.filter(
        object_type="cau",
        object_id__in=[str(dossier.cau.pk) for dossier in batch],
        action__in=[Action.CAU_ADDED, Action.CAU_REWORDED],
    )
    return set(entries.values_list("object_id", flat=True))


def _line_numbers(batch: Sequence[Dossier]) -> dict[int, Any]:
    """FEVER's own, for the cited documents that were imported with them."""
    cited = {one.passage.document_id for dossier in batch for one in dossier.case.exhibits}
    numbered = Document.objects.filter(pk__in=cited, latest__lines__isnull=False)
    return dict(numbered.values_list("pk", "latest__lines"))
