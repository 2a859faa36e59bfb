"""Telling a running total from an amount for each step."""

from collections.abc import Sequence
from typing import Literal

import numpy as np
from numpy.typing import NDArray

from causal.spread.columns import named_as_gain, named_as_total

Course = NDArray[np.float64]  # One claim's readings of a column: a row of times, a row of values.
Counting = Literal["each_step", "running_total", "compounding"]

_FEWEST_READINGS = 5
_LEAST_GROWTH = np.log(5)  # Over less, a total with a head start also keeps its pace.
_KEPT_PACE = 0.5


def counting(name: str, courses: Sequence[Course]) -> Counting:
    """Judged by the column's name, and on all claims together."""
    changes = np.concatenate([np.diff(values) for _, values in courses])
    rises, falls = np.sum(changes > 0), np.sum(changes < 0)
    if not rises or max(values.max() for _, values in courses) <= 1:
        return "each_step"
    # Platforms do revise a total down now and then, and a short run of rises may be chance.
    if named_as_total(name):
        return "running_total" if falls <= rises / 10 else "each_step"
    if named_as_gain(name) or falls > (rises - 5) / 100:
        return "each_step"
    long = [_compounds(*course) for course in courses if course.shape[1] >= _FEWEST_READINGS]
    return "compounding" if sum(long) > len(long) / 2 else "running_total"


def _compounds(times: NDArray[np.float64], values: NDArray[np.float64]) -> bool:
    """Each gain is a smaller share of a total than the last, but growth keeps its pace in logs."""
    if values.min() <= 0:
        return False
    logs, steps = np.log(values), times / np.median(np.diff(times))
    third = (len(values) + 1) // 3

    def pace(first: int, last: int) -> float:
        return float((logs[last] - logs[first]) / (steps[last] - steps[first]))

    early, late = max(pace(0, 1), pace(0, third)), pace(-1 - third, -1)
    # The total of amounts that compound keeps their pace too, but starts with a leap.
    leaps = early > (late + np.logaddexp(0, late)) / 2
    return bool(logs[-1] - logs[0] >= _LEAST_GROWTH and late > _KEPT_PACE * early and not leaps)
