"""Writing to streams and reading from them."""

from collections.abc import Iterable, Mapping
from datetime import timedelta
from typing import Any

from django.db import transaction
from django.utils import timezone

from claims.models import Cau, Document
from evidence.models import Snapshot
from workspace.accounts.models import User
from workspace.decisions.blindness import hidden_from
from workspace.live.models import Event, Stream

_KEPT_FOR = timedelta(days=7)


def publish(streams: Iterable[str], kind: str, data: Mapping[str, object]) -> None:
    """Sent after commit, so that a page which hears of a change can also read it."""

    @transaction.atomic
    def append() -> None:
        for name in sorted(streams):  # In one order, so that two writers never deadlock.
            # The row lock makes numbers visible in order, so a reader never steps over one.
            stream, _ = Stream.objects.select_for_update().get_or_create(name=name)
            stream.last += 1
            stream.save()
            stream.events.create(number=stream.last, kind=kind, data=data)

    transaction.on_commit(append, robust=True)


def announce_cau(cau: Cau, snapshot: Snapshot | None = None, job: int | None = None) -> None:
    """Tells the pages that show the CAU."""
    streams = [f"cau/{cau.pk}", f"document/{cau.document_id}", *([f"job/{job}"] if job else [])]
    verdict = {"verdict": snapshot.verdict, "belief": snapshot.belief} if snapshot else {}
    publish(streams, "cau", {"id": cau.pk, **verdict})


def announce_document(document: Document) -> None:
    publish([f"document/{document.pk}"], "document", {"id": document.pk})


def events_after(stream: str, number: int, user: User) -> list[Mapping[str, Any]]:
    waiting = Event.objects.filter(stream=stream, number__gt=number).order_by("number")
    events = list(waiting.values("number", "kind", "data")[:200])
    hidden = {row["cau"] for row in hidden_from(user)} if events else set()
    return [
        {**event, "data": {}} if event["kind"] == "cau" and event["data"]["id"] in hidden else event
        for event in events
    ]


def position(stream: str) -> dict[str, object]:
    """Where a page starts listening. Take it before reading what the page shows."""
    last = Stream.objects.filter(name=stream).values_list("last", flat=True).first()
    return {"stream": stream, "after": last or 0}


def forget_old_events() -> None:
    Event.objects.filter(at__lt=timezone.now() - _KEPT_FOR).delete()
