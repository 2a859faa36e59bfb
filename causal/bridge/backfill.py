"""Verifying a CAU as of the days before its first snapshot. It runs in workers.

Nothing that people did is used, nor anything learned from it: overrides, attachments, sign-offs,
source trust and the desk's recalibration all came later.
"""

import hashlib
from collections.abc import Collection, Iterator
from dataclasses import replace
from datetime import UTC, date, datetime, timedelta

from causal.bridge.features import NAMES, VERSION
from causal.bridge.models import Backfill
from claims.models import Cau
from claims.readers.dates import last_day
from evidence.checking import check_claims
from evidence.fitted import weights_version
from evidence.models import Passage
from evidence.records import claim_of, graph_of
from evidence.types import Claim, Findings, Graph, State
from evidence.verdict import assess

_DAY = timedelta(days=1)


def backfill(cau: Cau, start: datetime, end: datetime) -> None:
    """Covers that time. It writes nothing that the CAU's verdict or decisions read."""
    snapshots = cau.snapshots.order_by("id")
    oldest, newest = snapshots.first(), snapshots.last()
    if not (oldest and newest and start < oldest.recorded_at):
        return
    first_day, last = _day_of(start), _day_of(min(end, oldest.recorded_at))
    # Evidence that reaches the library late may be old, and then it changes the past too.
    cited = sorted(passage.id for passage in graph_of(newest).findings.passages)
    wanted = (VERSION, weights_version("verdict"), cau.revision, cited, first_day, last)
    inputs = hashlib.sha256(repr(wanted).encode()).hexdigest()
    if Backfill.objects.filter(cau=cau, inputs=inputs).exists():
        return
    states = [
        (day.isoformat(), [getattr(state, name) for name in NAMES])
        for day, state in _states(replace(claim_of(cau), pinned=()), first_day, last)
    ]
    Backfill.objects.update_or_create(cau=cau, defaults={"states": states[::-1], "inputs": inputs})


def _states(claim: Claim, first_day: date, day: date) -> Iterator[tuple[date, State]]:
    """Newest first. Findings hold back to their newest passage, so no day between is verified."""
    while day >= first_day:
        then = replace(claim, as_of=day - _DAY)
        (findings,) = check_claims([then])
        days = _first_days([passage.id for passage in findings.passages])
        known = {id: since for id, since in days.items() if since <= day}
        since = max([first_day, *known.values()])
        yield since, assess(Graph(then, _only(findings, known))).state
        day = since - _DAY


def _first_days(passages: Collection[int]) -> dict[int, date]:
    """The first day on which each passage was surely known from the morning on.

    "March" may mean the 31st. Of an undated or revised text, all we know is when we got it.
    """
    rows = Passage.objects.filter(pk__in=passages).values_list(
        "id", "version__date", "version__number", "version__retrieved_at"
    )
    days = {}
    for id, published, number, retrieved_at in rows:
        retrieved = _day_of(retrieved_at)
        is_dated = published and number == 1
        days[id] = (min(last_day(published), retrieved) if is_dated else retrieved) + _DAY
    return days


def _only(findings: Findings, ids: Collection[int]) -> Findings:
    return Findings(
        tuple(replace(passage, trust=None) for passage in findings.passages if passage.id in ids),
        tuple(edge for edge in findings.edges if all(id in ids for id in edge.passage_ids)),
        {id: origin for id, origin in findings.origins.items() if id in ids},
    )


def _day_of(time: datetime) -> date:
    return time.astimezone(UTC).date()
