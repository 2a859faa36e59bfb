from argparse import ArgumentParser
from dataclasses import asdict
from pathlib import Path
from typing import Any

from workspace.management.base import WorkspaceCommand
from workspace.operations.backups import restore


class Command(WorkspaceCommand):
    help = "Brings a backup back into an empty home and database, and verifies its audit log."
    needs_database = False

    def add_arguments(self, parser: ArgumentParser) -> None:
        super().add_arguments(parser)
        parser.add_argument("file", type=Path)

    def handle(self, *args: Any, file: Path, **options: Any) -> None:
        held = restore(file)
        self.emit(
            asdict(held),
            f"Restored {held.rows:,} rows, {held.files:,} uploads and the keys. "
            "The audit log is intact. The index is rebuilt when a worker starts.",
        )
