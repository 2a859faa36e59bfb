from typing import Any

from claims.runtime.catalogue import ALL_MODELS
from claims.runtime.fetch import model_version
from workspace.management.base import WorkspaceCommand


class Command(WorkspaceCommand):
    help = "Fetches the models that are missing."
    needs_database = False

    def handle(self, *args: Any, **options: Any) -> None:
        for model in ALL_MODELS:
            version = model_version(model)
            self.emit({"model": model.name, "version": version}, f"Ready: {version}")
