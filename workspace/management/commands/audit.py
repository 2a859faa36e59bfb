from argparse import ArgumentParser
from typing import Any

from django.core.management.base import CommandError

from claims.readers.refusals import reading
from workspace.accounts.actors import CommandLine
from workspace.audit.actions import accept_key
from workspace.audit.checkpoints import (
    Checkpoint,
    intact_summary,
    make_checkpoint,
    read_checkpoint,
    verify_log,
)
from workspace.audit.models import AuditEntry
from workspace.management.base import WorkspaceCommand, input_file


class Command(WorkspaceCommand):
    help = (
        "`audit verify` checks that the audit log is intact. "
        "`audit checkpoint` prints a signed note of where it ends, to keep somewhere else. "
        "`audit accept-key` lets a desk whose key is lost go on with a new one."
    )
    writes = False

    def add_arguments(self, parser: ArgumentParser) -> None:
        super().add_arguments(parser)
        parser.add_argument("task", choices=["verify", "checkpoint", "accept-key"])
        parser.add_argument(
            "--checkpoint",
            metavar="FILE",
            help="Also verify that the log holds all that it held at this checkpoint.",
        )

    def handle(self, *args: Any, **options: Any) -> None:
        name = options["checkpoint"]
        if options["task"] == "verify":
            self._verify(None if name is None else _read(name))
        elif options["task"] == "accept-key":
            accept_key(actor=CommandLine())
            self.emit(
                {"accepted": True}, "The desk can start. Its earlier entries cannot be verified."
            )
        elif name is None:
            self.stdout.write(make_checkpoint().model_dump_json())
        else:
            raise CommandError("--checkpoint is for `audit verify`. Use `audit checkpoint > FILE`.")

    def _verify(self, checkpoint: Checkpoint | None) -> None:
        if broken := verify_log(checkpoint):
            self.emit({"intact": False, "entry": broken.number, "reason": str(broken)}, str(broken))
            raise CommandError(
                f"The audit log is broken at entry {broken.number}. Compare it with a backup."
            )
        count = AuditEntry.objects.count()
        self.emit({"intact": True, "entries": count}, intact_summary(count, checkpoint))


def _read(name: str) -> Checkpoint:
    with input_file(name) as path, reading(path), path.open("rb") as file:
        return read_checkpoint(file)
