"""What follows when something that a verdict rests on changes."""

from collections import defaultdict
from collections.abc import Iterable
from typing import Any

from django.db.models import QuerySet

from claims.models import Cau, Document
from evidence.models import Snapshot
from evidence.records import recompute
from workspace.audit.log import in_order
from workspace.decisions.reopening import reopen_if_moved
from workspace.jobs.models import Job, Kind, Priority
from workspace.jobs.queue import start_job
from workspace.live.events import announce_cau

_AT_ONCE = 100  # Everyone else's writes wait meanwhile.


def settle(cau: Cau, snapshot: Snapshot | None, job: Job | None = None) -> None:
    """Call it `in_order`, with the snapshot that was just taken."""
    if snapshot:
        reopen_if_moved(cau, snapshot)
    announce_cau(cau, snapshot, job.pk if job else None)


def recompute_and_settle(cau: Cau) -> Snapshot | None:
    with in_order():
        snapshot = recompute(cau)
        settle(cau, snapshot)
    return snapshot


def caus_citing(documents: Iterable[Document]) -> QuerySet[Cau]:
    return Cau.objects.filter(citations__document__in=documents).distinct().order_by("id")


def recompute_and_check(caus: Iterable[Cau], *, by: str) -> None:
    """The first verdicts change at once. Jobs do the rest, and look for other evidence."""
    caus = list(caus)
    for cau in caus[:_AT_ONCE]:
        recompute_and_settle(cau)
    start_checks(caus, by=by)


def start_checks(caus: Iterable[Cau], *, by: str) -> None:
    by_document: dict[Document, list[int]] = defaultdict(list)
    for cau in caus:
        by_document[cau.document].append(cau.pk)
    for document, ids in by_document.items():
        start_job(
            Kind.CHECK_CAUS,
            by=by,
            document=document,
            priority=Priority.ROUTINE,
            caus=ids,
            reindex=True,
        )


def start_on(cau: Cau, kind: Kind, *, by: str, **arguments: Any) -> Job:
    announce_cau(cau)
    return start_job(kind, by=by, document=cau.document, caus=[cau.pk], **arguments)
