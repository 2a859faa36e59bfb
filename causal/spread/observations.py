"""Readings taken at any times, laid out as a table with a row for each claim and step."""

from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Collection, Iterable
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from itertools import pairwise
from math import ceil, isnan, nan

import numpy as np
from numpy.typing import NDArray

from causal.spread.columns import role
from causal.spread.totals import Counting, Course, counting
from causal.spread.types import Note, Reading, Time, Track
from claims.errors import BadValue

Floats = NDArray[np.float64]
Integers = NDArray[np.int64]
_Series = list[tuple[float, dict[str, float]]]  # One claim's values, in order of time.

TRACKED_STEPS = 48
_SAME_STEP = 0.25  # Readings closer than this share of a step make one row.
_BACKLOG = 20  # A first total this many times the next gains was gathered before the record began.


@dataclass(frozen=True)
class Observations:
    """Rows run claim by claim, oldest first. A value that is not known is NaN."""

    claims: tuple[str, ...]
    claim: Integers  # Each row's place in `claims`.
    age: Integers  # Steps since the claim's first row. It jumps at a gap.
    moment: Floats  # Seconds since 1970, or the step number as it was given.
    measures: dict[str, Floats]  # Amounts are for one step, never running totals.
    actions: dict[str, Floats]
    step: float
    dated: bool
    notes: tuple[Note, ...] = ()

    def __len__(self) -> int:
        return len(self.claim)

    @property
    def step_seconds(self) -> float | None:
        return self.step if self.dated else None

    def between(self, start: Time | None, end: Time | None) -> "Observations":
        """The rows of a time window, both ends included."""
        earliest = -np.inf if start is None else _moment(start)
        latest = np.inf if end is None else _moment(end)
        kept = (self.moment >= earliest) & (self.moment <= latest)
        present, claim = np.unique(self.claim[kept], return_inverse=True)
        return replace(
            self,
            claims=tuple(self.claims[each] for each in present),
            claim=claim,
            age=self.age[kept],
            moment=self.moment[kept],
            measures={name: values[kept] for name, values in self.measures.items()},
            actions={name: values[kept] for name, values in self.actions.items()},
        )

    def rows_by_claim(self) -> list[slice]:
        bounds = np.searchsorted(self.claim, np.arange(len(self.claims) + 1)).tolist()
        return [slice(*pair) for pair in pairwise(bounds)]

    def tracks(self) -> dict[str, Track]:
        """Each claim's latest steps, from which its reach is forecast."""
        return dict(zip(self.claims, map(self._track, self.rows_by_claim()), strict=True))

    def _track(self, rows: slice) -> Track:
        ages = self.age[rows].tolist()
        span = range(max(ages[0], ages[-1] + 1 - TRACKED_STEPS), ages[-1] + 1)
        measures = {}
        for name, values in self.measures.items():
            known = dict(zip(ages, values[rows].tolist(), strict=True))
            measures[name] = tuple(None if isnan(known.get(a, nan)) else known[a] for a in span)
        states = {name: on[rows][~np.isnan(on[rows])] for name, on in self.actions.items()}
        return Track(
            ages[-1], measures, tuple(name for name, on in states.items() if on[-1:].any())
        )


def tabulate(
    readings: Iterable[Reading],
    *,
    actions: Collection[str],
    totals: Collection[str] | None = None,
    step: timedelta | None = None,
) -> Observations:
    """The table. The step is the usual gap between readings, unless one is given."""
    readings = list(readings)
    dated = {isinstance(reading.time, datetime) for reading in readings}
    if len(dated) > 1:
        raise BadValue("Some times are dates and some are step numbers.", "Use one or the other.")
    names = list(dict.fromkeys(name for reading in readings for name in reading.values))
    series, conflicts = _by_claim(readings)
    countings: dict[str, Counting] = (
        _countings(series.values(), actions)
        if totals is None
        else {name: "running_total" for name in names if name in totals}
    )
    totals = _totals(countings)
    # State and actions are recorded when they change, so they do not set the pace.
    standing = {name for name in names if name in actions or role(name) == "state"}
    paced = {claim: _paced(each, standing) for claim, each in series.items()}
    length = step.total_seconds() if step else _usual_gap(paced.values())

    table: dict[str, list[float]] = {name: [] for name in names}
    claim: list[int] = []
    ages: list[int] = []
    moments: list[float] = []
    for number, (key, seen) in enumerate(paced.items()):
        rows = _merged(seen, length, standing | totals, on_calendar=step is not None)
        times = [time for time, _ in rows]
        claim += [number] * len(rows)
        ages += np.cumsum([0, *np.maximum(1, np.rint(np.diff(times) / length))], dtype=int).tolist()
        moments += times
        for name, column in table.items():
            values = [each.get(name, nan) for _, each in rows]
            if name in standing:
                values = _held(series[key], name, times, values, name in actions)
            elif name in totals:
                values = _gains(times, values, length)
            column += values

    notes = [Note(how, {"column": name}) for name, how in countings.items() if how != "each_step"]
    return Observations(
        claims=tuple(series),
        claim=np.array(claim, dtype=int),
        age=np.array(ages, dtype=int),
        moment=np.array(moments, dtype=float),
        measures={name: np.array(table[name]) for name in names if name not in actions},
        actions={name: np.array(table[name]) for name in names if name in actions},
        step=length,
        dated=True in dated,
        notes=(*notes, *([Note("repeated_rows", {"count": conflicts})] if conflicts else [])),
    )


