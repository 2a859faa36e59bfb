"""Starting the jobs, which the web process may do without loading them."""

from claims.models import Document
from workspace.jobs.models import Job, Kind
from workspace.jobs.queue import start_job, start_job_once

# About 3,000 words. A longer text would hold a worker's thread while verdicts wait for it.
_LONGEST_UNASKED = 20_000


def start_reading(document: Document, *, by: str) -> Job:
    waiting = document.jobs.filter(kind=Kind.READ_EVENTS, state=Job.State.QUEUED).first()
    return waiting or start_job(Kind.READ_EVENTS, by=by, document=document)


def follow_claims(document: Document, *, by: str) -> None:
    """Call it once a document's claims have their verdicts."""
    if len(document.current.text) <= _LONGEST_UNASKED or hasattr(document, "reading"):
        start_reading(document, by=by)


def start_grouping(*, by: str) -> None:
    start_job_once(Kind.GROUP_NARRATIVES, by=by)
