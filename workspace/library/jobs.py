"""The library's background work. Each job can be run twice."""

from claims.analysis.pipeline import analyze
from claims.caus.building import store_caus
from claims.models import Cau, Document
from claims.readers.dates import exact_day
from evidence.index import sync_index
from evidence.passages import cut_passages, store_passages, treat_as_new
from workspace.audit.log import in_order
from workspace.jobs.models import Kind
from workspace.jobs.queue import start_job_once
from workspace.jobs.run import Run
from workspace.live.events import announce_document
from workspace.review.following import follow_new_evidence
from workspace.review.jobs import verify_caus
from workspace.stories.starting import follow_claims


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
        follow_claims(document, by=run.job.started_by)


def update_index(run: Run, start: float = 0.0) -> None:
    sync_index(run.counting(start))
    treat_as_new(Document.objects.filter(jobs=run.job))
    follow_new_evidence(by=run.job.started_by)


def _make_searchable(document: Document) -> None:
    version = document.current
    if not version.passages.exists():
        cuts = cut_passages(version.text, version.sentences)
        with in_order():
            if _still_latest(document):
                store_passages(version, cuts)
    sync_index(documents=[document.pk])


def _find_claims(document: Document) -> None:
    version = document.current
    analysis = analyze(version.text, date=exact_day(version.date))
    with in_order():
        if _still_latest(document):
            store_caus(version, analysis)
            announce_document(document)


def _still_latest(document: Document) -> bool:
    """A version that arrived meanwhile has a job of its own."""
    return Document.objects.get(pk=document.pk).latest_id == document.latest_id
