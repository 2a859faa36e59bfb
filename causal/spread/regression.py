"""Regression for ratios of means, with errors that hold for few claims as for many."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from causal.spread.observations import Floats, Integers
from causal.spread.panel import is_count, least_amount

_SWEEPS = 10
_SETTLED = 1e-3
_ITERATIONS = 25
_SOFTENED_ABOVE = 2.5  # An outcome over this many times its expectation counts by its log.
_PLACEBO_WEIGHT = 10  # The placebo variance counts as this many claims.


@dataclass(frozen=True)
class Linearised:
    """A fit of log E[outcome], as the weighted least squares problem that it ends on."""

    response: Floats
    weights: Floats


@dataclass(frozen=True)
class Estimate:
    """A coefficient. Its error is the sum over the rows of `leverage` times `residuals`."""

    value: float
    leverage: Floats
    residuals: Floats


def residualised(
    targets: Floats, controls: Floats, groups: Sequence[Integers], weights: Floats
) -> tuple[Floats, int]:
    """What the controls and the groups' means leave of each target, and the terms it took."""
    both = np.column_stack([targets, controls])
    _demean(both, groups, weights)
    weighted = both * np.sqrt(weights)[:, None]
    products, count = weighted.T @ weighted, targets.shape[1]
    fitted, _, rank, _ = np.linalg.lstsq(products[count:, count:], products[count:, :count], 1e-10)
    left = both @ np.vstack([np.eye(count), -fitted])
    return left, int(rank) + sum(int(group.max()) + 1 for group in groups)


def fit_ratios(outcome: Floats, controls: Floats, groups: Sequence[Integers]) -> Linearised:
    """A quasi-likelihood fit with a log link and the variance of an overdispersed count.

    Logs of the outcome would understate effects wherever there are zeros, and a Poisson fit
    would listen only to the largest claims.
    """
    unit = 1.0 if is_count(outcome) else least_amount(outcome)
    outcome = outcome + unit / 100  # Keeps the fit finite where an action leaves only zeros.
    start = np.log(outcome + unit / 2)
    weights = np.ones(len(outcome))
    fitted = start - residualised(start[:, None], controls, groups, weights)[0][:, 0]
    small = unit  # Below about this, chance in counting outweighs all other noise.
    for _ in range(_ITERATIONS):
        expected = np.exp(fitted)
        share = expected / (expected + small)
        ratio = (outcome + small) / (expected + small)
        slope = np.minimum(ratio, _SOFTENED_ABOVE)
        score = slope - 1 + _SOFTENED_ABOVE * np.log(ratio / slope)
        weights = share * np.average(slope, weights=share)
        response = fitted + score / weights
        left = residualised(response[:, None], controls, groups, weights)[0][:, 0]
        step = np.clip(response - left - fitted, -2, 2)
        if np.average(step**2, weights=weights) < 1e-4:
            break
        fitted = fitted + step
        small = unit / np.clip(np.sum(score**2) / share.sum(), 0.02, 2)
    return Linearised(response, weights)


def coefficient(
    fit: Linearised, cause: Floats, controls: Floats, groups: Sequence[Integers]
) -> Estimate | None:
    """None where the controls leave too little of the cause, or too few rows, to go on."""
    targets = np.column_stack([cause, fit.response])
    left, terms = residualised(targets, controls, groups, fit.weights)
    left *= np.sqrt(fit.weights)[:, None]
    variation, spare = left[:, 0] @ left[:, 0], len(cause) - terms
    if spare < 10 or variation < 0.25 * np.average(fit.weights, weights=cause):
        return None
    value = left[:, 0] @ left[:, 1] / variation
    residuals = (left[:, 1] - value * left[:, 0]) * np.sqrt(len(cause) / spare)
    return Estimate(float(value), left[:, 0] / variation, residuals)


def error_variance(leverage: Floats, residuals: Floats, claim: Integers) -> tuple[float, float]:
    """The variance of a coefficient, and its degrees of freedom.

    Clustering by claim fails when a few claims carry the estimate, since the fit has already
    bent to them. So it is blended with a placebo: the same pattern of action, slid over every
    other stretch of the record. The fewer the claims that count, the more the placebo does.
    """
    placebos = np.fft.irfft(np.fft.rfft(leverage).conj() * np.fft.rfft(residuals), len(leverage))
    shares = np.bincount(claim, leverage**2) / (leverage @ leverage)
    others = 1 / (shares @ shares) - 1  # The effective number of claims, less one.
    # Bell and McCaffrey's correction, for the part of its own error that a claim's fit hides.
    clustered = np.sum(np.bincount(claim, leverage * residuals) ** 2 / np.maximum(1 - shares, 0.05))
    freedom = others + _PLACEBO_WEIGHT
    variance = (others * clustered + _PLACEBO_WEIGHT * np.mean(placebos**2)) / freedom
    return float(variance), float(freedom)


def _demean(columns: Floats, groups: Sequence[Integers], weights: Floats) -> None:
    from scipy.sparse import csr_array

    rows = np.arange(len(columns))
    means = [
        csr_array((weights / np.bincount(group, weights)[group], (group, rows))) for group in groups
    ]
    for _ in range(_SWEEPS if len(groups) > 1 else 1):
        shifts = []
        for group, mean in zip(groups, means, strict=True):
            shifts.append(mean @ columns)
            columns -= shifts[-1][group]
        if np.abs(shifts[-1]).max() < _SETTLED:
            break
