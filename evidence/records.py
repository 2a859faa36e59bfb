"""Keeping a CAU's graph in the database, and its snapshots in step with it."""

from collections.abc import Iterable, Mapping
from dataclasses import asdict, replace
from datetime import date, datetime

from django.db import transaction
from django.utils import timezone
from pydantic import TypeAdapter

from claims.analysis.types import Language
from claims.caus.operators import operators_of
from claims.models import Cau
from evidence.models import (
    Citation,
    Recalibration,
    Snapshot,
    StanceEdge,
    StanceOverride,
    Verification,
)
from evidence.passages import load_passages
from evidence.rationale import find_rationale
from evidence.recalibration import recalibrated
from evidence.regrouping import regroup
from evidence.types import (
    Assessment,
    Claim,
    Edge,
    Findings,
    Graph,
    Stance,
    State,
    Verdict,
    with_saying,
)
from evidence.verdict import assess

_EDGE = TypeAdapter(Edge)
_GRAPH = TypeAdapter(Graph)


def claim_of(cau: Cau) -> Claim:
    attached = cau.attachments.values_list("passage", flat=True)
    worded = [operator.force for operator in operators_of(cau) if operator.worded]
    return Claim(
        text=cau.normalized,
        language=Language(cau.language),
        forces=with_saying(worded, is_a_saying=cau.reports.exists()),
        as_of=Verification.objects.filter(cau=cau).values_list("as_of", flat=True).first(),
        document_id=cau.document_id,
        pinned=tuple(sorted({*_overrides(cau), *attached})),
    )


def load_graph(cau: Cau) -> Graph:
    """The stored edges, less those whose passage was retracted, replaced or published too late."""
    claim = claim_of(cau)
    rows = list(cau.edges.all())
    edges = [_EDGE.validate_python(row.reading) for row in rows]
    origins = {
        e.passage_ids[0]: row.origin for e, row in zip(edges, rows, strict=True) if row.origin
    }
    last_day = str(claim.as_of or date.max)
    citable = {id: p for id, p in load_passages(origins).items() if p.date[:10] <= last_day}
    held_out = dict(cau.held_out_trust.values_list("source__name", "trust"))
    passages = [citable[id] for id in origins if id in citable]
    findings = Findings(
        passages=tuple(replace(p, trust=held_out.get(p.source, p.trust)) for p in passages),
        edges=tuple(edge for edge in edges if citable.keys() >= set(edge.passage_ids)),
        origins={id: origin for id, origin in origins.items() if id in citable},
    )
    overrides = {id: stance for id, stance in _overrides(cau).items() if id in citable}
    return Graph(claim, findings, overrides)


@transaction.atomic
def store_findings(
    cau: Cau, findings: Findings, searched_at: datetime, last_passage: int
) -> Snapshot | None:
    """Replaces the edges. Findings overtaken by a new wording or a later search are dropped."""
    later = Verification.objects.filter(
        cau=cau, cau_revision=cau.revision, searched_at__gt=searched_at
    )
    if _lock(cau).revision != cau.revision or later.exists():
        return None
    cau.edges.all().delete()
    own = {edge.passage_ids: edge for edge in findings.edges}
    for rank, passage in enumerate(findings.passages):
        _store_edge(cau, own[passage.id,], rank, findings.origins[passage.id])
    store_joint_edges(cau, findings.edges)
    regroup_origins(cau)
    cited = {passage.document_id for passage in findings.passages}
    citations = [Citation(cau=cau, document_id=document) for document in cited]
    Citation.objects.bulk_create(citations, ignore_conflicts=True)
    snapshot = _take_snapshot(cau)
    search = {"searched_at": searched_at, "last_passage": last_passage}
    standing = {"snapshot": snapshot, "cau_revision": cau.revision, **search}
    Verification.objects.update_or_create(cau=cau, defaults=standing)
    return snapshot


def store_joint_edges(cau: Cau, edges: Iterable[Edge]) -> None:
    """Replaces the edges of several passages, and leaves the rest."""
    cau.edges.filter(origin=None).delete()
    for rank, edge in enumerate(edges, start=cau.edges.count()):
        if len(edge.passage_ids) > 1:
            _store_edge(cau, edge, rank, None)


def regroup_origins(cau: Cau) -> None:
    rows = {row.reading["passage_ids"][0]: row for row in cau.edges.exclude(origin=None)}
    found = {id: row.machine_origin or id for id, row in rows.items()}
    changes = cau.origin_overrides.values_list("passage", "joined_to")
    for id, origin in regroup(found, changes).items():
        rows[id].origin = origin
    StanceEdge.objects.bulk_update(rows.values(), ["origin"])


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


def _store_edge(cau: Cau, edge: Edge, rank: int, origin: int | None) -> None:
    cau.edges.create(
        rank=rank,
        stance=edge.stance,
        confidence=edge.confidence,
        reading=_EDGE.dump_python(edge, mode="json"),
        machine_origin=origin,
        origin=origin,
    ).passages.add(*edge.passage_ids)


def _assess_for_desk(graph: Graph) -> Assessment:
    assessment = assess(graph)
    learned = Recalibration.objects.order_by("id").last()
    if learned is None or learned.sharpness == 1:
        return assessment
    state = replace(
        assessment.state, belief=recalibrated(assessment.state.belief, learned.sharpness)
    )
    return replace(assessment, state=state, version=f"{assessment.version} {learned}")


def _take_snapshot(cau: Cau) -> Snapshot:
    graph = load_graph(cau)
    assessment = _assess_for_desk(graph)
    truth = Verification.objects.filter(cau=cau).values_list("truth", flat=True).first()
    inputs = _GRAPH.dump_python(graph, mode="json")
    last = cau.snapshots.order_by("id").last()
    now = (inputs, assessment.version, cau.revision, truth)
    if last and (last.inputs, last.version, last.cau_revision, last.truth) == now:
        return last
    return cau.snapshots.create(
        verdict=assessment.verdict,
        probabilities=dict(assessment.probabilities),
        **asdict(assessment.state),
        truth=truth,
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
