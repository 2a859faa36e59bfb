"""Importing a corpus, a batch to a transaction. Importing it again changes nothing."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from itertools import islice
from uuid import uuid4

from django.core.files import File
from django.core.files.storage import default_storage

from claims.documents import add_version, is_stored
from claims.models import Document
from claims.readers.corpus import Entry, Refusal
from evidence.passages import Cut, cut_passages, store_passages
from workspace.accounts.actors import Actor
from workspace.accounts.models import Role
from workspace.audit.log import action, record
from workspace.audit.models import Action
from workspace.jobs.models import Job, Kind
from workspace.jobs.queue import start_job
from workspace.library.actions import revise_document

_BATCH = 100
_REFUSALS_KEPT = 1000


@dataclass
class Tally:
    added: int = 0
    updated: int = 0  # Those of the added that are a new version of a document.
    unchanged: int = 0
    refused: int = 0
    refusals: list[Refusal] = field(default_factory=list)

    @property
    def rows(self) -> int:
        return self.added + self.unchanged + self.refused


@action(Role.ADMIN)
def start_import(file: "File[bytes]", collection: str, *, actor: Actor) -> Job:
    """Keeps the upload under its own name, which is the default collection, until its job ends."""
    stored = default_storage.save(f"imports/{uuid4().hex}/{file.name}", file)
    job = start_job(Kind.IMPORT_FILE, by=actor.username, file=stored, collection=collection)
    record(Action.IMPORT_STARTED, job, actor=actor, after={"file": file.name, "bytes": file.size})
    return job


def import_entries(
    entries: Iterable[Entry | Refusal],
    *,
    actor: Actor,
    report: Callable[[Tally], None] = lambda tally: None,
) -> Tally:
    """Stores the documents and their passages. They are searchable once the index is synced."""
    tally = Tally()
    entries = iter(entries)
    while batch := list(islice(entries, _BATCH)):
        new = []
        for entry in batch:
            if isinstance(entry, Refusal):
                tally.refused += 1
                if tally.refused <= _REFUSALS_KEPT:
                    tally.refusals.append(entry)
            elif is_stored(entry.collection, entry.external_id, entry.content):
                tally.unchanged += 1
            else:
                new.append((entry, cut_passages(entry.content.text, entry.content.sentences)))
        stored = store_entries(new, actor=actor)
        tally.added += len(stored)
        tally.updated += sum(document.current.number > 1 for document in stored)
        tally.unchanged += len(new) - len(stored)
        report(tally)
    return tally


@action(Role.ADMIN)
def store_entries(entries: Sequence[tuple[Entry, list[Cut]]], *, actor: Actor) -> list[Document]:
    stored, added = [], []
    for entry, cuts in entries:
        # Asked again under the lock: the batch may repeat a row, or another import may have it.
        if is_stored(entry.collection, entry.external_id, entry.content):
            continue
        document, is_new = Document.objects.get_or_create(
            collection=entry.collection,
            external_id=entry.external_id,
            defaults={"is_evidence": True},
        )
        if is_new:
            store_passages(add_version(document, entry.content), cuts)
            added.append(document)
        else:
            revise_document(document, entry.content, cuts, actor=actor)
        stored.append(document)
    if added:
        record(
            Action.DOCUMENTS_IMPORTED,
            added[0],
            actor=actor,
            after={"documents": [f"{new.collection}/{new.external_id}" for new in added]},
        )
    return stored
