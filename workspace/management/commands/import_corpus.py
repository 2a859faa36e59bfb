from argparse import ArgumentParser
from dataclasses import asdict
from typing import Any

from django.core.management.base import CommandError

from claims.readers.corpus import read_corpus
from evidence.index import sync_index
from workspace.accounts.actors import CommandLine
from workspace.imports.importing import Tally, import_entries
from workspace.management.base import WorkspaceCommand, input_file, progress_bar
from workspace.review.jobs import follow_new_evidence


class Command(WorkspaceCommand):
    help = "Adds evidence from a file or a folder, and makes it searchable."

    def add_arguments(self, parser: ArgumentParser) -> None:
        super().add_arguments(parser)
        parser.add_argument("path", help="JSON Lines, text or Markdown, or a folder of them.")
        parser.add_argument(
            "--collection", default="", help="What the ids belong to. Default: the file's name."
        )

    def handle(self, *args: Any, path: str, collection: str, **options: Any) -> None:
        with input_file(path) as file, progress_bar("Reading", "rows") as bar:
            tally = import_entries(
                read_corpus(file, collection[:200]),
                actor=CommandLine(),
                report=lambda so_far: bar.update(so_far.rows - bar.n),
            )
        with progress_bar("Indexing", "passages") as bar:

            def report(done: int, total: int) -> None:
                bar.total = total
                bar.update(done - bar.n)

            sync_index(report)
        follow_new_evidence(by=CommandLine.username)
        self.emit(asdict(tally), _describe(tally))
        if tally.refused == tally.rows:
            raise CommandError(f"Nothing could be imported. {tally.refusals[0].reason}")


def _describe(tally: Tally) -> str:
    updated = f" ({tally.updated:,} as a new version)" if tally.updated else ""
    counts = (
        f"{tally.added:,} added{updated}, {tally.unchanged:,} unchanged, {tally.refused:,} refused."
    )
    return "\n".join([*(f"{refusal.file}: {refusal.reason}" for refusal in tally.refusals), counts])