def running_totals(readings: Iterable[Reading], actions: Collection[str]) -> set[str]:
    """The columns that count everything so far, and not the latest step."""
    return _totals(_countings(_by_claim(readings)[0].values(), actions))


def _moment(time: Time) -> float:
    return time.timestamp() if isinstance(time, datetime) else float(time)


def _by_claim(readings: Iterable[Reading]) -> tuple[dict[str, _Series], int]:
    """Each claim's series, and how many readings changed an earlier one of the same time."""
    grouped: defaultdict[str, dict[float, dict[str, float]]] = defaultdict(dict)
    conflicts = 0
    for reading in readings:
        values = grouped[reading.claim].setdefault(_moment(reading.time), {})
        if values:
            conflicts += any(values.get(name, new) != new for name, new in reading.values.items())
        values.update(reading.values)
    return {claim: sorted(grouped[claim].items()) for claim in sorted(grouped)}, conflicts


def _countings(every_series: Iterable[_Series], actions: Collection[str]) -> dict[str, Counting]:
    courses: defaultdict[str, list[Course]] = defaultdict(list)
    for series in every_series:
        for name in dict.fromkeys(name for _, values in series for name in values):
            known = [(time, values[name]) for time, values in series if name in values]
            courses[name].append(np.array(known, dtype=float).T)
    return {
        name: counting(name, own)
        for name, own in courses.items()
        if name not in actions and role(name) != "state"
    }


def _totals(countings: dict[str, Counting]) -> set[str]:
    return {name for name, how in countings.items() if how == "running_total"}


def _paced(series: _Series, standing: set[str]) -> _Series:
    return [(time, values) for time, values in series if values.keys() - standing] or series


def _usual_gap(every_series: Iterable[_Series]) -> float:
    gaps = np.array([b[0] - a[0] for series in every_series for a, b in pairwise(series)])
    if not len(gaps):
        return 1.0
    lengths, counts = np.unique(gaps, return_counts=True)
    # On a regular clock with many rows missing, the median would be two steps.
    common = lengths[counts >= len(gaps) / 4]
    usual = common[0] if len(common) else np.quantile(gaps, 0.5, method="lower")
    return float(gaps[np.abs(gaps - usual) <= usual / 3].mean())


def _merged(series: _Series, step: float, levels: set[str], *, on_calendar: bool) -> _Series:
    """One row for the readings of a step: amounts add up, and `levels` keep the latest value."""
    rows: _Series = []
    closes = -np.inf
    for time, values in series:
        if time > closes:
            closes = ceil(time / step) * step if on_calendar else time + _SAME_STEP * step
            rows.append((time, values))
            continue
        sums = dict(rows[-1][1])
        for name, value in values.items():
            sums[name] = value if name in levels else sums.get(name, 0) + value
        rows[-1] = time, sums
    return rows


def _held(
    series: _Series, name: str, times: list[float], given: list[float], is_action: bool
) -> list[float]:
    """A state or an action at each row. Where only its changes are recorded, it holds between."""
    changes = [(time, values[name]) for time, values in series if name in values]
    if len(changes) == np.count_nonzero(~np.isnan(given)) > 0.75 * len(times):
        return given
    held = [0.0 if is_action else nan, *(value for _, value in changes)]
    moments = [time for time, _ in changes]
    if not is_action:
        return [held[bisect_right(moments, time)] for time in times]
    # An action belongs to a row if it was in force for most of the step that follows.
    midpoints = [*((a + b) / 2 for a, b in pairwise(times)), np.inf]
    return [held[bisect_left(moments, time)] for time in midpoints]


def _gains(times: list[float], totals: list[float], step: float) -> list[float]:
    """What a running total gained in each row's step. Over a gap, it is the mean for a step."""
    known = np.flatnonzero(~np.isnan(totals))
    spans = np.maximum(np.diff(np.array(times)[known]) / step, _SAME_STEP)
    # Months differ in length and clocks drift, which should not turn counts into fractions.
    spans[np.abs(spans - 1) < 0.1] = 1
    gains = np.full(len(totals), nan)
    gains[known[1:]] = np.diff(np.array(totals)[known]) / spans
    gains[gains < 0] = nan
    if totals[0] <= _BACKLOG * np.nanmax([1, *gains[1:4]]) or len(known) == 1:
        gains[0] = totals[0]
    values: list[float] = gains.tolist()
    return values
