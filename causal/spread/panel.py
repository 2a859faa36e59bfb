"""The observations as the estimators see them: on workable scales, with their past at hand."""

from collections.abc import Iterable
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from causal.spread.columns import role
from causal.spread.observations import Floats, Integers, Observations

Mask = NDArray[np.bool_]

_WILDEST = 5  # In standard deviations. One freak value should not decide a regression.


class Panel:
    def __init__(self, observations: Observations) -> None:
        self.observations = observations
        varying = {name: v for name, v in observations.measures.items() if varies(v)}
        self.measures = list(varying)
        self.actions = [name for name, on in observations.actions.items() if varies(on)]
        self.logged = {name for name, values in varying.items() if _is_amount(name, values)}
        # Amounts multiply, so they are read in logs.
        self.columns = {
            name: _tamed(_logs(values) if name in self.logged else values)
            for name, values in varying.items()
        } | {name: observations.actions[name] for name in self.actions}
        # The stride leaves room for any step that is looked up to stay within its claim.
        self._keys = observations.claim * 2 * (observations.age.max(initial=0) + 2000)
        self._keys += observations.age
        self._neighbours: dict[int, Integers] = {}

    def __len__(self) -> int:
        return len(self.observations)

    def row_at(self, rows: Integers, steps: int) -> Integers:
        """The row of the same claim so many steps later, or -1."""
        wanted = self._keys[rows] + steps
        found = np.minimum(np.searchsorted(self._keys, wanted), len(self) - 1)
        return np.where(self._keys[found] == wanted, found, -1)

    def earlier(self, values: Floats, steps: int) -> Floats:
        """For each row, the value so many steps before it, or NaN."""
        if steps not in self._neighbours:
            self._neighbours[steps] = self.row_at(np.arange(len(self)), -steps)
        rows = self._neighbours[steps]
        return np.where(rows >= 0, values[rows], np.nan)

    def lagged(self, name: str, steps: int) -> Floats:
        return self.earlier(self.columns[name], steps)

    def follows(self, steps: int) -> Mask:
        """The rows whose claim has a row so many steps before."""
        return ~np.isnan(self.earlier(np.zeros(len(self)), steps))

    def past_mean(self, name: str) -> Floats:
        """The claim's mean before each row. It shows what lasts, without foresight."""
        values = self.columns[name]
        count = self._sum_before((~np.isnan(values)).astype(float))
        total = self._sum_before(np.nan_to_num(values))
        return np.where(count > 0, total / np.maximum(count, 1), np.nan)

    @cached_property
    def rows_before(self) -> Floats:
        return self._sum_before(np.ones(len(self)))

    @cached_property
    def period(self) -> Integers:
        """The step on the calendar that all claims share."""
        moment = self.observations.moment
        return np.rint((moment - moment.min()) / self.observations.step).astype(int)

    def _sum_before(self, values: Floats) -> Floats:
        before = np.cumsum(values) - values
        claim = self.observations.claim
        return before - before[np.searchsorted(claim, claim)]


def varies(values: Floats) -> bool:
    known = values[~np.isnan(values)]
    return len(known) > 1 and np.ptp(known) > 1e-9 * np.abs(known).max()


def is_count(values: Floats) -> bool:
    """Most are whole numbers: a gain averaged over a gap need not be."""
    amounts = values[values > 0]
    return bool(np.mean(amounts == np.rint(amounts)) > 0.5)


def least_amount(values: Floats) -> float:
    """What is added before taking logs, so that a zero is small and not infinite."""
    known = values[~np.isnan(values)]
    return 0.0 if known.min() > 0 else float(np.quantile(known[known > 0], 0.02))


def complete(rows: Mask, columns: Iterable[Floats]) -> Mask:
    """The rows in which the columns are known, but for columns that would cost too many rows."""
    enough = 0.6 * rows.sum()
    for known in sorted((~np.isnan(values) for values in columns), key=lambda k: -k[rows].sum()):
        if (rows & known).sum() >= enough:
            rows = rows & known
    return rows


def standardised(values: Floats) -> Floats:
    """With mean 0 and spread 1, and 0 for what is not known."""
    if not varies(values):
        return np.zeros(len(values))
    return np.nan_to_num((values - np.nanmean(values)) / np.nanstd(values))


def bends(values: Floats, count: int) -> list[Floats]:
    """Hinges at even quantiles. Beside the values themselves they fit a bent line."""
    knots = np.unique(np.quantile(values, np.arange(1, count + 1) / (count + 1)))
    return [np.maximum(values - knot, 0) for knot in knots if values.min() < knot < values.max()]


def _is_amount(name: str, values: Floats) -> bool:
    known = values[~np.isnan(values)]
    return bool(role(name) != "state" and known.max() > 1 and np.mean(known < 0) < 0.02)


def _logs(values: Floats) -> Floats:
    logs = np.log(np.maximum(values, 0) + least_amount(values))
    # Among large amounts a zero is mostly a failure to count, and its log would be an outlier.
    low, high = np.nanquantile(logs, [0.1, 0.9])
    floor = min(low - (high - low) / 2, np.quantile(logs[values > 0], 0.002))
    return np.where(values <= 0, np.maximum(logs, floor), logs)


def _tamed(values: Floats) -> Floats:
    mean, spread = np.nanmean(values), np.nanstd(values)
    return np.clip(values, mean - _WILDEST * spread, mean + _WILDEST * spread)
