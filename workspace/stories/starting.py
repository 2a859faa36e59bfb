"""Starting the jobs, which the web process may do without loading them."""

from claims.models import Document
from workspace.jobs.models import Job, Kind, Priority
from workspace.jobs.queue import start_job, start_job_once, wake_a_worker

# About 3,000 words. A longer text would hold a worker's thread while verdicts wait for it.
_LONGEST_UNASKED = 20_000


def start_reading(document: Document, priority: Priority, *, by: str) -> Job:
    """One waiting job serves every request, at the priority of the most urgent."""
    waiting = document.jobs.filter(kind=Kind.READ_EVENTS, state=Job.State.QUEUED)
    if waiting.filter(priority__lt=priority).update(priority=priority):
        wake_a_worker()
    job = waiting.first()
    return job or start_job(Kind.READ_EVENTS, by=by, document=document, priority=priority)


def follow_claims(document: Document, *, by: str) -> None:
    """Call it once a document's claims have their verdicts."""
    if len(document.current.text) <= _LONGEST_UNASKED or hasattr(document, "reading"):
        start_reading(document, Priority.IDLE, by=by)


def start_grouping(*, by: str) -> None:
    start_job_once(Kind.GROUP_NARRATIVES, by=by)
