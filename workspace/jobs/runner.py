"""Running a job from start to finish, and recovering those whose worker died."""

import logging
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from django.db import DatabaseError, connection
from django.db.models import F
from django.utils import timezone

from claims.errors import Problem
from workspace.audit.jobs import check_log
from workspace.example.loading import load_example
from workspace.jobs.models import Job, Kind
from workspace.jobs.queue import enqueue, huey
from workspace.jobs.run import LEASE, Run, Stopped, announce
from workspace.library.jobs import import_file, learn_trust, read_document, update_index
from workspace.privacy.jobs import purge_copies
from workspace.review import jobs as review
from workspace.review.repeats import suggest_repeats

logger = logging.getLogger(__name__)

MAX_CRASHES = 3

_WORK = {
    Kind.READ_DOCUMENT: read_document,
    Kind.CHECK_CAUS: review.check_caus,
    Kind.SCORE_AGAIN: review.score_again,
    Kind.RECOMPUTE: review.recompute_caus,
    Kind.SEARCH: review.search,
    Kind.READ_REPORT: review.read_report,
    Kind.FOLLOW_EVIDENCE: review.follow_evidence,
    Kind.FIND_REPEATS: suggest_repeats,
    Kind.SYNC_INDEX: update_index,
    Kind.IMPORT_FILE: import_file,
    Kind.LOAD_EXAMPLE: load_example,
    Kind.LEARN_TRUST: learn_trust,
    Kind.VERIFY_LOG: check_log,
    Kind.PURGE_INDEX: purge_copies,
}


def run_job(job_id: int) -> None:
    """Does nothing unless the job is waiting, so a message may arrive twice."""
    job = Job.objects.get(pk=job_id)
    waiting = Job.objects.filter(pk=job_id, state=Job.State.QUEUED, attempt=job.attempt)
    job.attempt += 1
    job.state = Job.State.RUNNING
    if not waiting.update(state=job.state, attempt=job.attempt, lease_until=timezone.now() + LEASE):
        return
    announce(job)
    run = Run(job)
    with suppress(Stopped), _keeping_lease(run):
        if error := _attempt(run):
            run.update(state=Job.State.FAILED, error=error)
        else:
            run.update(state=Job.State.DONE, progress=1.0)


def sweep() -> None:
    """Requeues jobs whose lease ran out, and sends again the messages that huey lost."""
    expired = Job.objects.filter(state=Job.State.RUNNING, lease_until__lt=timezone.now())
    for job in expired:
        if job.crashes + 1 < MAX_CRASHES:
            job.state = Job.State.QUEUED
        else:
            job.state = Job.State.FAILED
            job.error = (
                f"The worker stopped {MAX_CRASHES} times during this job. "
                "Check that the machine has memory to spare, then run it again."
            )
        same = expired.filter(pk=job.pk, attempt=job.attempt)
        if same.update(state=job.state, error=job.error, crashes=F("crashes") + 1):
            announce(job)
    if not huey.pending_count():
        for job in Job.objects.filter(state=Job.State.QUEUED).order_by("id"):
            enqueue(job)


def _attempt(run: Run) -> str:
    """Does the work. Returns what to tell the user if it failed."""
    try:
        _WORK[Kind(run.job.kind)](run)
    except Stopped:
        raise
    except Problem as problem:
        return str(problem)
    except Exception:
        logger.exception("Job %s failed", run.job.pk)
        return (
            "The job met a fault in Claim Workspace. What it had finished is kept. "
            f"Run it again, or ask an admin to look for job {run.job.pk} in the server's log."
        )
    return ""


@contextmanager
def _keeping_lease(run: Run) -> Iterator[None]:
    """A thread renews the lease, because loading a model can outlast it."""
    finished = threading.Event()

    def renew() -> None:
        while not finished.wait(LEASE.total_seconds() / 4):
            with suppress(DatabaseError):  # The next beat tries again, well inside the lease.
                run.renew_lease()
            connection.close()

    threading.Thread(target=renew, daemon=True).start()
    try:
        yield
    finally:
        finished.set()
