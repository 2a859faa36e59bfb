"""Which job a worker's free thread takes next."""

import threading
import time
from functools import partial

from django.db import close_old_connections, connection
from django.db.models import Q

from workspace.jobs.models import Job, Kind, Priority
from workspace.jobs.runner import MAX_CRASHES, finish, take

THREADS = 3
_LAST_CHANCE = MAX_CRASHES - 1
# To each awaited job, which may itself be waiting for the routine one, as for a rebuilt index.
_GIVES_WAY_SECONDS = 20


class Dispatcher:
    """The jobs that one process has in hand."""

    def __init__(self) -> None:
        self._in_hand: dict[Job, float] = {}  # With the time that each was taken.
        self._changed = threading.Condition()

    @property
    def in_hand(self) -> list[int]:
        with self._changed:
            return [job.pk for job in self._in_hand]

    def work_off(self) -> None:
        try:
            while job := self.take_next():
                try:
                    finish(job, between_steps=partial(self._give_way, job))
                finally:
                    self.put_down(job)
        finally:
            close_old_connections()

    def take_next(self) -> Job | None:
        with self._changed:
            waiting = Job.objects.filter(self._allowed(), state=Job.State.QUEUED)
            waiting = waiting.exclude(pk__in=self.in_hand)
            while job := waiting.order_by("-priority", "id").first():
                if take(job):
                    self._in_hand[job] = time.monotonic()
                    return job
            return None

    def put_down(self, job: Job) -> None:
        with self._changed:
            del self._in_hand[job]
            self._changed.notify_all()

    def _allowed(self) -> Q:
        if not self._in_hand:
            return Q()
        # A crash takes every job in the process with it. On its last chance a job runs alone, so
        # that only the one which causes the crash fails.
        if any(job.crashes >= _LAST_CHANCE for job in self._in_hand):
            return Q(pk=None)
        allowed = Q(priority__gte=Priority.AWAITED)
        # The last thread is kept for what people wait for, and two imports never run together.
        routine = [job.kind for job in self._in_hand if not job.is_awaited]
        if len(self._in_hand) < THREADS - 1:
            allowed |= ~Q(kind__in=routine)
        # Every override starts one of these, so on a busy desk they would take every thread.
        if any(job.kind == Kind.SCORE_AGAIN for job in self._in_hand):
            allowed &= ~Q(kind=Kind.SCORE_AGAIN)
        return allowed & Q(crashes__lt=_LAST_CHANCE)

    def _give_way(self, job: Job) -> None:
        """Leaves the processor to the jobs that people wait for."""
        if job.is_awaited or connection.in_atomic_block:
            return
        with self._changed:
            awaited = {other: at for other, at in self._in_hand.items() if other.is_awaited}
            patience = max(awaited.values(), default=0) + _GIVES_WAY_SECONDS - time.monotonic()
            self._changed.wait_for(lambda: awaited.keys().isdisjoint(self._in_hand), patience)


DISPATCHER = Dispatcher()
