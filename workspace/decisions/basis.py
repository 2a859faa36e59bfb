"""Freezing what a decision rests on, so that it can be defended after the library has moved on."""

from dataclasses import replace
from typing import Any

from django.utils import timezone

from evidence.models import Passage, Snapshot
from evidence.records import graph_of
from evidence.trust import PRIOR_TRUST
from evidence.types import Stance
from evidence.verdict import assess
from workspace.decisions.models import Coverage
from workspace.jobs.models import Job
from workspace.jobs.queries import jobs_on
from workspace.review.case import Case, Exhibit


def freeze(coverage: Coverage, snapshot: Snapshot) -> None:
    """The first time is at submission. Any later basis is added beside that one."""
    case, decision = Case(coverage.cau, snapshot), coverage.decision
    if coverage.basis:
        coverage.later_bases.append(_basis(case, snapshot))
    else:
        coverage.snapshot, coverage.basis = snapshot, _basis(case, snapshot)
        coverage.machine_belief = assess(replace(graph_of(snapshot), overrides={})).state.belief
    coverage.reviewed = snapshot
    coverage.save()
    against_machine = decision.verdict != snapshot.verdict
    decision.passages.add(
        *(each.passage.id for each in case.exhibits if _counts(each, against_machine))
    )


def _basis(case: Case, snapshot: Snapshot) -> dict[str, Any]:
    stored = Passage.objects.select_related("version").defer("version__text", "version__sentences")
    passages = stored.in_bulk([exhibit.passage.id for exhibit in case.exhibits])
    models = {edge.model for edge in graph_of(snapshot).findings.edges}
    return {
        "at": timezone.now().isoformat(),
        "wording": case.cau.normalized,
        "operators": case.cau.operators,
        "snapshot": snapshot.pk,
        "verdict": snapshot.verdict,
        "belief": snapshot.belief,
        "passages": [_passage(each, passages[each.passage.id]) for each in case.exhibits],
        "searches": [_search(job) for job in reversed(jobs_on(case.cau))],
        "not_searched": case.unsearched,
        "models": sorted({case.cau.analysis_version, snapshot.version, *models} - {""}),
    }


def _counts(exhibit: Exhibit, against_machine: bool) -> bool:
    """Someone who overrides the machine may rely on a passage that the machine passed over."""
    if exhibit.is_excluded:
        return False
    return (
        against_machine
        or exhibit.in_rationale
        or exhibit.is_attached
        or exhibit.stance != Stance.UNCERTAIN
    )


def _passage(exhibit: Exhibit, stored: Passage) -> dict[str, Any]:
    passage = exhibit.passage
    return {
        "passage": passage.id,
        "document": passage.document_id,
        "text": passage.text,
        "title": passage.title,
        "url": passage.url,
        "date": passage.date,
        "sha256": stored.version.sha256,
        "retrieved_at": stored.version.retrieved_at.isoformat(),
        "source": passage.source,
        "trust": PRIOR_TRUST if passage.trust is None else passage.trust,
        "origin": exhibit.origin,
        "stance": exhibit.stance,
        "machine_stance": exhibit.edge.stance,
        "reason": exhibit.override.reason if exhibit.override else "",
        "in_rationale": exhibit.in_rationale,
        "off_the_record": bool(exhibit.report and exhibit.report.off_the_record),
    }


def _search(job: Job) -> dict[str, Any]:
    return {
        "query": job.arguments.get("query", ""),  # Blank for the claim's own wording.
        "by": job.started_by,
        "at": job.created_at.isoformat(),
        "state": job.state,
        "found": len(job.checkpoint["passages"]) if "passages" in job.checkpoint else None,
        "error": job.error,
    }
