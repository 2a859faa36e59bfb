"""Keeping a CAU's graph in the database, and its snapshots in step with it."""

from collections.abc import Mapping
from dataclasses import asdict, replace

from django.db import transaction
from django.utils import timezone
from pydantic import TypeAdapter

from claims.analysis.types import Language
from claims.caus.operators import operators_of
from claims.models import Cau
from evidence.models import Citation, Snapshot, StanceEdge, StanceOverride, Verification
from evidence.passages import load_passages
from evidence.rationale import find_rationale
from evidence.types import Assessment, Claim, Edge, Findings, Graph, Stance, State, Verdict
from evidence.verdict import assess

_EDGE = TypeAdapter(Edge)
_GRAPH = TypeAdapter(Graph)


def claim_of(cau: Cau) -> Claim:
    return Claim(
        text=cau.normalized,
        language=Language(cau.language),
        forces=tuple(operator.force for operator in operators_of(cau) if operator.worded),
        as_of=Verification.objects.filter(cau=cau).values_list("as_of", flat=True).first(),
        document_id=cau.document_id,
        pinned=tuple(_overrides(cau)),
    )


def load_graph(cau: Cau) -> Graph:
    """The stored edges, less those whose passage has since been retracted or replaced."""
    rows = list(cau.edges.all())
    edges = [_EDGE.validate_python(row.reading) for row in rows]
    origins = {
        e.passage_ids[0]: row.origin for e, row in zip(edges, rows, strict=True) if row.origin
    }
    citable = load_passages(origins)
    held_out = dict(cau.held_out_trust.values_list("source__name", "trust"))
    passages = [citable[id] for id in origins if id in citable]
    findings = Findings(
        passages=tuple(replace(p, trust=held_out.get(p.source, p.trust)) for p in passages),
        edges=tuple(edge for edge in edges if citable.keys() >= set(edge.passage_ids)),
        origins={id: origin for id, origin in origins.items() if id in citable},
    )
    overrides = {id: stance for id, stance in _overrides(cau).items() if id in citable}
    return Graph(claim_of(cau), findings, overrides)


@transaction.atomic
def store_findings(cau: Cau, findings: Findings, *, searched: bool = True) -> Snapshot | None:
    """Replaces the edges. Findings for a wording that has since changed are dropped."""
    if _lock(cau).revision != cau.revision:
        return None
    cau.edges.all().delete()
    rank = {(passage.id,): number for number, passage in enumerate(findings.passages)}
    for edge in findings.edges:
        row = StanceEdge.objects.create(
            cau=cau,
            rank=rank.get(edge.passage_ids, len(rank)),
            stance=edge.stance,
            confidence=edge.confidence,
            reading=_EDGE.dump_python(edge, mode="json"),
            origin=findings.origins[edge.passage_ids[0]] if edge.passage_ids in rank else None,
        )
        row.passages.add(*edge.passage_ids)
    cited = {passage.document_id for passage in findings.passages}
    citations = [Citation(cau=cau, document_id=document) for document in cited]
    Citation.objects.bulk_create(citations, ignore_conflicts=True)
    snapshot = _take_snapshot(cau)
    standing: dict[str, object] = {"snapshot": snapshot, "cau_revision": cau.revision}
    if searched:
        standing["searched_at"] = timezone.now()
    Verification.objects.update_or_create(cau=cau, defaults=standing)
    return snapshot


@transaction.atomic
def recompute(cau: Cau) -> Snapshot | None:
    """The state that follows from what is stored now. It needs no model.

    A CAU that has no edges for its present wording has none until its job has run.
    """
    cau = _lock(cau)
    verification = Verification.objects.filter(cau=cau, cau_revision=cau.revision)
    if not verification.exists():
        return None
    snapshot = _take_snapshot(cau)
    verification.update(snapshot=snapshot)
    return snapshot


def graph_of(snapshot: Snapshot) -> Graph:
    return _GRAPH.validate_python(snapshot.inputs)


def assessment_of(snapshot: Snapshot) -> Assessment:
    return Assessment(
        verdict=Verdict(snapshot.verdict),
        probabilities={Verdict(name): p for name, p in snapshot.probabilities.items()},
        state=State(**{name: getattr(snapshot, name) for name in State.__dataclass_fields__}),
        version=snapshot.version,
    )


def _take_snapshot(cau: Cau) -> Snapshot:
    graph = load_graph(cau)
    assessment = assess(graph)
    inputs = _GRAPH.dump_python(graph, mode="json")
    last = cau.snapshots.order_by("id").last()
    now = (inputs, assessment.version, cau.revision)
    if last and (last.inputs, last.version, last.cau_revision) == now:
        return last
    return cau.snapshots.create(
        verdict=assessment.verdict,
        probabilities=dict(assessment.probabilities),
        **asdict(assessment.state),
        rationale=list(find_rationale(graph)),
        inputs=inputs,
        version=assessment.version,
        cau_revision=cau.revision,
        as_of=graph.claim.as_of or timezone.localdate(),
    )


def _overrides(cau: Cau) -> Mapping[int, Stance | None]:
    return {
        passage: None if stance == StanceOverride.EXCLUDE else Stance(stance)
        for passage, stance in cau.overrides.order_by("passage_id").values_list("passage", "stance")
    }


def _lock(cau: Cau) -> Cau:
    return Cau.objects.select_for_update().get(pk=cau.pk)
