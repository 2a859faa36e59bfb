"""The library's background work. Each job can be run twice."""

from claims.analysis.pipeline import analyze
from claims.caus.building import store_caus
from claims.models import Cau, Document
from claims.readers.dates import exact_day
from evidence.index import sync_index
from evidence.locks import writing
from evidence.models import Verification
from evidence.passages import cut_passages, store_passages
from evidence.trust import learn_source_trust
from workspace.audit.log import in_order
from workspace.decisions.teaching import known_truths, recalibrate
from workspace.jobs.models import Kind
from workspace.jobs.queue import start_job_once
from workspace.jobs.run import Run
from workspace.live.events import publish
from workspace.review.changes import recompute_and_settle
from workspace.review.jobs import follow_new_evidence, verify_caus


def read_document(run: Run) -> None:
    document = run.job.document
    assert document is not None
    if document.is_evidence:
        _make_searchable(document)
        follow_new_evidence(by=run.job.started_by)
    if document.is_checked:
        _find_claims(document)
        run.report(0.1)
        active = document.caus.filter(status=Cau.Status.ACTIVE)
        verify_caus(run, active, since=run.job.created_at, start=0.1)
        start_job_once(Kind.LEARN_TRUST, by=run.job.started_by)


def update_index(run: Run, start: float = 0.0) -> None:
    sync_index(lambda done, total: run.report(start + (1 - start) * done / max(total, 1)))
    if (document := run.job.document) and not document.retracted_at:
        # A restored document's passages have old ids, yet are new to what was checked meanwhile.
        first = document.passages.order_by("id").values_list("id", flat=True).first() or 1
        Verification.objects.filter(last_passage__gte=first).update(last_passage=first - 1)
    follow_new_evidence(by=run.job.started_by)


def learn_trust(run: Run) -> None:
    # One at a time, or a slow run could put back what a later correction has withdrawn.
    with writing("trust"):
        changed = learn_source_trust(known_truths())
        # An attempt that died may have stored what it learned, and not yet passed it on.
        everything = recalibrate() or run.job.attempt > 1
    caus = Cau.objects.all() if everything else Cau.objects.filter(pk__in=changed)
    for id in list(caus.values_list("id", flat=True)):
        recompute_and_settle(Cau.objects.get(pk=id))


def _make_searchable(document: Document) -> None:
    version = document.current
    if not version.passages.exists():
        cuts = cut_passages(version.text, version.sentences)
        with in_order():
            if _still_latest(document):
                store_passages(version, cuts)
    sync_index()


def _find_claims(document: Document) -> None:
    version = document.current
    analysis = analyze(version.text, date=exact_day(version.date))
    with in_order():
        if _still_latest(document):
            store_caus(version, analysis)
            publish([f"document/{document.pk}"], "document", {"id": document.pk})


def _still_latest(document: Document) -> bool:
    """A version that arrived meanwhile has a job of its own."""
    return Document.objects.get(pk=document.pk).latest_id == document.latest_id
