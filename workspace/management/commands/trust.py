from argparse import ArgumentParser
from typing import Any

from evidence.trust import trust_file
from workspace.management.base import WorkspaceCommand, input_file


class Command(WorkspaceCommand):
    help = "Learns which claims to believe and which sources to trust. It stores nothing."
    needs_database = False

    def add_arguments(self, parser: ArgumentParser) -> None:
        super().add_arguments(parser)
        parser.add_argument("file", help="Rows {claim_id, source, stance, truth?, object?}.")

    def handle(self, *args: Any, file: str, **options: Any) -> None:
        with input_file(file) as path:
            for result in trust_file(path):
                self.emit(result, _report(result))


def _report(result: dict[str, Any]) -> str:
    if "claim_id" in result:
        return f"claim   belief {result['belief']:.2f}  {result['claim_id']}"
    low, high = result["interval"]
    return f"source  trust {result['trust']:.2f} ({low:.2f} to {high:.2f})  {result['source']}"
