"""Running a job from start to finish, and recovering those whose worker died."""

import logging
import threading
import time
from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager, suppress

from django.db import Error, connection
from django.db.models import F
from django.utils import timezone
from django.utils.module_loading import import_string

from claims.errors import Problem
from workspace.jobs.models import Job, Kind
from workspace.jobs.queue import huey, wake_a_worker
from workspace.jobs.run import LEASE, Run, Stopped, announce
from workspace.operations.outages import is_disk_full, is_outage

logger = logging.getLogger(__name__)

MAX_CRASHES = 3

# By name, so that a worker loads a subject's libraries only when it first has such a job.
_WORK = {
    Kind.READ_DOCUMENT: "workspace.library.jobs.read_document",
    Kind.CHECK_CAUS: "workspace.review.jobs.check_caus",
    Kind.SCORE_AGAIN: "workspace.review.jobs.score_again",
    Kind.SEARCH: "workspace.review.jobs.search",
    Kind.READ_REPORT: "workspace.review.jobs.read_report",
    Kind.FOLLOW_EVIDENCE: "workspace.review.following.follow_evidence",
    Kind.FIND_REPEATS: "workspace.review.repeats.suggest_repeats",
    Kind.MATCH_FACT_CHECKS: "workspace.review.fact_checks.match_fact_checks",
    Kind.SYNC_INDEX: "workspace.library.jobs.update_index",
    Kind.PREVIEW_IMPORT: "workspace.imports.jobs.preview_import",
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


def take(job: Job) -> bool:
    """Whether this worker won the job. Several may try."""
    waiting = Job.objects.filter(pk=job.pk, state=Job.State.QUEUED, attempt=job.attempt)
    job.attempt += 1
    job.state = Job.State.RUNNING
    lease_until = timezone.now() + LEASE
    return bool(waiting.update(state=job.state, attempt=job.attempt, lease_until=lease_until))


def finish(job: Job, between_steps: Callable[[], None] = lambda: None) -> None:
    """Runs a job that was taken. An outage leaves it to the sweep, as a crash would."""
    announce(job)
    run, began = Run(job, between_steps), time.monotonic()
    with suppress(Stopped), _keeping_lease(run):
        if error := _attempt(run):
            run.update(state=Job.State.FAILED, error=error)
        else:
            run.update(state=Job.State.DONE, progress=1.0)
    seconds = round(time.monotonic() - began, 3)
    logger.info("A job ended", extra=_facts(job) | {"status": job.state, "seconds": seconds})


def sweep(in_hand: Collection[int] = ()) -> None:
    """Requeues jobs whose lease ran out, and wakes a worker if any job is waiting.

    Those `in_hand` are alive whatever their lease says, as after a laptop has slept.
    """
    expired = Job.objects.filter(state=Job.State.RUNNING, lease_until__lt=timezone.now())
    expired = expired.exclude(pk__in=in_hand)
    for job in expired:
        if job.crashes + 1 < MAX_CRASHES:
            job.state = Job.State.QUEUED
        else:
            job.state = Job.State.FAILED
            job.error = (
                f"The worker stopped {MAX_CRASHES} times during this job. "
                "Check that the machine has memory and disk space to spare, then run it again."
            )
        same = expired.filter(pk=job.pk, attempt=job.attempt)
        if same.update(state=job.state, error=job.error, crashes=F("crashes") + 1):
            announce(job)
    if Job.objects.filter(state=Job.State.QUEUED).exists() and not huey.pending_count():
        wake_a_worker()


def _attempt(run: Run) -> str:
    """Does the work. Returns what to tell the user if it failed."""
    try:
        import_string(_WORK[Kind(run.job.kind)])(run)
    except Stopped:
        raise
    except Problem as problem:
        return str(problem)
    except Exception as error:
        logger.exception("A job met a fault", extra=_facts(run.job))
        if is_disk_full(error):  # No crash of the job's, however long it lasts.
            time.sleep(LEASE.total_seconds())
            run.requeue()
        if is_outage(error):
            raise Stopped from error
        return (
            "The job met a fault in Claim Workspace. What it had finished is kept. "
            f"Run it again, or ask an admin to look for job {run.job.pk} in the server's log."
        )
    return ""


def _facts(job: Job) -> dict[str, object]:
    return {"job": job.pk, "kind": job.kind}


@contextmanager
def _keeping_lease(run: Run) -> Iterator[None]:
    """A thread renews the lease, because loading a model can outlast it."""
    finished = threading.Event()

    def renew() -> None:
        while not finished.wait(LEASE.total_seconds() / 4):
            with suppress(Error):  # The next beat tries again, well inside the lease.
                run.renew_lease()
            connection.close()

    threading.Thread(target=renew, daemon=True).start()
    try:
        yield
    finally:
        finished.set()
