"""Storing what was read, a batch to a transaction. Importing it again changes nothing."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import asdict, dataclass, field

from claims.documents import add_version
from claims.errors import UnreadableFile
from claims.fact_checks import Review, Stored
from claims.limits import MAX_CHECKED_CHARACTERS
from claims.models import Document
from claims.readers.entries import Entry, Item
from claims.readers.lines import Refusal
from evidence.passages import Cut, cut_passages, store_passages
from workspace.accounts.actors import Actor
from workspace.accounts.models import Role
from workspace.audit.log import action, in_order, record
from workspace.audit.models import Action
from workspace.imports.holdings import Holdings, batches
from workspace.jobs.models import Job, Kind, Priority
from workspace.jobs.queue import start_job
from workspace.jobs.runner import finish, take
from workspace.library.actions import require_may_add_evidence, revise_document, set_confidential
from workspace.library.fact_checks import store_fact_checks

_BATCH = 25  # Everyone else's writes wait for a batch.
_REFUSALS_KEPT = 1000


@dataclass(frozen=True)
class Purpose:
    evidence: bool = True
    check: bool = False
    confidential: bool = False

    @classmethod
    def named(cls, use: str, *, confidential: bool) -> "Purpose":
        return cls(use != "check", use != "evidence", confidential)

    def require_allowed(self, actor: Actor) -> None:
        if self.evidence:
            require_may_add_evidence(actor)


AS_EVIDENCE = Purpose()


@dataclass
class Tally:
    added: int = 0
    updated: int = 0  # Those of the added that are a new version.
    fact_checks: int = 0  # Those of the added that are published fact-checks.
    unchanged: int = 0
    refused: int = 0
    refusals: list[Refusal] = field(default_factory=list)

    @property
    def rows(self) -> int:
        return self.added + self.unchanged + self.refused

    def count(self, outcomes: list[Stored], *, out_of: int) -> None:
        changed = len(outcomes) - outcomes.count(Stored.UNCHANGED)
        self.added += changed
        self.updated += outcomes.count(Stored.UPDATED)
        self.unchanged += out_of - changed

    def refuse(self, refusal: Refusal) -> None:
        self.refused += 1
        if self.refused <= _REFUSALS_KEPT:
            self.refusals.append(refusal)

    def require_something(self) -> None:
        if self.refused == self.rows:
            reason = self.refusals[0].reason if self.refusals else "No file or table was chosen."
            raise UnreadableFile("Nothing could be imported.", reason)


def import_entries(
    entries: Iterable[Item],
    *,
    actor: Actor,
    purpose: Purpose = AS_EVIDENCE,
    folder: str = "",
    tally: Tally | None = None,
    save: Callable[[], None] = lambda: None,
    report: Callable[[], None] = lambda: None,
) -> Tally:
    """Evidence is searchable once the index is synced. Each item counts once in the tally.

    `save` runs in each batch's transaction, so it never disagrees with what is stored. `report`
    runs after it. `folder` is where their file lies on this machine, if it was not uploaded.
    """
    tally = tally or Tally()
    # Each text is checked before the next is stored, so that cancelling stops the checks too.
    for batch in batches(entries, 1 if purpose.check else _BATCH):
        wanted, reviews = [], []
        held = Holdings([item for item in batch if isinstance(item, Entry)])
        for item in batch:
            if isinstance(item, Review):
                reviews.append(item)
            elif isinstance(item, Refusal):
                tally.refuse(item)
            elif reason := _objection(item, held, purpose, actor):
                tally.refuse(Refusal(item.file, item.line, reason))
            elif (copy := held.copy_of(item)) and _serves(copy, item, purpose):
                tally.unchanged += 1
            else:
                wanted.append((item, _cuts(item, held, purpose)))
        with in_order():
            outcomes = store_entries(wanted, purpose, folder, actor=actor) if wanted else {}
            stored = store_fact_checks(reviews, actor=actor) if reviews else []
            tally.count([*outcomes.values(), *stored], out_of=len(wanted) + len(reviews))
            tally.fact_checks += len(stored) - stored.count(Stored.UNCHANGED)
            save()
        if purpose.check:
            _check_now(list(outcomes))
        report()
    return tally


@action(Role.ANALYST)
def store_entries(
    entries: Sequence[tuple[Entry, list[Cut]]],
    purpose: Purpose = AS_EVIDENCE,
    folder: str = "",
    *,
    actor: Actor,
) -> dict[Document, Stored]:
    purpose.require_allowed(actor)
    outcomes, added = {}, []
    held = Holdings([entry for entry, _ in entries])  # Again, now that others have to wait.
    for entry, cuts in entries:
        copy = held.copy_of(entry)
        document = copy or held.under_id(entry)
        confidential = purpose.confidential or entry.is_confidential
        if document and confidential and not document.is_confidential:
            set_confidential(document, True, actor=actor)
            document.is_confidential = True
        if document is None:
            document = Document.objects.create(
                collection=entry.collection,
                external_id=entry.external_id,
                is_confidential=confidential,
            )
            add_version(document, entry.content)
        elif not copy:
            revise_document(document, entry.content, cuts, actor=actor)
            outcomes[document] = Stored.UPDATED
        held.add(document)
        if _put_to_use(document, entry, cuts, purpose, actor):
            outcomes.setdefault(document, Stored.ADDED)
            added.append(document)
    if added:
        names = [f"{new.collection}/{new.external_id}" for new in added]
        after = {"documents": names, **asdict(purpose)}
        if folder:  # By which a later import knows the file, whatever it then says.
            after |= {"folder": folder, "file": entries[0][0].file}
        record(Action.DOCUMENTS_IMPORTED, added[0], actor=actor, after=after)
    return outcomes


def _put_to_use(
    document: Document, entry: Entry, cuts: list[Cut], purpose: Purpose, actor: Actor
) -> bool:
    """An import adds to a document's uses, and never takes one away. Says whether it did."""
    as_evidence = _is_evidence(entry, purpose) and not document.is_evidence
    to_check = purpose.check and not document.is_checked
    if as_evidence:
        document.is_evidence = True
        store_passages(document.current, cuts)
    if to_check:
        document.is_checked = True
        start_job(
            Kind.READ_DOCUMENT, by=actor.username, document=document, priority=Priority.ROUTINE
        )
    if as_evidence or to_check:
        document.save(update_fields=["is_evidence", "is_checked"])
    return as_evidence or to_check


