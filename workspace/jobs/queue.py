"""Starting jobs. The row is the record, and huey's message only wakes a worker to look at it."""

from typing import Any

from django.conf import settings
from django.db import transaction
from huey import RedisHuey, SqliteHuey
from redis import ConnectionPool

from claims.models import Document
from workspace.jobs.models import Job, Kind, Priority

# A Redis that hangs must not hold up the request that has already stored its job.
_REDIS = {"socket_connect_timeout": 2, "socket_timeout": 5}

huey = (
    RedisHuey(
        "claim-workspace",
        results=False,
        connection_pool=ConnectionPool.from_url(settings.REDIS_URL, **_REDIS),
    )
    if settings.REDIS_URL
    else SqliteHuey("claim-workspace", filename=str(settings.HOME / "queue.sqlite3"), results=False)
)

_PRIORITIES = {
    **dict.fromkeys([Kind.SCORE_AGAIN, Kind.SEARCH, Kind.PREVIEW_IMPORT], Priority.IMMEDIATE),
    **dict.fromkeys(
        [Kind.CHECK_CAUS, Kind.READ_DOCUMENT, Kind.READ_REPORT, Kind.FETCH_PAGE], Priority.AWAITED
    ),
    **dict.fromkeys(
        [Kind.LEARN_TRUST, Kind.FOLLOW_EVIDENCE, Kind.LEARN_SPREAD, Kind.READ_FEED], Priority.IDLE
    ),
}


def start_job(
    kind: Kind,
    *,
    by: str,
    document: Document | None = None,
    priority: Priority | None = None,
    **arguments: Any,
) -> Job:
    job = Job.objects.create(
        kind=kind,
        started_by=by,
        document=document,
        priority=_PRIORITIES.get(kind, Priority.ROUTINE) if priority is None else priority,
        arguments=arguments,
    )
    wake_a_worker()
    return job


def start_job_once(kind: Kind, *, by: str) -> Job:
    """For work on the whole desk, where one waiting job serves every request."""
    waiting = Job.objects.filter(kind=kind, state=Job.State.QUEUED).first()
    return waiting or start_job(kind, by=by)


def wake_a_worker() -> None:
    """A message that is lost is only a delay, until the next sweep."""

    def send() -> None:
        _work_off()

    transaction.on_commit(send, robust=True)


@huey.task(name="work_off")
def _work_off() -> None:
    from workspace.jobs.dispatch import DISPATCHER

    DISPATCHER.work_off()
