"""Importing files in order, from wherever an earlier attempt stopped."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import closing
from dataclasses import asdict, dataclass, field, replace
from functools import cached_property, partial
from itertools import islice
from typing import Any, Self

from claims.fact_checks import Review
from claims.limits import MAX_CHECKED_ROWS
from claims.readers.bundles import Given, Unpacked, unpack
from claims.readers.corpus import Part, read_parts
from claims.readers.entries import Entry, Item
from claims.readers.lines import Refusal
from claims.readers.listed import Choice
from claims.readers.spool import Spool
from workspace.accounts.actors import Actor
from workspace.accounts.models import Role
from workspace.imports.importing import Purpose, Tally, import_entries
from workspace.imports.matching import choose_collections, collections_by_file


@dataclass
class Progress:
    """All that an import needs to go on."""

    tally: Tally = field(default_factory=Tally)
    files: int = 0  # Those that are finished.
    rows: int = 0  # Of the tally's, those from finished files.
    # Two files of one import never share a collection, or each would undo the other.
    taken: list[str] = field(default_factory=list)

    @classmethod
    def restored(cls, saved: dict[str, Any]) -> Self:
        if "resume" not in saved:
            return cls()
        tally = Tally(**{name: saved[name] for name in asdict(Tally())})
        tally.refusals = [Refusal(**refusal) for refusal in saved["refusals"]]
        return cls(tally, **saved["resume"])

    def saved(self) -> dict[str, Any]:
        resume = {"files": self.files, "rows": self.rows, "taken": self.taken}
        return asdict(self.tally) | {"resume": resume}


@dataclass
class Import:
    actor: Actor
    purpose: Purpose
    collection: str  # If it is given, an id there is that document, whatever it now says.
    choices: Sequence[Choice]
    progress: Progress
    report: Callable[[float], None]  # With the share that is done.
    save: Callable[[], None] = lambda: None
    folder: str = ""  # Where the files lie on this machine. An upload's lie nowhere that lasts.

    def run(self, files: Sequence[Given]) -> None:
        with closing(Spool[None]()) as ids:
            for file in islice(unpack(files), self.progress.files, None):
                self._import_file(file, ids)

    def _import_file(self, file: Unpacked, ids: Spool[None]) -> None:
        progress, tally = self.progress, self.progress.tally
        taken, done = list(progress.taken), tally.rows - progress.rows
        for part in read_parts(file, self.choices):
            items = _without_clashes(self._items(part, file.name, taken), ids)
            skipped = sum(1 for _ in islice(items, done))
            done -= skipped
            report = partial(self._report, file, part, tally.rows - skipped)
            import_entries(
                items,
                actor=self.actor,
                purpose=self.purpose,
                folder=self.folder,
                tally=tally,
                save=self.save,
                report=report,
            )
        progress.files, progress.rows, progress.taken = progress.files + 1, tally.rows, taken

    @cached_property
    def _collections(self) -> dict[str, set[str]]:
        return collections_by_file(self.folder) if self.folder else {}

    def _report(self, file: Unpacked, part: Part, rows_before: int) -> None:
        of_part = min((self.progress.tally.rows - rows_before) / (len(part.rows or ()) or 1), 1)
        self.report(file.start + (file.end - file.start) * (part.sheet + of_part) / part.sheets)

    def _items(self, part: Part, name: str, taken: list[str]) -> Iterator[Item]:
        if self.purpose.check and len(part.rows or ()) > MAX_CHECKED_ROWS:
            yield Refusal(
                name, None, f"{name} has over {MAX_CHECKED_ROWS:,} rows to check. Split it."
            )
            return
        is_admin = self.actor.holds(Role.ADMIN)
        # A document is parsed once. Rows are on disk, and cheap to go through twice.
        items = list(part.items()) if part.rows is None else None
        places = {}
        if not (self.collection or part.platform):
            entries = (item for item in items or part.items() if isinstance(item, Entry))
            own = self._collections.get(name, ())
            places = choose_collections(entries, own=own, taken=taken, may_change_evidence=is_admin)
        if part.rows is not None:
            taken += places.values()
        for item in items or part.items():
            if isinstance(item, Entry):
                place = self.collection or places.get(item.collection, item.collection)
                yield replace(item, collection=place)
            elif isinstance(item, Review) and not is_admin:
                yield Refusal(
                    name, None, "This is a published fact-check. Ask an admin to import it."
                )
            else:
                yield item


def _without_clashes(items: Iterable[Item], ids: Spool[None]) -> Iterator[Item]:
    """An id keeps the first content that an import gives it, or the next would swap them back."""
    for item in items:
        if isinstance(item, Entry):
            sha256 = item.content.sha256
            key, here = (item.collection, item.external_id), f"line {item.line or 1}"
            first, _, where = ids.setdefault(key, f"{sha256} {here} of {item.file}").partition(" ")
            if first != sha256:
                reason = f"{here.capitalize()} has the id of {where}, and other content."
                advice = "Give each document an id of its own."
                item = Refusal(item.file, item.line, f"{reason} {advice}")
        yield item
