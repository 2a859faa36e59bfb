from argparse import ArgumentParser
from dataclasses import asdict
from pathlib import Path
from typing import Any

from workspace.management.base import WorkspaceCommand
from workspace.operations.backups import back_up


class Command(WorkspaceCommand):
    help = "Writes the whole desk, keys included, to one file. People can go on working."

    def add_arguments(self, parser: ArgumentParser) -> None:
        super().add_arguments(parser)
        parser.add_argument("file", type=Path, help="A new file, such as desk.zip.")

    def handle(self, *args: Any, file: Path, **options: Any) -> None:
        held = back_up(file)
        self.emit(
            asdict(held), f"{file} holds {held.rows:,} rows, {held.files:,} uploads and the keys."
        )
