"""The best set of actions that a budget pays for."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import combinations

import numpy as np

from causal.spread.courses import Course, interval_of
from causal.spread.observations import Floats
from causal.spread.responses import DRAWS, Responses
from causal.spread.types import ACTION_KINDS, ActionKind, PlannedAction, Recommendation

_FRONTIER = 400  # Past this many distinct totals of cost, near neighbours are merged.


def recommend(
    courses: Sequence[Course],
    responses: Responses,
    planned: Mapping[str, Sequence[PlannedAction]],
    costs: Mapping[ActionKind, float],
    budget: float,
) -> list[Recommendation]:
    promising = [kind for kind in ACTION_KINDS if responses.is_promising(kind)]
    bundles, choices = [], []
    for course in courses:
        claim = course.subject.claim
        # The plan says what its own actions would cost, and how soon and widely they could act.
        given = {action.action: action for action in planned.get(claim, ())}
        options = [
            given.get(kind, PlannedAction(claim, kind, cost=costs[kind]))
            for kind in promising
            if course.is_open_to(kind)
        ]
        sets = [each for size in range(len(options) + 1) for each in combinations(options, size)]
        bundles.append(sets)
        choices.append(_costs_and_gains(course, sets, responses))
    picked = zip(courses, bundles, best_within(budget, choices), strict=True)
    advice = [
        each for course, sets, place in picked for each in _itemised(course, sets[place], responses)
    ]
    return sorted(advice, key=lambda each: each.expected_risk_delta)


def best_within(budget: float, choices: Sequence[tuple[Floats, Floats]]) -> list[int]:
    """One option for each claim, given as its options' costs and gains. The first must be free.

    This is the multiple-choice knapsack, solved over the totals that no cheaper total beats.
    """
    cost, gain = np.zeros(1), np.zeros(1)
    trail = []
    for costs, gains in choices:
        cost, gain = np.add.outer(cost, costs).ravel(), np.add.outer(gain, gains).ravel()
        order = np.lexsort((-gain, cost))
        order = order[cost[order] <= budget * (1 + 1e-9)]
        best_so_far = np.maximum.accumulate(gain[order])
        kept = order[np.diff(best_so_far, prepend=-np.inf) > 0]
        if len(kept) > _FRONTIER:
            kept = kept[np.linspace(0, len(kept) - 1, _FRONTIER).astype(int)]
        cost, gain = cost[kept], gain[kept]
        trail.append((kept, len(costs)))
    place = len(cost) - 1
    picked = []
    for kept, options in reversed(trail):
        place, option = divmod(int(kept[place]), options)
        picked.append(option)
    return picked[::-1]


def _costs_and_gains(
    course: Course, sets: Sequence[Sequence[PlannedAction]], responses: Responses
) -> tuple[Floats, Floats]:
    costs = np.array([sum(action.cost for action in each) for each in sets], dtype=float)
    left = np.array([np.prod([responses.ones, *map(responses.mean_factors, s)], 0) for s in sets])
    return costs, course.weight * (1 - left) @ course.steps.mean(0)


def _itemised(
    course: Course, actions: Sequence[PlannedAction], responses: Responses
) -> Iterable[Recommendation]:
    """Each action with what it adds to the stronger ones on the same claim."""
    factors = responses.factors([])
    before, drawn_before = 0.0, np.zeros(DRAWS)
    for action in sorted(actions, key=lambda a: responses.mean_factors(a) @ course.steps.mean(0)):
        factors = factors * responses.factors([action])
        after, drawn = course.change(factors)
        yield Recommendation(
            action.action,
            action.claim,
            action.cost,
            expected_risk_delta=after - before,
            ci=interval_of(drawn - drawn_before, after - before),
            basis=responses.basis(action.action),
            start=action.start,
            coverage=action.coverage,
        )
        before, drawn_before = after, drawn
