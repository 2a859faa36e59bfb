"""Fitting belief to one desk's own record.

One positive number scales belief's log-odds. So order is kept, an even belief stays even, and no
verdict changes.
"""

from collections.abc import Sequence

import numpy as np

FEWEST_DECISIONS = 20
# Coarse, because each new value writes a snapshot for every CAU.
_SHARPNESSES = np.round(np.arange(0.2, 3.05, 0.1), 1)
_PRIOR_SPREAD = 0.3  # Of log sharpness, around the shipped calibration.
_SUREST = 0.999


def fit_sharpness(outcomes: Sequence[tuple[float, bool]]) -> float:
    """Each outcome is the machine's belief and the signed-off truth. Below 1 it was too sure."""
    if len(outcomes) < FEWEST_DECISIONS:
        return 1.0
    in_truth = np.clip([b if truth else 1 - b for b, truth in outcomes], 1 - _SUREST, _SUREST)
    log_odds = np.log(in_truth / (1 - in_truth))
    losses = np.logaddexp(0, -np.outer(_SHARPNESSES, log_odds)).sum(axis=1)
    prior = (np.log(_SHARPNESSES) / _PRIOR_SPREAD) ** 2 / 2
    return float(_SHARPNESSES[np.argmin(losses + prior)])


def recalibrated(belief: float, sharpness: float) -> float:
    return float(belief**sharpness / (belief**sharpness + (1 - belief) ** sharpness))
