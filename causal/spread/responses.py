"""How a claim's reach answers an action over the steps after it, in each of many draws."""

from collections.abc import Iterable, Sequence
from statistics import NormalDist

import numpy as np

from causal.spread.columns import canonical, role
from causal.spread.observations import Floats
from causal.spread.published import STUDIED_ROLES, Z95, published_effect
from causal.spread.types import (
    ACTION_KINDS,
    ActionKind,
    Basis,
    Effect,
    Note,
    PlannedAction,
    SpreadModel,
)

DRAWS = 1000

# Evenly spaced, so that the mean does not move with the seed.
_NORMAL = np.array([NormalDist().inv_cdf((draw + 0.5) / DRAWS) for draw in range(DRAWS)])
_LARGEST = 3.0  # In logs. No record supports more than a twentyfold change.


class Responses:
    def __init__(self, model: SpreadModel, horizon: int, seed: int) -> None:
        self.model = model
        self.horizon = horizon
        self.ones = np.ones(horizon)
        self._effects = {kind: self._effect_on_reach(kind) for kind in ACTION_KINDS}
        self._changes = {
            kind: np.expm1(self._log_ratios(kind, np.random.default_rng([seed, number])))
            for number, kind in enumerate(ACTION_KINDS)
        }
        self._mean_changes = {kind: changes.mean(0) for kind, changes in self._changes.items()}

    def basis(self, kind: ActionKind) -> Basis:
        return joint_basis(effect.basis for effect in self.grounds(kind)) or "published"

    def grounds(self, kind: ActionKind) -> list[Effect]:
        """The action's effect on reach, then its effects on what leads to reach."""
        on_reach = self._effects[kind]
        indirect = [
            effect
            for effect in self.model.effects
            if effect.action == on_reach.action and effect is not on_reach
            if on_reach.data_share and effect.data_share and effect.outcome in self.model.carry_over
        ]
        return [on_reach, *indirect]

    def factors(self, actions: Sequence[PlannedAction]) -> Floats:
        """What the actions on one claim multiply its reach by, in each draw and step."""
        factors = np.ones((DRAWS, self.horizon))
        for kind in dict.fromkeys(action.action for action in actions):
            # To plan one action twice widens its coverage, and does not double it.
            covered = 0.0
            change = np.zeros_like(factors)
            for action in sorted(actions, key=lambda each: each.start):
                if action.action == kind and action.coverage > covered:
                    change += (action.coverage - covered) * _delayed(self._changes[kind], action)
                    covered = action.coverage
            factors *= 1 + change
        return factors

    def mean_factors(self, action: PlannedAction) -> Floats:
        return 1 + action.coverage * _delayed(self._mean_changes[action.action], action)

    def is_promising(self, kind: ActionKind) -> bool:
        """More likely to help than not. The more the desk has tried it, the more it has to show."""
        helps = np.mean(self._changes[kind].sum(1) < 0)
        return bool(helps > 0.5 + 0.45 * self._effects[kind].data_share)

    def _effect_on_reach(self, kind: ActionKind) -> Effect:
        for effect in self.model.effects:
            if canonical(effect.action) == kind and effect.outcome == self.model.reach:
                return effect
        reach = self.model.reach or ""
        # Reach under any other name is taken to answer as views do.
        outcome = reach if role(reach) in STUDIED_ROLES else "views"
        assumed = published_effect(kind, outcome, (Note("no_record", {"action": kind}),))
        assert assumed, "Every kind of action has studies."
        return assumed

    def _log_ratios(self, kind: ActionKind, random: np.random.Generator) -> Floats:
        """The change of log reach at each step of an action that stays in force.

        The desk's effects are for one step, and build up through the graph. Studies measured all
        that followed an action, so their share is applied once, and does not build up.
        """
        # One draw serves all outcomes, since their errors come from the same rows.
        errors = random.permutation(_NORMAL)
        on_reach = self._effects[kind]
        level = np.outer(_drawn(on_reach, errors), self.ones)
        if not (on_reach.data_share and self.model.carry_over):
            return level
        nudges = {on_reach.action: np.ones(DRAWS)} | {
            effect.outcome: _drawn(effect, errors) for effect in self.grounds(kind)
        }
        resamples = random.integers(len(self.model.carry_over[on_reach.outcome]), size=DRAWS)
        built = np.zeros_like(level)
        for name, nudge in nudges.items():
            if name in self.model.carry_over:
                curves = np.array(self.model.carry_over[name])[resamples, : self.horizon]
                built[:, : curves.shape[1]] += nudge[:, None] * curves
        built = np.clip(built.cumsum(1), -_LARGEST, _LARGEST)
        return on_reach.data_share * built + (1 - on_reach.data_share) * level


def joint_basis(bases: Iterable[Basis]) -> Basis | None:
    distinct = set(bases)
    return "both" if len(distinct) > 1 else next(iter(distinct), None)


def _drawn(effect: Effect, errors: Floats) -> Floats:
    """Log ratios with the effect's own middle and interval."""
    low, middle, high = np.log1p([effect.ci[0], effect.change, effect.ci[1]])
    return middle + errors * np.where(errors < 0, middle - low, high - middle) / Z95


def _delayed(changes: Floats, action: PlannedAction) -> Floats:
    steps = changes.shape[-1]
    delayed = np.zeros_like(changes)
    delayed[..., action.start :] = changes[..., : max(0, steps - action.start)]
    return delayed
