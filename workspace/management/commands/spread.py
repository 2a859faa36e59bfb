from argparse import ArgumentParser
from typing import Any

from causal.spread.report import as_json, as_text, learn_file
from causal.spread.types import Constraints
from workspace.management.base import WorkspaceCommand, input_file, progress_bar


class Command(WorkspaceCommand):
    help = "Learns what drives the spread of claims, and what actions did. It stores nothing."
    needs_database = False

    def add_arguments(self, parser: ArgumentParser) -> None:
        super().add_arguments(parser)
        parser.add_argument("file", help="A CSV with claim, time, measures and 0/1 actions.")
        for option, verb in (("--require", "must"), ("--forbid", "must not")):
            parser.add_argument(
                option,
                nargs=2,
                action="append",
                default=[],
                metavar=("CAUSE", "EFFECT"),
                help=f"An edge that the graph {verb} have. May be repeated.",
            )

    def handle(self, *args: Any, file: str, **options: Any) -> None:
        required, forbidden = (tuple(map(tuple, options[key])) for key in ("require", "forbid"))
        with input_file(file) as path, progress_bar("Learning", "%") as report:
            model = learn_file(
                path,
                Constraints(required, forbidden),
                progress=lambda done: report(round(100 * done), 100),
            )
        self.emit(as_json(model), as_text(model))
