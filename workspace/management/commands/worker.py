from argparse import ArgumentParser
from typing import Any

from workspace.jobs.worker import work
from workspace.management.base import WorkspaceCommand
from workspace.operations.migrating import migrate_once


class Command(WorkspaceCommand):
    help = "Runs background jobs. `serve` starts one of these by itself."
    needs_database = False

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "--attached", action="store_true", help="Stop when standard input closes."
        )

    def handle(self, *args: Any, attached: bool, **options: Any) -> None:
        migrate_once()
        work(attached=attached)
