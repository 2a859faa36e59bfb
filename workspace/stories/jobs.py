"""Reading a document's events, and grouping its links into narratives. Each can be run twice."""

from collections.abc import Iterator, Sequence

import numpy as np
from django.db.models import Q, QuerySet

from causal.events import find_links
from causal.narratives.grouping import Telling, encode, find_matches
from causal.narratives.types import Sides
from claims.analysis.types import Language
from claims.models import Document
from evidence.locks import writing
from workspace.audit.log import in_order
from workspace.jobs.models import Priority
from workspace.jobs.run import Run
from workspace.live.events import announce_document
from workspace.stories.announcing import announce_narrative
from workspace.stories.models import Link, Narrative
from workspace.stories.queries import first_in_each_language, instances
from workspace.stories.reading import explained, store_reading
from workspace.stories.starting import start_grouping, start_reading

_BATCH = 64
_FINDING = 0.9  # The share of the progress bar that finding links takes.
_STEP = 0.04  # Each report refreshes the open pages.


def read_events(run: Run) -> None:
    document = run.job.document
    assert document is not None
    version = document.current

    def progress(done: int, total: int) -> None:
        if (share := _FINDING * done / max(total, 1)) >= run.job.progress + _STEP:
            run.report(share)

    reading = explained(version.text, find_links(version.text, progress=progress))
    run.report(0.95)
    with in_order():
        now = Document.objects.get(pk=document.pk).current
        if (now.pk, now.text) != (version.pk, version.text):  # It was revised, or redacted.
            start_reading(document, Priority(run.job.priority), by=run.job.started_by)
            return
        store_reading(version, reading)
        announce_document(document)
        if instances().filter(Q(vector=None) | Q(narrative=None), document=document).exists():
            start_grouping(by=run.job.started_by)


def group_narratives(run: Run) -> None:
    # One at a time, or two tellings that arrive together would each start a narrative.
    with writing("narratives"):
        waiting = instances().filter(narrative=None).order_by("id")
        done = 0
        while True:
            _encode(instances().filter(vector=None))
            batch = list(waiting.exclude(vector=None).prefetch_related("exclusions")[:_BATCH])
            if not batch:
                return
            _group(batch)
            done += len(batch)
            run.report(done / (done + waiting.count()))


def _encode(waiting: QuerySet[Link]) -> None:
    while links := list(waiting.only("gist")[:_BATCH]):
        vectors = encode([Sides(**link.gist) for link in links])
        for link, vector in zip(links, vectors, strict=True):
            link.vector = vector.tobytes()
        with in_order():
            # A gist that was redacted or read again meanwhile must not get the old one's vector.
            now = dict(waiting.filter(pk__in=[link.pk for link in links]).values_list("id", "gist"))
            Link.objects.bulk_update([x for x in links if now.get(x.pk) == x.gist], ["vector"])


def _group(links: Sequence[Link]) -> None:
    new = [_telling(link, {each.narrative_id for each in link.exclusions.all()}) for link in links]
    for link, telling, match in zip(links, new, find_matches(new, _first_tellings()), strict=True):
        with in_order():
            # Meanwhile a person may have put it back, or a new reading may have dropped either.
            waiting = Link.objects.filter(pk=link.pk, narrative=None)
            if not waiting.exists():
                continue
            joined = Narrative.objects.filter(links=match.id).first() if match else None
            if not joined or joined.pk in telling.barred:
                joined = Narrative.objects.create()
            waiting.update(narrative=joined)
            announce_narrative(joined)


def _first_tellings() -> Iterator[Telling]:
    """Each narrative's first in each language. Matching only those keeps it from drifting."""
    links = first_in_each_language(instances().exclude(narrative=None))
    slim = links.exclude(vector=None).only("gist", "language", "vector", "narrative")
    return (_telling(link, set()) for link in slim.iterator())


def _telling(link: Link, barred: set[int]) -> Telling:
    return Telling(
        id=link.pk,
        gist=Sides(**link.gist),
        language=Language(link.language),
        vector=np.frombuffer(link.vector or b"", np.float16),
        narrative=link.narrative_id,
        barred=frozenset(barred),
    )