def _objection(entry: Entry, held: Holdings, purpose: Purpose, actor: Actor) -> str:
    if entry.is_claim and not purpose.check:
        return "This is a claim, and so not evidence. Import the file as text to check."
    if purpose.check and len(entry.content.text) > MAX_CHECKED_CHARACTERS:
        return f"The text has over {MAX_CHECKED_CHARACTERS:,} characters to check. Split it."
    earlier = None if actor.holds(Role.ADMIN) or held.copy_of(entry) else held.under_id(entry)
    if earlier and earlier.is_evidence:
        return "This would change a document that is evidence. Ask an admin to import it."
    return ""


def _is_evidence(entry: Entry, purpose: Purpose) -> bool:
    return purpose.evidence and not entry.is_claim


def _serves(document: Document, entry: Entry, purpose: Purpose) -> bool:
    return (
        document.is_evidence >= _is_evidence(entry, purpose)
        and document.is_checked >= purpose.check
        and document.is_confidential >= (purpose.confidential or entry.is_confidential)
    )


def _cuts(entry: Entry, held: Holdings, purpose: Purpose) -> list[Cut]:
    if _is_evidence(entry, purpose) or ((earlier := held.under_id(entry)) and earlier.is_evidence):
        return cut_passages(entry.content.text, entry.content.sentences)
    return []


def _check_now(documents: list[Document]) -> None:
    waiting = Job.objects.filter(kind=Kind.READ_DOCUMENT, state=Job.State.QUEUED)
    for job in waiting.filter(document__in=documents):
        if take(job):
            finish(job)
