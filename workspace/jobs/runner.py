"""Running a job from start to finish, and recovering those whose worker died."""

import logging
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from django.db import DatabaseError, connection
from django.db.models import F
from django.utils import timezone
from django.utils.module_loading import import_string

from claims.errors import Problem
from workspace.jobs.models import Job, Kind
from workspace.jobs.queue import enqueue, huey
from workspace.jobs.run import LEASE, Run, Stopped, announce

logger = logging.getLogger(__name__)

MAX_CRASHES = 3

# By name, so that a worker loads a subject's libraries only when it first has such a job.
_WORK = {
    Kind.READ_DOCUMENT: "workspace.library.jobs.read_document",
    Kind.CHECK_CAUS: "workspace.review.jobs.check_caus",
    Kind.SCORE_AGAIN: "workspace.review.jobs.score_again",
    Kind.RECOMPUTE: "workspace.review.jobs.recompute_caus",
    Kind.SEARCH: "workspace.review.jobs.search",
    Kind.READ_REPORT: "workspace.review.jobs.read_report",
    Kind.FOLLOW_EVIDENCE: "workspace.review.jobs.follow_evidence",
    Kind.FIND_REPEATS: "workspace.review.repeats.suggest_repeats",
    Kind.MATCH_FACT_CHECKS: "workspace.review.fact_checks.match_fact_checks",
    Kind.SYNC_INDEX: "workspace.library.jobs.update_index",
    Kind.IMPORT_FILE: "workspace.imports.jobs.import_file",
    Kind.FETCH_PAGE: "workspace.connectors.jobs.fetch_page",
    Kind.READ_FEED: "workspace.connectors.jobs.read_feed",
    Kind.LOAD_EXAMPLE: "workspace.example.loading.load_example",
    Kind.APPLY_SOURCE: "workspace.sources.jobs.apply_source",
    Kind.LEARN_TRUST: "workspace.sources.jobs.learn_trust",
    Kind.READ_EVENTS: "workspace.stories.jobs.read_events",
    Kind.GROUP_NARRATIVES: "workspace.stories.jobs.group_narratives",
    Kind.IMPORT_SPREAD: "workspace.spread.jobs.import_spread",
    Kind.LEARN_SPREAD: "workspace.spread.jobs.learn_spread",
    Kind.VERIFY_LOG: "workspace.audit.jobs.check_log",
    Kind.PURGE_INDEX: "workspace.privacy.jobs.purge_copies",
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
        import_string(_WORK[Kind(run.job.kind)])(run)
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
