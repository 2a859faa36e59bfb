import sys
from argparse import ArgumentParser
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from rest_framework.exceptions import ValidationError

from claims.errors import BadValue
from claims.models import Cau
from workspace.accounts.actors import CommandLine
from workspace.api.input import validated
from workspace.exports.discretion import Disclosure
from workspace.exports.files import CLAIM_FILES, DESK_FILES, OF_CLAIMS, export_claim, export_desk
from workspace.exports.requests import ClaimFilter
from workspace.management.base import WorkspaceCommand, progress_bar
from workspace.operations.files import new_file


class Command(WorkspaceCommand):
    help = "Writes the desk's data, or one claim's, to a file. It goes in the audit log."

    def add_arguments(self, parser: ArgumentParser) -> None:
        super().add_arguments(parser)
        files = list(dict.fromkeys([*DESK_FILES, *CLAIM_FILES]))
        parser.add_argument("file", choices=files, metavar="FILE", help=", ".join(files))
        parser.add_argument(
            "--output", "-o", metavar="PATH", help="A new file, or - for standard output."
        )
        one_or_many = parser.add_mutually_exclusive_group()
        one_or_many.add_argument("--claim", type=int, metavar="ID", help="Only this claim.")
        one_or_many.add_argument(
            "--filter",
            action="append",
            default=[],
            metavar="NAME=VALUE",
            help=f"One of the queue's. May be repeated: {', '.join(ClaimFilter().fields)}.",
        )
        parser.add_argument("--off-record", action="store_true", help="With off-record evidence.")
        parser.add_argument("--comments", action="store_true", help="With internal comments.")
        parser.add_argument("--reason", default="", help="Needed for either, for the audit log.")

    def handle(self, *args: Any, file: str, output: str | None, **options: Any) -> None:
        if output == "-":
            sys.stdout.buffer.writelines(_chunks(file, options))
            return
        path = Path(output or file)
        with new_file(path) as written, progress_bar(file, "bytes") as report:
            for chunk in _chunks(file, options):
                written.write(chunk)
                report(written.tell(), 0)
        size = path.stat().st_size
        self.emit({"file": str(path), "bytes": size}, f"Wrote {path} ({size:,} bytes).")


def _chunks(file: str, options: dict[str, Any]) -> Iterable[bytes]:
    asked = Disclosure(options["off_record"], options["comments"], options["reason"])
    if options["claim"] is None:
        if file not in DESK_FILES:
            raise BadValue(f"{file} is about one claim.", "Give its id with --claim.")
        if options["filter"] and file not in OF_CLAIMS:
            raise BadValue(f"{file} cannot be filtered.", "Leave out --filter.")
        return export_desk(file, _filters(options["filter"]), asked, actor=CommandLine())
    if file not in CLAIM_FILES:
        raise BadValue(f"{file} is about the whole desk.", "Leave out --claim.")
    if cau := Cau.objects.filter(pk=options["claim"]).first():
        return export_claim(file, cau, asked, actor=CommandLine())
    raise BadValue(f"There is no claim {options['claim']}.", "Check the id.")


def _filters(given: list[str]) -> dict[str, Any]:
    filters = dict(pair.partition("=")[::2] for pair in given)
    names = ClaimFilter().fields
    if unknown := filters.keys() - set(names):
        raise BadValue(f"“{min(unknown)}” is not a filter.", f"Use {', '.join(names)}.")
    try:
        return validated(ClaimFilter, filters)
    except ValidationError as error:
        name = next(iter(error.detail))
        raise BadValue(
            f"“{filters[str(name)]}” is not a value of the filter {name}.", "Correct it."
        ) from error
