"""Keeps a worker process running beside the web server, which itself loads no model."""

import logging
import subprocess
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager

logger = logging.getLogger(__name__)

_COMMAND = [sys.executable, "-m", "workspace", "worker", "--attached"]
_RESTART_SECONDS = 3


@contextmanager
def supervised_worker() -> Iterator[None]:
    stopping = threading.Event()

    def keep_running() -> None:
        while not stopping.is_set():
            # The pipe closes however this process ends, and that ends the worker too. Its own
            # group keeps Ctrl-C from reaching it first. In its own session, it could not be nice.
            with subprocess.Popen(_COMMAND, stdin=subprocess.PIPE, process_group=0) as worker:
                while worker.poll() is None and not stopping.wait(0.2):
                    pass
            if not stopping.wait(_RESTART_SECONDS):
                logger.warning("The worker ended with status %s. Starting another.", worker.poll())

    thread = threading.Thread(target=keep_running, daemon=True)
    thread.start()
    try:
        yield
    finally:
        stopping.set()
        thread.join(timeout=5)
