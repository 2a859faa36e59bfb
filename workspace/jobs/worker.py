"""The worker process: huey's threads, and a sweeper beside them."""

import logging
import os
import sys
import threading
import time

from django.db import close_old_connections

from workspace.jobs.queue import huey
from workspace.live.events import forget_old_events

logger = logging.getLogger(__name__)

# With two, a pasted article does not wait behind an import.
_THREADS = 2
_SWEEP_SECONDS = 10


def work(*, attached: bool) -> None:
    if attached:
        threading.Thread(target=_exit_with_parent, daemon=True).start()
    threading.Thread(target=_keep_sweeping, daemon=True).start()
    huey.create_consumer(workers=_THREADS, periodic=False, initial_delay=0.05, max_delay=0.2).run()


def _keep_sweeping() -> None:
    from workspace.jobs.runner import sweep

    while True:
        try:
            sweep()
            forget_old_events()
        except Exception:
            logger.exception("The sweep failed, and will be tried again")
        close_old_connections()
        time.sleep(_SWEEP_SECONDS)


def _exit_with_parent() -> None:
    os.read(sys.stdin.fileno(), 1)
    # A job in hand has saved its progress, and the next worker takes it up when its lease ends.
    os._exit(0)
