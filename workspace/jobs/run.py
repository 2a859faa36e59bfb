"""A worker's hold on one job."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import timedelta
from typing import Any, NoReturn

from django.utils import timezone

from workspace.jobs.models import Job, Priority
from workspace.live.events import publish

LEASE = timedelta(seconds=30)


class Stopped(Exception):
    """The job was cancelled, put back, or given to another worker."""


@dataclass
class Run:
    job: Job
    between_steps: Callable[[], None] = lambda: None

    def report(self, progress: float, **checkpoint: Any) -> None:
        """Saves progress, and raises `Stopped` if the job is no longer this worker's."""
        progress = round(progress, 4)
        risen = {"progress": progress, "crashes": 0} if progress > self.job.progress else {}
        self.update(checkpoint=self.job.checkpoint | checkpoint, **risen)
        self.between_steps()

    def counting(self, start: float, end: float = 1.0) -> Callable[[int, int], None]:
        """Reports a stage that counts only what is left, as one that resumes does."""
        start = min(max(start, self.job.progress), end)
        return lambda done, total: self.report(start + (end - start) * done / max(total, 1))

    def step_back(self) -> None:
        """For work that waits on a network. It gives up its thread if an awaited job needs one."""
        if self.job.is_awaited:
            self.update(priority=Priority.ROUTINE)
        if Job.objects.filter(state=Job.State.QUEUED, priority__gte=Priority.AWAITED).exists():
            self.requeue()

    def requeue(self) -> NoReturn:
        self.update(state=Job.State.QUEUED)
        raise Stopped

    def update(self, **fields: Any) -> None:
        if not self._update(**fields):
            raise Stopped
        for name, value in fields.items():
            setattr(self.job, name, value)
        announce(self.job)

    def renew_lease(self) -> None:
        self._update(lease_until=timezone.now() + LEASE)

    def _update(self, **fields: Any) -> int:
        mine = Job.objects.filter(pk=self.job.pk, attempt=self.job.attempt, state=Job.State.RUNNING)
        return mine.update(**fields)


def announce(job: Job) -> None:
    streams = [f"job/{job.pk}"]
    if job.document_id:
        streams.append(f"document/{job.document_id}")
    if job.document_id and not job.is_unfinished:
        streams += [f"cau/{id}" for id in job.arguments.get("caus", [])]
    publish(streams, "job", {"id": job.pk, "state": job.state, "progress": job.progress})
