"""The best set of actions that a budget pays for."""

from collections.abc import Sequence

import numpy as np

from causal.spread.observations import Floats

_FRONTIER = 400  # Past this many distinct totals of cost, near neighbours are merged.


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
