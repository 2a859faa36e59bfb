from argparse import ArgumentParser
from typing import Any

from django.core.management.base import CommandError

from workspace.audit.chain import first_break
from workspace.audit.models import AuditEntry
from workspace.management.base import WorkspaceCommand


class Command(WorkspaceCommand):
    help = "`audit verify` checks that the audit log is intact."

    def add_arguments(self, parser: ArgumentParser) -> None:
        super().add_arguments(parser)
        parser.add_argument("task", choices=["verify"])

    def handle(self, *args: Any, **options: Any) -> None:
        if broken := first_break():
            self.emit(
                {"intact": False, "entry": broken.number, "reason": broken.reason},
                f"Entry {broken.number} {broken.reason}.",
            )
            raise CommandError(
                f"The audit log is broken at entry {broken.number}. Compare it with a backup."
            )
        count = AuditEntry.objects.count()
        self.emit(
            {"intact": True, "entries": count}, f"The audit log is intact: {count:,} entries."
        )
