"""Starts a worker for each line of input, and prints its process id and then how it ended.

The workers are forks of a process that has done the slow imports, and their leases are short.
Otherwise twenty deaths would take twenty minutes.
"""

import os
import sys
from datetime import timedelta

import django

POISON = "Nightshade"


def hatch():
    from claims.analysis import pipeline
    from workspace.jobs import run, runner, worker
    from workspace.library import jobs

    def analyze_or_crash(text, **options):
        return os._exit(70) if POISON in text else pipeline.analyze(text, **options)

    jobs.analyze = analyze_or_crash
    run.LEASE = runner.LEASE = timedelta(seconds=3)
    worker.SWEEP_SECONDS = 0.3
    pipeline.analyze("It is loaded.", score=False)
    for _ in sys.stdin:
        if not (child := os.fork()):
            worker.work(attached=False)
            os._exit(0)
        print(child, flush=True)
        print(os.waitpid(child, 0)[1], flush=True)


if __name__ == "__main__":
    os.environ["DJANGO_SETTINGS_MODULE"] = "workspace.settings"
    django.setup()
    import torch  # noqa: F401

    hatch()
