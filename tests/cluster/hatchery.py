"""Starts a worker for each line of input, and prints its process id and then how it ended.

The workers are forks of a process that has done the slow imports, and their leases are short.
Otherwise twenty deaths would take twenty minutes. After the line "doomed", a worker holds each
paste or import that it is first to take until it is killed, however fast the machine.
"""

import os
import sys
import threading
from datetime import timedelta

import django

POISON = "Nightshade"


def unending(work):
    def hold(run):
        work(run)
        if run.job.attempt == 1:
            run.report(1)
            threading.Event().wait()

    return hold


def hatch():
    from claims.analysis import pipeline
    from workspace.imports import jobs as imports
    from workspace.jobs import run, runner, worker
    from workspace.library import jobs

    def analyze_or_crash(text, **options):
        return os._exit(70) if POISON in text else pipeline.analyze(text, **options)

    jobs.analyze = analyze_or_crash
    run.LEASE = runner.LEASE = timedelta(seconds=3)
    worker.SWEEP_SECONDS = 0.3
    pipeline.analyze("It is loaded.", score=False)
    for line in sys.stdin:
        if not (child := os.fork()):
            if line == "doomed\n":
                jobs.read_document = unending(jobs.read_document)
                imports.import_file = unending(imports.import_file)
            worker.work(attached=False)
            os._exit(0)
        print(child, flush=True)
        print(os.waitpid(child, 0)[1], flush=True)


if __name__ == "__main__":
    os.environ["DJANGO_SETTINGS_MODULE"] = "workspace.settings"
    django.setup()
    import torch  # noqa: F401

    hatch()
