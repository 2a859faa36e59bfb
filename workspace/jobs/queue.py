"""Starting jobs. The row is the record, so a message that huey loses is only a delay."""

from typing import Any

from django.conf import settings
from django.db import close_old_connections, transaction
from huey import PriorityRedisHuey, SqliteHuey

from claims.models import Document
from workspace.jobs.models import Job, Kind

huey = (
    PriorityRedisHuey("claim-workspace", url=settings.REDIS_URL, results=False)
    if settings.REDIS_URL
    else SqliteHuey("claim-workspace", filename=str(settings.HOME / "queue.sqlite3"), results=False)
)

# Someone is waiting for a search or a pasted article. Nobody waits for source trust.
_PRIORITIES = {
    **dict.fromkeys([Kind.SCORE_AGAIN, Kind.SEARCH], 3),
    **dict.fromkeys([Kind.CHECK_CAUS, Kind.READ_DOCUMENT, Kind.READ_REPORT], 2),
    **dict.fromkeys([Kind.LEARN_TRUST, Kind.FOLLOW_EVIDENCE, Kind.LEARN_SPREAD], 0),
}


def start_job(kind: Kind, *, by: str, document: Document | None = None, **arguments: Any) -> Job:
    job = Job.objects.create(kind=kind, started_by=by, document=document, arguments=arguments)
    enqueue(job)
    return job


def start_job_once(kind: Kind, *, by: str) -> Job:
    """For work on the whole desk, where one waiting job serves every request."""
    waiting = Job.objects.filter(kind=kind, state=Job.State.QUEUED).first()
    return waiting or start_job(kind, by=by)


def enqueue(job: Job) -> None:
    priority = _PRIORITIES.get(Kind(job.kind), 1)
    transaction.on_commit(lambda: _run(job.pk, priority=priority), robust=True)


@huey.task(name="run_job")
def _run(job_id: int) -> None:
    from workspace.jobs.runner import run_job

    try:
        run_job(job_id)
    finally:
        close_old_connections()
