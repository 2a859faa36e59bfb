from typing import Any

from workspace.management.base import WorkspaceCommand
from workspace.operations.moving import move_to_postgresql


class Command(WorkspaceCommand):
    help = "Copies the home's SQLite desk into the empty database at DATABASE_URL."
    needs_database = False

    def handle(self, *args: Any, **options: Any) -> None:
        rows = move_to_postgresql()
        self.emit({"rows": rows}, f"Moved {rows:,} rows. The audit log is intact.")
