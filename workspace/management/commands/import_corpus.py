from argparse import ArgumentParser, ArgumentTypeError
from dataclasses import asdict
from typing import Any

from claims.readers.bundles import files_at
from claims.readers.columns import FIELDS
from claims.readers.dates import ORDERS
from claims.readers.lines import Refusal, tidy
from claims.readers.listed import Choice
from evidence.index import sync_index
from workspace.accounts.actors import CommandLine
from workspace.imports.files import Import, Progress
from workspace.imports.importing import Purpose, Tally
from workspace.imports.models import Use
from workspace.management.base import WorkspaceCommand, input_file, progress_bar
from workspace.review.following import follow_new_evidence


class Command(WorkspaceCommand):
    help = "Adds evidence from a file, a folder or a zip, and makes it searchable."

    def add_arguments(self, parser: ArgumentParser) -> None:
        super().add_arguments(parser)
        parser.add_argument("path", help="A document, table or export, or a folder or zip of them.")
        parser.add_argument(
            "--use", choices=Use.values, default="evidence", help="Default: evidence."
        )
        parser.add_argument(
            "--confidential", action="store_true", help="Keep its claims from every connector."
        )
        parser.add_argument(
            "--collection", default="", help="What the ids belong to. Default: the file."
        )
        parser.add_argument(
            "--column",
            action="append",
            type=_column,
            default=[],
            metavar="FIELD=HEADING",
            help=f"A table's column for one of: {', '.join(FIELDS)}. Default: guessed.",
        )
        parser.add_argument(
            "--date-order", choices=ORDERS, type=str.upper, help="How to read 03/04/2024."
        )

    def handle(self, *args: Any, path: str, collection: str, **options: Any) -> None:
        tally = Tally()
        purpose = Purpose.named(options["use"], confidential=options["confidential"])
        choice = Choice(columns=dict(options["column"]), date_order=options["date_order"] or "")
        with input_file(path) as file, progress_bar("Reading", "rows") as report:
            work = Import(
                actor=CommandLine(),
                purpose=purpose,
                collection=collection[:200],
                choices=[choice],
                progress=Progress(tally),
                report=lambda share: report(tally.rows, round(tally.rows / share)),
                folder=tidy(str((file if file.is_dir() else file.parent).resolve())),
            )
            work.run(files_at(file))
        with progress_bar("Indexing", "passages") as report:
            sync_index(report)
        follow_new_evidence(by=CommandLine.username)
        self.emit(asdict(tally), _describe(tally))
        tally.require_something()


def _column(given: str) -> tuple[str, str]:
    name, equals, heading = given.partition("=")
    if name not in FIELDS or not equals:
        raise ArgumentTypeError(f"write FIELD=HEADING, with one of: {', '.join(FIELDS)}")
    return name, heading


def _describe(tally: Tally) -> str:
    kinds = {"as a new version": tally.updated, "as published fact-checks": tally.fact_checks}
    among = ", ".join(f"{number:,} {kind}" for kind, number in kinds.items() if number)
    added = f"{tally.added:,} added" + (f" ({among})" if among else "")
    counts = f"{added}, {tally.unchanged:,} unchanged, {tally.refused:,} refused."
    return "\n".join([*map(_line, tally.refusals), counts])


def _line(refusal: Refusal) -> str:
    is_placed = refusal.line is None or f" {refusal.line}" in refusal.reason[:20]
    return f"{refusal.file}{'' if is_placed else f':{refusal.line}'}: {refusal.reason}"
