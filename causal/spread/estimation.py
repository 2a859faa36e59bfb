"""What the desk's own rows say of one action's effect on one outcome, a step later."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import exp, sqrt

import numpy as np

from causal.spread.background import numbered, past_means, periods, trends
from causal.spread.moments import FEWEST_ROWS, Node
from causal.spread.observations import Floats, Integers
from causal.spread.panel import Mask, Panel, bends, complete, standardised, varies
from causal.spread.regression import Estimate, Linearised, coefficient, error_variance, fit_ratios
from causal.spread.types import Note

_FEWEST_EACH_WAY = 5  # Rows with the action on, and with it off.
_FEWEST_CLAIMS = 8  # To compare claims with one another, where none was ever switched.
_FEW_TREATED = 5
_ROWS_PER_CONTROL = 6
_ROWS_FOR_OWN_LEVEL = 8  # A claim's own level is badly biased when fitted to fewer.
_VAGUEST = 1.5  # A standard error, in logs, past which the data says nothing.
_SUREST = 0.002  # A column with no noise in it would otherwise turn slight misfit into certainty.
_ROWS_TO_TRUST_OWN_LEVEL = 80
# What is believed of the precise estimate before it is checked: the odds that it has no bias, and
# otherwise the size of its bias, in logs and as a share of the estimate.
_ODDS_UNBIASED = 0.5
_BIAS = 0.1
_BIAS_SHARE = 0.7
_ROWS_TO_SPARE = 300


@dataclass(frozen=True)
class Evidence:
    """A log ratio, with the t distribution of its error."""

    value: float
    error: float
    freedom: float
    unadjusted: float | None
    treated_claims: int
    notes: tuple[Note, ...]


@dataclass(frozen=True)
class _Design:
    """The regression's rows: each is an outcome, with what stood before the action was chosen."""

    on: Floats
    recent: list[Floats]  # The last steps, and the trends.
    lasting: list[Floats]  # The claim's means so far.
    was_on: Floats
    share_on: Floats
    claim: Integers


def estimate(panel: Panel, action: str, outcome: str, adjust: Sequence[Node]) -> Evidence | Note:
    """The evidence, or the reason that there is none."""
    facts: dict[str, str | int | float] = {"action": action, "outcome": outcome}
    values, on = panel.observations.measures[outcome], panel.lagged(action, 1)
    rows = ~np.isnan(values) & ~np.isnan(on)
    rows = complete(rows, [panel.lagged(name, 1) for name in panel.columns])
    rows = _comparable(panel, rows, on)
    values, on = np.maximum(values[rows], 0), on[rows]
    if len(on) < FEWEST_ROWS or not varies(values):
        return Note("few_outcomes", facts | {"rows": len(on), "needed": FEWEST_ROWS})
    if min(on.sum(), (1 - on).sum()) < _FEWEST_EACH_WAY:
        counts = {"on": int(on.sum()), "off": int((1 - on).sum()), "needed": _FEWEST_EACH_WAY}
        return Note("little_contrast", {"action": action, **counts})

    design = _design(panel, rows, action, outcome, adjust)
    notes = _weaknesses(panel, design, action)
    if Note("never_switched", {"action": action}) in notes and design.claim.max() < _FEWEST_CLAIMS:
        return Note("few_to_compare", {"action": action})
    period = periods(panel, rows)
    clusters = design.claim
    if period.any() and len(np.unique(2 * period + on)) == period.max() + 1:
        # No step has claims on both sides, so the calendar's ups and downs count as error.
        period, clusters = np.zeros_like(period), period
        notes.append(Note("all_at_once", {"action": action}))
    found = _blended(values, design, period, clusters)
    if found is None or found[1] > _VAGUEST:
        return Note("entangled", {"action": action})
    without = values[on == 0].mean()
    return Evidence(
        *found,
        unadjusted=float(values[on == 1].mean() / without - 1) if without else None,
        treated_claims=len(np.unique(design.claim[on == 1])),
        notes=tuple(notes),
    )


def _comparable(panel: Panel, rows: Mask, on: Floats) -> Mask:
    """In a record of a few steps, each may have laws of its own. Those with both sides are kept."""
    lengths = np.bincount(panel.observations.claim[rows], minlength=1)
    if lengths.max() >= _ROWS_FOR_OWN_LEVEL or not rows.any():
        return rows
    both = np.intersect1d(panel.period[rows & (on == 1)], panel.period[rows & (on == 0)])
    kept = rows & np.isin(panel.period, both)
    return kept if kept.sum() >= _ROWS_TO_SPARE else rows


