"""What moves a claim apart from its last steps: its age, the calendar, and its lasting nature."""

import numpy as np

from causal.spread.observations import Floats, Integers
from causal.spread.panel import Mask, Panel, bends, standardised

_ROWS_PER_PERIOD = 1.9


def numbered(labels: Integers) -> Integers:
    return np.unique(labels, return_inverse=True)[1]


def periods(panel: Panel, rows: Mask) -> Integers:
    """The rows' steps on the calendar, where enough claims share them. Otherwise one group."""
    period = numbered(panel.period[rows])
    shared = len(period) >= _ROWS_PER_PERIOD * (period.max() + 1)
    return period if shared else np.zeros_like(period)


def trends(panel: Panel, rows: Mask) -> list[Floats]:
    age = standardised(np.log1p(panel.observations.age[rows]))
    return [
        age,
        standardised(panel.period[rows].astype(float)),
        *bends(age, min(3, len(age) // 80)),
    ]


def past_means(panel: Panel, rows: Mask, names: list[str]) -> list[Floats]:
    """Each claim's means so far. A claim's mean over its whole record would leak the future."""
    seen = panel.rows_before[rows]
    if len(panel.observations.claims) < 3 or np.median(seen) < 3:
        return []
    means = [standardised(panel.past_mean(name)[rows]) for name in names]
    # A short past says less about the claim than a long one.
    return [*means, *(mean / np.sqrt(np.maximum(seen, 1)) for mean in means)]
