"""Background work on CAUs. Models run outside transactions, and each CAU is saved as it ends."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import datetime

from django.db import transaction
from django.db.models import F, QuerySet
from django.utils import timezone

from claims.analysis.types import Language
from claims.caus.building import save_revision
from claims.caus.wording import read_wording
from claims.models import Cau
from evidence import checking
from evidence.comparison.words import has_hangul
from evidence.index import sync_index
from evidence.models import Verification
from evidence.passages import cut_passages, last_indexed, store_passages
from evidence.records import claim_of, load_graph, store_findings, store_joint_edges
from evidence.retrieval import retrieve
from evidence.retrieval.search import searches_for
from workspace.audit.log import in_order
from workspace.jobs.models import Kind
from workspace.jobs.queue import start_job_once
from workspace.jobs.run import Run
from workspace.review.changes import recompute_and_settle, settle
from workspace.review.models import Report

_LARGEST_BATCH = 4
_LIKELIEST = 10
_REPORT_EVERY = 50


def check_caus(run: Run) -> None:
    # Only where evidence changed, because the index may be busy with a long import.
    if run.job.arguments.get("reindex"):
        sync_index()
        verify_caus(run, _named(run), since=timezone.now())
    else:
        verify_caus(run, _named(run), since=run.job.created_at)


def verify_caus(run: Run, caus: QuerySet[Cau], since: datetime, start: float = 0.0) -> None:
    """The most check-worthy first. Those searched `since`, as by an earlier attempt, are left."""
    finished = caus.filter(
        verification__searched_at__gte=since, verification__cau_revision=F("revision")
    )
    total = caus.count()
    waiting = list(caus.exclude(pk__in=finished).order_by("-checkworthiness", "id"))
    done = total - len(waiting)
    for batch in _growing_batches(waiting):
        _check(batch, run)
        done += len(batch)
        run.report(start + (1 - start) * done / total, checked=done, claims=total)
    start_job_once(Kind.FIND_REPEATS, by=run.job.started_by)


def score_again(run: Run) -> None:
    """An override dropped the joint edges that used its passage, so the rest are read again."""
    for cau in _named(run).filter(verification__cau_revision=F("revision")):
        graph = load_graph(cau)
        findings = checking.score_again(graph)
        with in_order():
            # A later change has its own job, whose result this one must not replace.
            if load_graph(Cau.objects.select_for_update().get(pk=cau.pk)) == graph:
                store_joint_edges(cau, findings.edges)
                recompute_and_settle(cau)


def search(run: Run) -> None:
    query = run.job.arguments["query"]
    claim = claim_of(_named(run).get())
    language = Language.KOREAN if has_hangul(query) else Language.ENGLISH
    (found,) = retrieve([replace(claim, text=query, language=language, forces=(), pinned=())])
    run.report(1, passages=[candidate.passage.id for candidate in found.candidates])


def read_report(run: Run) -> None:
    report = Report.objects.get(pk=run.job.arguments["report"])
    version = report.document.current
    cuts = cut_passages(version.text, None)
    with transaction.atomic():
        store_passages(version, cuts)
        for passage in version.passages.all():
            report.cau.attachments.get_or_create(passage=passage)
    verify_caus(run, _named(run), since=timezone.now())


def follow_new_evidence(*, by: str) -> None:
    """Call it once new passages can be found."""
    if Verification.objects.filter(last_passage__lt=last_indexed()).exists():
        start_job_once(Kind.FOLLOW_EVIDENCE, by=by)


def follow_evidence(run: Run) -> None:
    """Checks again each CAU whose search would now find something new, decided ones first."""
    newest = last_indexed()
    stale = Cau.objects.filter(status=Cau.Status.ACTIVE, verification__last_passage__lt=newest)
    ids = list(stale.order_by("-reviewed", "-id").values_list("id", flat=True))
    for done, id in enumerate(ids):
        cau = Cau.objects.get(pk=id)
        if _has_new_evidence(cau):
            _check([cau], run)
        else:
            Verification.objects.filter(cau=cau).update(last_passage=newest)
        if done % _REPORT_EVERY == 0:
            run.report(done / len(ids))


def recompute_caus(run: Run) -> None:
    for cau in _named(run).iterator():
        recompute_and_settle(cau)


def _named(run: Run) -> QuerySet[Cau]:
    return Cau.objects.filter(pk__in=run.job.arguments["caus"])


def _check(caus: Sequence[Cau], run: Run) -> None:
    for cau in caus:
        _read_new_wording(cau)
    began, last_passage = timezone.now(), last_indexed()
    findings = checking.check_claims([claim_of(cau) for cau in caus])
    for cau, found in zip(caus, findings, strict=True):
        with in_order():
            settle(cau, store_findings(cau, found, began, last_passage), run.job)


def _has_new_evidence(cau: Cau) -> bool:
    """Whether a newer passage is among the likeliest. It needs none of the slow models."""
    (search,) = searches_for([claim_of(cau)])
    likeliest = (candidate.passage.id for candidate in search.shortlist()[:_LIKELIEST])
    return max(likeliest, default=0) > cau.verification.last_passage


def _read_new_wording(cau: Cau) -> None:
    if cau.analysis_version:
        return
    read_wording(cau)
    with transaction.atomic():
        stored = Cau.objects.select_for_update().get(pk=cau.pk)
        if stored.revision == cau.revision:
            cau.status, cau.reviewed = stored.status, stored.reviewed
            save_revision(cau)


def _growing_batches(caus: Sequence[Cau]) -> Iterator[Sequence[Cau]]:
    """One alone, so that a verdict shows early, and then several, which is faster."""
    start, size = 0, 1
    while batch := caus[start : start + size]:
        yield batch
        start, size = start + size, min(size * 2, _LARGEST_BATCH)
