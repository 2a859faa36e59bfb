"""The library's background work. Each job can be run twice."""

import shutil
from dataclasses import asdict
from pathlib import Path

from django.core.files.storage import default_storage
from django.db import transaction

from claims.analysis.pipeline import analyze
from claims.caus.building import store_caus
from claims.models import Cau, Document
from claims.readers.corpus import read_corpus
from claims.readers.dates import exact_day
from evidence.index import sync_index
from evidence.passages import cut_passages, store_passages
from evidence.trust import learn_source_trust
from workspace.accounts.actors import actor_named
from workspace.decisions.teaching import known_truths, recalibrate
from workspace.jobs.models import Kind
from workspace.jobs.queue import start_job_once
from workspace.jobs.run import Run
from workspace.library.importing import Tally, import_entries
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
        verify_caus(run, document.caus.filter(status=Cau.Status.ACTIVE), start=0.1)
        start_job_once(Kind.LEARN_TRUST, by=run.job.started_by)


def import_file(run: Run) -> None:
    path = Path(default_storage.path(run.job.arguments["file"]))

    def report(tally: Tally) -> None:
        run.report(0.1, **asdict(tally))

    entries = read_corpus(path, run.job.arguments["collection"])
    import_entries(entries, actor=actor_named(run.job.started_by), report=report)
    update_index(run, start=0.2)
    shutil.rmtree(path.parent)


def update_index(run: Run, start: float = 0.0) -> None:
    sync_index(lambda done, total: run.report(start + (1 - start) * done / max(total, 1)))
    follow_new_evidence(by=run.job.started_by)


def learn_trust(run: Run) -> None:
    changed = Cau.objects.filter(pk__in=learn_source_trust(known_truths()))
    caus = Cau.objects.all() if recalibrate() else changed
    for id in list(caus.values_list("id", flat=True)):
        recompute_and_settle(Cau.objects.get(pk=id))


def _make_searchable(document: Document) -> None:
    version = document.current
    if not version.passages.exists():
        cuts = cut_passages(version.text, version.sentences)
        with transaction.atomic():
            if _still_latest(document):
                store_passages(version, cuts)
    sync_index()


def _find_claims(document: Document) -> None:
    version = document.current
    analysis = analyze(version.text, date=exact_day(version.date))
    with transaction.atomic():
        if _still_latest(document):
            store_caus(version, analysis)
            publish([f"document/{document.pk}"], "document", {"id": document.pk})


def _still_latest(document: Document) -> bool:
    """Locks the document. A version that arrived meanwhile has a job of its own."""
    return Document.objects.select_for_update().get(pk=document.pk).latest_id == document.latest_id
