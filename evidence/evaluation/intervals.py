"""Bootstrap intervals."""

from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray

Sample = NDArray[np.intp]  # The positions of the cases drawn, with repeats.

RESAMPLES = 1000


def bootstrap(cases: int, measure: Callable[[Sample], float]) -> tuple[float, float]:
    """The 95% percentile interval of a measure. The draws are seeded, so it can be repeated."""
    random = np.random.default_rng(0)
    values = [measure(random.integers(cases, size=cases)) for _ in range(RESAMPLES)]
    low, high = np.percentile(values, [2.5, 97.5])
    return float(low), float(high)