def _design(panel: Panel, rows: Mask, action: str, outcome: str, adjust: Sequence[Node]) -> _Design:
    def read(name: str, lag: int) -> Floats:
        """Where a step is missing, the one after it stands in."""
        values = panel.lagged(name, lag)[rows]
        return values if lag == 1 else np.where(np.isnan(values), read(name, lag - 1), values)

    chosen = list(dict.fromkeys([Node(outcome, 1), *adjust]))
    others = [Node(name, lag) for lag in (1, 2) for name in panel.columns if name != action]
    # In order of need, since a short record cannot afford them all.
    recent = [standardised(read(*node)) for node in dict.fromkeys([*chosen, *others])]
    recent[len(chosen) : len(chosen)] = trends(panel, rows)
    recent += [np.isnan(read(name, 1)).astype(float) for name in panel.measures]
    recent.append(panel.follows(2)[rows].astype(float))
    for name, lag in chosen:
        if name in panel.measures:
            recent += bends(standardised(read(name, lag)), 3)
            recent += bends(standardised(read(name, lag) - read(name, lag + 1)), 1)
    affordable = int(rows.sum()) // _ROWS_PER_CONTROL
    recent = [control for control in recent if control.any()][:affordable]
    lasting = past_means(panel, rows, list(dict.fromkeys([outcome, *panel.measures])))
    return _Design(
        on=read(action, 1),
        recent=recent,
        lasting=lasting[: affordable // 2],
        was_on=read(action, 2) * (panel.rows_before[rows] > 1),
        share_on=np.nan_to_num(panel.earlier(panel.past_mean(action), 1)[rows]),
        claim=numbered(panel.observations.claim[rows]),
    )


def _weaknesses(panel: Panel, design: _Design, action: str) -> list[Note]:
    treated = len(np.unique(design.claim[design.on == 1]))
    notes = []
    if treated < _FEW_TREATED:
        notes.append(Note("few_treated", {"action": action, "claims": treated}))
    on, claim = panel.columns[action], panel.observations.claim
    if not len(np.intersect1d(claim[on == 1], claim[on == 0])):
        notes.append(Note("never_switched", {"action": action}))
    return notes


def _blended(
    outcome: Floats, design: _Design, period: Integers, clusters: Integers
) -> tuple[float, float, float] | None:
    """Weighs a precise estimate against a careful one, by how well they agree.

    The careful one also holds level whether the action was already on, so it rests on the steps
    at which it was switched, and needs no assumption about what an action leaves behind.
    """
    history = [design.was_on, design.share_on]
    everything = np.column_stack([design.on, *history, *design.recent, *design.lasting])
    fit = fit_ratios(outcome, everything, [period])
    precise = _averaged(fit, design, period, [])
    if precise is None:
        return None
    careful = _averaged(fit, design, period, history) or precise
    variance, freedom = error_variance(precise.leverage, precise.residuals, clusters)
    careful_variance, careful_freedom = error_variance(
        careful.leverage, careful.residuals, clusters
    )
    bias = _BIAS**2 + (_BIAS_SHARE * precise.value) ** 2
    gap = careful.value - precise.value
    if abs(gap) < 1e-9:
        return precise.value, sqrt(variance + _SUREST**2), freedom
    by_chance, _ = error_variance(careful.leverage - precise.leverage, careful.residuals, clusters)
    by_chance += 1e-12
    real = bias / (bias + by_chance)  # The share of the gap that is bias, if there is any.
    odds = (
        _ODDS_UNBIASED * exp(-real * gap**2 / by_chance / 2) / sqrt(by_chance / (bias + by_chance))
    )
    biased = 1 / (1 + odds)
    variance += biased * real * (careful_variance - variance + (1 - biased) * real * gap**2)
    return (
        precise.value + biased * real * gap,
        sqrt(variance + _SUREST**2),
        min(freedom, careful_freedom),
    )


def _averaged(
    fit: Linearised, design: _Design, period: Integers, history: list[Floats]
) -> Estimate | None:
    """The mean of two ways to allow for what lasts about a claim, whose faults differ.

    Its past means leave a little of it over. A level of its own leaves none, but borrows from
    the claim's future.
    """
    controls = np.column_stack([*design.recent, *design.lasting, *history])
    by_past = coefficient(fit, design.on, controls, [period])
    length = np.median(np.bincount(design.claim))
    if by_past is None or length < _ROWS_FOR_OWN_LEVEL:
        return by_past
    controls = np.column_stack([*design.recent, *history[:1]])
    by_level = coefficient(fit, design.on, controls, [period, design.claim])
    if by_level and (length >= _ROWS_TO_TRUST_OWN_LEVEL or not design.lasting):
        return by_level
    # With hardly a switch within claims, it is mostly noise.
    if by_level is None or np.sum(by_level.leverage**2) > 4 * np.sum(by_past.leverage**2):
        return by_past
    return Estimate(
        (by_past.value + by_level.value) / 2,
        (by_past.leverage + by_level.leverage) / 2,
        (by_past.residuals + by_level.residuals) / 2,
    )
