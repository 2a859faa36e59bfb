"""How each claim of a scenario may go on, in each of many draws."""

from dataclasses import dataclass

import numpy as np

from causal.spread.columns import canonical
from causal.spread.forecast import LEVELS, further_reach
from causal.spread.observations import Floats
from causal.spread.responses import DRAWS
from causal.spread.types import ActionKind, Interval, Note, SpreadModel, Subject


@dataclass(frozen=True)
class Course:
    """The ways in which one claim may go on if nothing more is done."""

    subject: Subject
    steps: Floats  # Its reach in each coming step, at each of the forecast's levels.
    levels: np.ndarray  # The level that each draw takes.
    notes: tuple[Note, ...]

    @property
    def weight(self) -> float:
        return self.subject.falsity * self.subject.harm

    def has(self, action: ActionKind) -> bool:
        return action in map(canonical, self.subject.track.in_force)

    def is_open_to(self, action: ActionKind) -> bool:
        """Every action cuts reach. A claim that is likelier true than false may only be checked."""
        if self.subject.held_true or self.has(action):
            return False
        return action == "fact_check" or self.subject.falsity >= 0.5

    def change(self, factors: Floats) -> tuple[float, Floats]:
        """The change in risk when reach is multiplied by `factors`: expected, and in each draw."""
        expected = self.steps.mean(0) @ (factors.mean(0) - 1)
        drawn = np.einsum("ds,ds->d", self.steps[self.levels], factors - 1)
        return float(self.weight * expected), self.weight * drawn


def course_of(
    model: SpreadModel, subject: Subject, horizon: int, random: np.random.Generator
) -> Course:
    totals, notes = further_reach(model, subject.track, horizon, model.reach)
    levels = random.permutation(DRAWS) % len(LEVELS)
    return Course(subject, np.diff(totals, prepend=0), levels, notes)


def interval_of(drawn: Floats, expected: float) -> Interval:
    low, high = np.quantile(drawn, [0.025, 0.975]).tolist()
    return min(low, expected), max(high, expected)
