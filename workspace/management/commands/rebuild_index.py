from typing import Any

from evidence.index import sync_index
from evidence.models import SEARCHABLE, Passage
from workspace.audit.models import Action
from workspace.management.base import WorkspaceCommand, progress_bar
from workspace.operations.actions import discard_indexes, record_upkeep


class Command(WorkspaceCommand):
    help = "Builds the search index again from the database. Checks wait until it is done."

    def handle(self, *args: Any, **options: Any) -> None:
        record_upkeep(Action.INDEX_REBUILT)
        discard_indexes()
        with progress_bar("Indexing", "passages") as report:
            sync_index(report)
        passages = Passage.objects.filter(SEARCHABLE).count()
        self.emit({"passages": passages}, f"Indexed {passages:,} passages.")
