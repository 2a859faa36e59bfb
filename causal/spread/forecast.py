"""How much further a claim will reach. It needs only numpy, so the web process can call it."""

from collections.abc import Sequence
from statistics import NormalDist

import numpy as np

from causal.spread.columns import reach_column
from causal.spread.observations import TRACKED_STEPS, Floats
from causal.spread.types import Band, Forecast, Growth, Note, Outlook, SpreadModel, Track
from claims.errors import BadValue

MAX_HORIZON = 1000
LEVELS = (np.arange(25) + 0.5) / 25  # The quantiles that stand for a forecast: 2%, 6%, ... 98%.
LOW, MEDIAN, HIGH = 2, 12, 22  # The places of 10%, 50% and 90%.

_NORMAL = np.array([NormalDist().inv_cdf(level) for level in LEVELS])
_ASSUMED_DECAY = 0.9  # Each step reaches this share of the one before.
_ASSUMED_ERROR = 1.0  # The standard deviation of the log error.


def forecast_reach(model: SpreadModel, track: Track, horizon: int = 24) -> Forecast:
    unit = model.reach or reach_unit([track])
    totals, notes = further_reach(model, track, horizon, unit)
    return Forecast(
        expected=float(totals[:, -1].mean()),
        median=float(totals[MEDIAN, -1]),
        interval=(float(totals[LOW, -1]), float(totals[HIGH, -1])),
        curve=band(totals[MEDIAN], totals[LOW], totals[HIGH]),
        unit=unit,
        basis="assumed" if is_assumed(notes) else "data",
        notes=notes,
    )


def further_reach(
    model: SpreadModel, track: Track, horizon: int, unit: str | None
) -> tuple[Floats, tuple[Note, ...]]:
    """The running total of reach after each coming step (columns), at each of `LEVELS` (rows)."""
    if not 1 <= horizon <= MAX_HORIZON:
        raise BadValue(f"The horizon is {horizon} steps.", f"Choose 1 to {MAX_HORIZON}.")
    seen = np.array(track.measures.get(unit or "", ()), dtype=float)[-TRACKED_STEPS:]
    if np.isnan(seen).all():
        # Nothing says that it is of the usual size, so the error is wider than for a claim seen.
        return _assumed(model.typical_reach, horizon, 1.5 * _ASSUMED_ERROR), (Note("unseen"),)
    if model.growth is None or track.age < min(model.growth.outlooks):
        latest = max(0.0, float(seen[~np.isnan(seen)][-3:].mean()))
        return _assumed(latest, horizon, _ASSUMED_ERROR), (Note("assumed_growth"),)
    return _learned(model.growth, track, seen, horizon)


def reach_unit(tracks: Sequence[Track]) -> str | None:
    names = dict.fromkeys(name for track in tracks for name in track.measures)
    return reach_column(
        {
            name: sum(value is not None for each in tracks for value in each.measures.get(name, ()))
            for name in names
        }
    )


def is_assumed(notes: Sequence[Note]) -> bool:
    return any(note.code in ("unseen", "assumed_growth") for note in notes)


def band(middle: Floats, low: Floats, high: Floats) -> Band:
    return Band(tuple(middle.tolist()), tuple(low.tolist()), tuple(high.tolist()))


def features(recent: Floats, age: Floats, inputs: Floats) -> Floats:
    """What a forecast starts from. A row of `recent` is the reach of a claim's latest steps."""
    known = ~np.isnan(recent)
    amounts = np.maximum(np.nan_to_num(recent), 0)
    whole = amounts.sum(1) / known.sum(1)
    means = [whole]
    for steps in (12, 4, 2, 1):
        count = known[:, -steps:].sum(1)
        # A stretch with no reading takes the mean of the next longer one.
        means.append(np.where(count, amounts[:, -steps:].sum(1) / np.maximum(count, 1), means[-1]))
    levels = np.log1p(np.column_stack(means))
    return np.column_stack([np.ones(len(age)), levels, np.log1p(age), np.arcsinh(inputs)])


def _learned(
    growth: Growth, track: Track, seen: Floats, horizon: int
) -> tuple[Floats, tuple[Note, ...]]:
    inputs = [
        next((v for v in reversed(track.measures.get(name, ())) if v is not None), usual)
        for name, usual in growth.inputs.items()
    ]
    start = features(seen[None], np.array([track.age]), np.array([inputs]))[0]
    outlooks = growth.outlooks[max(age for age in growth.outlooks if age <= track.age)]
    steps = [0, *(outlook.horizon for outlook in outlooks)]
    totals = np.column_stack([np.zeros(len(LEVELS)), *(_total(each, start) for each in outlooks)])
    totals = np.maximum.accumulate(totals, axis=1)
    coming = np.arange(1, horizon + 1)
    curves = np.array([np.interp(coming, steps, each) for each in totals])
    if horizon <= steps[-1]:
        return curves, ()
    # Past the longest record, the latest pace is taken to fade, and the error to grow.
    pace = (totals[:, -1] - totals[:, -2]) / (steps[-1] - steps[-2])
    beyond = np.sort(pace)[:, None] * _assumed(1.0, horizon - steps[-1], _ASSUMED_ERROR / 2)
    curves[:, steps[-1] :] += beyond
    return curves, (Note("beyond_record", {"steps": steps[-1]}),)


def _total(outlook: Outlook, start: Floats) -> Floats:
    size = float(start @ outlook.coefficients)
    errors = outlook.errors[np.searchsorted(outlook.size_bounds, size)]
    return np.expm1(np.clip(size + np.array(errors), 0, 50))


def _assumed(latest: float, horizon: int, error: float) -> Floats:
    """A fading curve whose mean starts from `latest`."""
    spread = np.exp(error * _NORMAL)
    curve = np.cumsum(latest * _ASSUMED_DECAY ** np.arange(1, horizon + 1))
    return np.outer(spread / spread.mean(), curve)
