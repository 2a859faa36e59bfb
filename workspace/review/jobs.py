"""Background work on CAUs. Models run outside transactions, and each CAU is saved as it ends."""

from collections.abc import Iterator, Sequence

from django.db import transaction
from django.db.models import F, QuerySet

from claims.caus.building import save_revision
from claims.caus.wording import read_wording
from claims.models import Cau
from evidence import checking
from evidence.index import sync_index
from evidence.records import claim_of, load_graph, store_findings
from workspace.jobs.run import Run
from workspace.review.changes import announce_cau, recompute_and_announce

_LARGEST_BATCH = 4


def check_caus(run: Run) -> None:
    # Only where evidence changed, because the index may be busy with a long import.
    if run.job.arguments.get("reindex"):
        sync_index()
    verify_caus(run, _named(run))


def verify_caus(run: Run, caus: QuerySet[Cau], start: float = 0.0) -> None:
    """The most check-worthy first. Those that an earlier attempt finished are left alone."""
    finished = caus.filter(
        verification__searched_at__gte=run.job.created_at, verification__cau_revision=F("revision")
    )
    total = caus.count()
    waiting = list(caus.exclude(pk__in=finished).order_by("-checkworthiness", "id"))
    done = total - len(waiting)
    for batch in _growing_batches(waiting):
        for cau in batch:
            _read_new_wording(cau)
        findings = checking.check_claims([claim_of(cau) for cau in batch])
        for cau, found in zip(batch, findings, strict=True):
            announce_cau(cau, store_findings(cau, found), run.job)
        done += len(batch)
        run.report(start + (1 - start) * done / total, checked=done, claims=total)


def score_again(run: Run) -> None:
    """An override dropped the joint edges that used its passage, so the rest are read again."""
    for cau in _named(run).filter(verification__cau_revision=F("revision")):
        graph = load_graph(cau)
        findings = checking.score_again(graph)
        with transaction.atomic():
            # A later change has its own job, whose result this one must not replace.
            if load_graph(Cau.objects.select_for_update().get(pk=cau.pk)) == graph:
                announce_cau(cau, store_findings(cau, findings, searched=False))


def recompute_caus(run: Run) -> None:
    for cau in _named(run).iterator():
        recompute_and_announce(cau)


def _named(run: Run) -> QuerySet[Cau]:
    return Cau.objects.filter(pk__in=run.job.arguments["caus"])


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
