"""What follows when something that a verdict rests on changes."""

from collections import defaultdict
from collections.abc import Iterable

from claims.models import Cau, Document
from evidence.models import Snapshot
from evidence.records import recompute
from workspace.jobs.models import Job, Kind
from workspace.jobs.queue import start_job
from workspace.live.events import publish


def announce_cau(cau: Cau, snapshot: Snapshot | None = None, job: Job | None = None) -> None:
    """Tells the pages that show the CAU."""
    streams = [f"cau/{cau.pk}", f"document/{cau.document_id}"]
    if job:
        streams.append(f"job/{job.pk}")
    verdict = {"verdict": snapshot.verdict, "belief": snapshot.belief} if snapshot else {}
    publish(streams, "cau", {"id": cau.pk, **verdict})


def recompute_and_announce(cau: Cau) -> Snapshot | None:
    snapshot = recompute(cau)
    announce_cau(cau, snapshot)
    return snapshot


def recompute_and_check(caus: Iterable[Cau], *, by: str) -> None:
    """The verdicts change at once, and jobs then look for other evidence."""
    by_document: dict[Document, list[int]] = defaultdict(list)
    for cau in caus:
        recompute_and_announce(cau)
        by_document[cau.document].append(cau.pk)
    for document, ids in by_document.items():
        start_job(Kind.CHECK_CAUS, by=by, document=document, caus=ids, reindex=True)
