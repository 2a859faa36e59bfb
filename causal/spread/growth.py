"""Learns how reach goes on from each age of a claim, and how wrong such forecasts have been."""

from dataclasses import dataclass

import numpy as np

from causal.spread.background import numbered
from causal.spread.forecast import LEVELS, MAX_HORIZON, features
from causal.spread.observations import TRACKED_STEPS, Floats, Integers, Observations
from causal.spread.panel import Panel
from causal.spread.types import Growth, Outlook

_HORIZONS = (1, 2, 3, 4, 6, 8, 12, 16, 24, 36, 48, 72, 96, 144, 192, 288, 384, 672, MAX_HORIZON)
_AGES = (1, 2, 3, 4, 6, 8, 16, 32, 64)  # Young claims change fastest, so their bands are narrow.
_BAND_ROWS = 200
_MOST_ROWS = 5000
_FEWEST_ROWS = 40
_FEWEST_CLAIMS = 5
_ROWS_PER_SIZE = 150
_FOLDS = 5
_RIDGE = 0.5


@dataclass(frozen=True)
class _Record:
    """The reach that followed each row."""

    panel: Panel
    total: Floats  # Running sums over the rows, of reach and of the steps for which it is known.
    known: Floats

    def following(self, rows: Integers, horizon: int) -> Floats:
        """NaN where the record ends sooner. The odd missing step counts as much as the others."""
        end = self.panel.row_at(rows, horizon)
        known = self.known[end] - self.known[rows]
        scaled = (self.total[end] - self.total[rows]) * horizon / np.maximum(known, 1)
        return np.where((end >= 0) & (known >= horizon / 2), scaled, np.nan)


def learn_growth(panel: Panel, reach: str, inputs: list[str], seed: int) -> Growth | None:
    """None where too few claims have been followed to know how far forecasts err."""
    observations = panel.observations
    amounts = np.maximum(observations.measures[reach], 0)
    record = _Record(panel, np.nancumsum(amounts), np.cumsum(~np.isnan(amounts), dtype=float))
    usual = {name: float(np.nanmedian(observations.measures[name])) for name in inputs}
    starts = np.flatnonzero(~np.isnan(amounts) & ~np.isnan(panel.earlier(amounts, -1)))
    random = np.random.default_rng(seed)
    outlooks = {}
    for age, rows in _bands(observations, starts).items():
        rows = random.permutation(rows)[:_MOST_ROWS]
        recent = [amounts[panel.row_at(rows, -back)] for back in range(TRACKED_STEPS)]
        present = [panel.row_at(rows, -back) >= 0 for back in range(TRACKED_STEPS)]
        others = [np.nan_to_num(observations.measures[n][rows], nan=v) for n, v in usual.items()]
        known = features(
            np.where(present, recent, np.nan)[::-1].T,
            observations.age[rows].astype(float),
            np.array(others).reshape(len(usual), len(rows)).T,
        )
        if fitted := _outlooks(record, rows, known):
            outlooks[age] = fitted
    return Growth(usual, outlooks) if outlooks else None


def _bands(observations: Observations, rows: Integers) -> dict[int, Integers]:
    """The rows by the least age of their band, each band with enough rows to stand alone."""
    ages = observations.age[rows]
    bounds = [0]
    for age in _AGES:
        below, above = (ages >= bounds[-1]) & (ages < age), ages >= age
        if min(below.sum(), above.sum()) >= _BAND_ROWS:
            bounds.append(age)
    band = np.searchsorted(bounds, ages, side="right") - 1
    return {age: rows[band == number] for number, age in enumerate(bounds) if len(rows)}


def _outlooks(record: _Record, rows: Integers, known: Floats) -> tuple[Outlook, ...]:
    outlooks = []
    for horizon in _HORIZONS:
        sizes = np.log1p(np.maximum(record.following(rows, horizon), 0))
        followed = ~np.isnan(sizes)
        claims = numbered(record.panel.observations.claim[rows[followed]])
        # The few claims that were followed for longest are no guide to the rest.
        if followed.sum() < max(_FEWEST_ROWS, len(rows) / 5) or claims.max() + 1 < _FEWEST_CLAIMS:
            break
        outlooks.append(_outlook(horizon, known[followed], sizes[followed], claims % _FOLDS))
    return tuple(outlooks)


def _outlook(horizon: int, known: Floats, sizes: Floats, folds: Integers) -> Outlook:
    """The errors are those of forecasts for claims that the fit had not seen."""
    forecast = np.empty(len(sizes))
    for fold in range(_FOLDS):
        held = folds == fold
        forecast[held] = known[held] @ _ridge(known[~held], sizes[~held])
    groups = int(np.clip(len(sizes) // _ROWS_PER_SIZE, 1, 4))
    bounds = np.unique(np.quantile(forecast, np.arange(1, groups) / groups, method="lower"))
    bounds = bounds[bounds < forecast.max()]
    group = np.searchsorted(bounds, forecast)
    errors = [
        tuple(np.quantile((sizes - forecast)[group == each], LEVELS).round(4).tolist())
        for each in range(len(bounds) + 1)
    ]
    coefficients = _ridge(known, sizes).tolist()
    return Outlook(horizon, tuple(coefficients), tuple(bounds.tolist()), tuple(errors))


def _ridge(known: Floats, sizes: Floats) -> Floats:
    penalty = np.diag([1e-9, *[_RIDGE] * (known.shape[1] - 1)])
    return np.linalg.solve(known.T @ known + penalty, known.T @ sizes).astype(float)
