"""Reading each CAU's features over time."""

from collections import defaultdict
from collections.abc import Collection
from datetime import UTC, date, datetime, time

from causal.bridge.features import NAMES, Features
from causal.bridge.models import Backfill
from evidence.models import Snapshot


def timelines(caus: Collection[int]) -> dict[int, list[Features]]:
    """Oldest first. A snapshot counts from when it was recorded, whatever its "as of" date."""
    found: dict[int, list[Features]] = defaultdict(list)
    for cau, states in Backfill.objects.filter(cau__in=caus).values_list("cau", "states"):
        found[cau] = [Features(_start_of(day), tuple(values)) for day, values in states]
    snapshots = Snapshot.objects.filter(cau__in=caus).order_by("recorded_at", "id")
    for cau, id, since, *values in snapshots.values_list("cau", "id", "recorded_at", *NAMES):
        found[cau].append(Features(since, tuple(values), id))
    return found


def _start_of(day: str) -> datetime:
    return datetime.combine(date.fromisoformat(day), time.min, UTC)
