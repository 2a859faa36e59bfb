"""The worker process: huey's threads, and a sweeper beside them."""

import logging
import os
import sys
import threading
import time

from django.db import close_old_connections

from workspace.connectors.schedule import forget_old_fetches, start_due_feed
from workspace.imports.uploads import forget_old_uploads
from workspace.jobs.dispatch import DISPATCHER, THREADS
from workspace.jobs.queue import huey
from workspace.jobs.runner import sweep
from workspace.live.events import forget_old_events

logger = logging.getLogger(__name__)

SWEEP_SECONDS = 10
_NICENESS = 5  # Where they share cores, a page goes ahead of a model.
_CHORES = (start_due_feed, forget_old_events, forget_old_fetches, forget_old_uploads)


def work(*, attached: bool) -> None:
    if sys.platform != "win32":
        os.nice(_NICENESS)
    if attached:
        threading.Thread(target=_exit_with_parent, daemon=True).start()
    for chore in (_keep_sweeping, _load_models):
        threading.Thread(target=chore, daemon=True).start()
    huey.create_consumer(workers=THREADS, periodic=False, initial_delay=0.02, max_delay=0.1).run()


def _keep_sweeping() -> None:
    while True:
        try:
            sweep(DISPATCHER.in_hand)
            for chore in _CHORES:
                chore()
        except Exception:
            logger.exception("The sweep failed, and will be tried again")
        close_old_connections()
        time.sleep(SWEEP_SECONDS)


def _load_models() -> None:
    from evidence.warming import warm_up

    try:
        warm_up()
    except Exception:  # The first job will meet the same fault, and tell its user.
        logger.exception("The models could not be loaded ahead of time")
    close_old_connections()


def _exit_with_parent() -> None:
    os.read(sys.stdin.fileno(), 1)
    # A job in hand has saved its progress, and the next worker takes it up when its lease ends.
    os._exit(0)
