"""Keeping observations. A row that is stored already is left as it is."""

import hashlib
import unicodedata
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field

from django.db import transaction

from causal.spread.columns import role
from causal.spread.observations import running_totals, tabulate
from causal.spread.types import Reading
from workspace.spread.models import Observation, Series

_BATCH = 500
_SERIES_TOGETHER = 50  # In one transaction, so that nobody's edit waits long behind an import.


@dataclass(frozen=True)
class Name:
    """What tells one series from another."""

    history: str
    kind: str
    text: str
    is_named: bool = True

    @property
    def key(self) -> str:
        text = " ".join(unicodedata.normalize("NFC", self.text).split())
        return _hashed(f"{self.history} {self.kind} {self.is_named} {text}")


@dataclass(frozen=True)
class Row:
    name: Name
    id: str  # Within its series: its time, or its post.
    time: float
    values: Mapping[str, float]
    pages: Collection[str] = ()


@dataclass
class Tally:
    added: int = 0
    updated: int = 0
    unchanged: int = 0
    series: list[Series] = field(default_factory=list)


def store_rows(rows: Iterable[Row], report: Callable[[float], None]) -> Tally:
    """Where a row is given again with other figures, the later ones stand."""
    by_series: dict[str, list[Row]] = defaultdict(list)
    for row in rows:
        by_series[row.name.key].append(row)
    tally, groups = Tally(), list(by_series.values())
    for first in range(0, len(groups), _SERIES_TOGETHER):
        with transaction.atomic():
            for own in groups[first : first + _SERIES_TOGETHER]:
                _store_series(own, tally)
        report(first / len(groups))
    return tally


def describe_counts(series: Sequence[Series], actions: Collection[str], counts: str) -> list[str]:
    """Notes how a file's series are kept, and returns the columns that are running totals.

    It is judged on all their rows, because a file of one more day would not show it.
    """
    # A database takes only so many ids in one query.
    batches = [series[first : first + _BATCH] for first in range(0, len(series), _BATCH)]
    actions = sorted({*actions, *(name for each in series for name in each.actions)})
    rows = Observation.objects.values_list("series", "time", "values")
    readings = [
        Reading(str(id), time, values)
        for batch in batches
        for id, time, values in rows.filter(series__in=batch)
    ]
    names = {name for reading in readings for name in reading.values} - set(actions)
    match counts:
        case "totals":
            totals = {name for name in names if role(name) != "state"}
        case "steps":
            totals = set()
        case _:
            totals = running_totals(readings, actions)
    has_gaps = len(readings) > len(series)
    step = tabulate(readings, actions=actions, totals=()).step if has_gaps else None
    for batch in batches:
        described = Series.objects.filter(pk__in=[each.pk for each in batch])
        described.update(totals=sorted(totals), actions=actions, step=step)
    return sorted(totals)


def _store_series(rows: list[Row], tally: Tally) -> None:
    name = rows[0].name
    series, _ = Series.objects.select_for_update().get_or_create(key=name.key, defaults=vars(name))
    stored = {observation.key: observation for observation in series.observations.all()}
    given: dict[str, Observation] = {}
    for row in rows:
        key = _hashed(row.id)
        earlier = given.get(key) or stored.get(key)
        values = {**(earlier.values if earlier else {}), **row.values}
        given[key] = Observation(series=series, key=key, time=row.time, values=values)
    added = [new for key, new in given.items() if key not in stored]
    updated = [
        new
        for key, new in given.items()
        if (old := stored.get(key)) and (old.time, old.values) != (new.time, new.values)
    ]
    Observation.objects.bulk_create(
        [*added, *updated],
        _BATCH,
        update_conflicts=True,
        unique_fields=["series", "key"],
        update_fields=["time", "values"],
    )
    if pages := {page for row in rows for page in row.pages} - set(series.pages):
        series.pages += sorted(pages)
        if series.compared_to:
            series.compared_to = 0  # Any claim may be on one of the new pages.
    series.rows = len(stored) + len(added)
    series.save(update_fields=["pages", "compared_to", "rows"])
    tally.added += len(added)
    tally.updated += len(updated)
    tally.unchanged += len(rows) - len(added) - len(updated)
    tally.series.append(series)


def _hashed(text: str) -> str:
    return hashlib.sha256(ascii(text).encode()).hexdigest()
