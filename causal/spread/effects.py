"""Each action's effects: from published studies at first, then from the desk's own data."""

from collections.abc import Sequence
from math import expm1

import numpy as np

from causal.spread.estimation import Evidence, estimate
from causal.spread.graph import adjustment_set
from causal.spread.moments import Node
from causal.spread.panel import Panel
from causal.spread.published import Prior, prior, published_effect
from causal.spread.types import Edge, Effect, Note

_STANDS_ALONE = 0.95  # With this share of the weight, the data is reported as it is.
_DOUBT = 0.3  # The chance that the studies are no guide to this desk,
_DOUBT_SD = 0.7  # in which case its effect is somewhere about nil, in logs.


def effect_of(panel: Panel, edges: Sequence[Edge], action: str, outcome: str) -> Effect | Note:
    """The effect, or the reason that neither the data nor a study gives one."""
    if unfit := _without_ratio(panel, outcome):
        return unfit
    adjust = list(dict.fromkeys([Node(outcome, 1), *adjustment_set(edges, action, outcome)]))
    evidence = _unvaried(panel, action) or estimate(panel, action, outcome, adjust)
    if isinstance(evidence, Note):
        return published_effect(action, outcome, (evidence,)) or evidence
    expected = prior(action, outcome)
    share = expected.sd**2 / (expected.sd**2 + evidence.error**2) if expected else 1.0
    if share >= _STANDS_ALONE:
        expected, share = None, 1.0
    low, middle, high = _updated(expected, evidence) if expected else _alone(evidence)
    adjusted = {node.name for node in adjust}
    return Effect(
        action,
        outcome,
        change=expm1(middle),
        ci=(expm1(low), expm1(high)),
        basis="both" if expected else "data",
        adjusted_for=tuple((node.name, node.lag) for node in adjust),
        also_controlled=tuple(name for name in panel.columns if name not in {action, *adjusted}),
        unadjusted=evidence.unadjusted,
        data_share=share,
        treated_claims=evidence.treated_claims,
        studies=expected.studies if expected else (),
        notes=evidence.notes,
    )


def _unvaried(panel: Panel, action: str) -> Note | None:
    """Why no regression could tell, whatever the number of rows."""
    if action not in panel.actions:
        ever_on = np.nansum(panel.observations.actions[action]) > 0
        return Note("always_on" if ever_on else "never_on", {"action": action})
    return None


def _without_ratio(panel: Panel, outcome: str) -> Note | None:
    """Why the column has no relative change to speak of, from data or from studies."""
    values = panel.observations.measures[outcome]
    changes = values - panel.earlier(values, 1)
    if not (np.isnan(changes).all() or np.nansum(np.abs(changes))):
        return Note("fixed_for_claim", {"column": outcome})
    if np.sum(values < 0) > 0.05 * np.sum(~np.isnan(values)):
        return Note("below_zero", {"column": outcome})
    return None


def _alone(evidence: Evidence) -> list[float]:
    from scipy.special import stdtrit

    margin = float(stdtrit(evidence.freedom, 0.975)) * evidence.error
    return [evidence.value - margin, evidence.value, evidence.value + margin]


def _updated(expected: Prior, evidence: Evidence) -> list[float]:
    """The posterior's 2.5%, 50% and 97.5%. Data at odds with the studies soon sets them aside."""
    errors = np.linspace(-12, 12, 4001)
    ratios = evidence.value + evidence.error * errors
    likelihood = (1 + errors**2 / evidence.freedom) ** (-(evidence.freedom + 1) / 2)
    density = sum(
        chance / sd * np.exp(-(((ratios - mean) / sd) ** 2) / 2)
        for chance, mean, sd in ((1 - _DOUBT, expected.mean, expected.sd), (_DOUBT, 0, _DOUBT_SD))
    )
    mass = np.cumsum(likelihood * density)
    quantiles: list[float] = np.interp([0.025, 0.5, 0.975], mass / mass[-1], ratios).tolist()
    return quantiles
