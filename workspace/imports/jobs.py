import shutil
from dataclasses import asdict
from pathlib import Path

from django.core.files.storage import default_storage

from claims.readers.corpus import read_corpus
from workspace.accounts.actors import actor_named
from workspace.imports.importing import Tally, import_entries
from workspace.jobs.run import Run
from workspace.library.jobs import update_index


def import_file(run: Run) -> None:
    path = Path(default_storage.path(run.job.arguments["file"]))

    def report(tally: Tally) -> None:
        run.report(0.1, **asdict(tally))

    entries = read_corpus(path, run.job.arguments["collection"])
    import_entries(entries, actor=actor_named(run.job.started_by), report=report)
    update_index(run, start=0.2)
    shutil.rmtree(path.parent)
