"""Laying series from different files, and posts, on one clock, and joining those of one claim."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from datetime import timedelta
from math import ceil, isnan, nan
from statistics import median

import numpy as np

from causal.spread.columns import role
from causal.spread.observations import Observations, tabulate
from causal.spread.types import Reading

Values = Mapping[str, float]
Steps = dict[float, Values]  # By time, oldest first. Amounts are for one step.

_HOUR, _DAY = 3600.0, 86400.0
_LONG_LIVED = 7 * _DAY
_SAME_PACE = 4 / 3
_SILENT_STEPS = 24  # After a post, so many empty steps count as zero. A longer silence is a gap.


def counts_on_steps(
    readings: Sequence[Reading],
    *,
    actions: Collection[str],
    totals: Collection[str],
    own_step: float,
    step: float,
) -> dict[str, Steps]:
    """A finer file's amounts are added up, and a coarser file's are their mean for a step."""
    is_finer = own_step * _SAME_PACE < step
    length = timedelta(seconds=step) if is_finer else None
    table = tabulate(readings, actions=actions, totals=totals, step=length)
    share = step / own_step if own_step > step * _SAME_PACE else 1
    amounts = {
        name: values if role(name) == "state" else values * share
        for name, values in table.measures.items()
    }
    columns = {name: values.tolist() for name, values in (amounts | table.actions).items()}
    steps: dict[str, Steps] = {claim: {} for claim in table.claims}
    for row, (claim, time) in enumerate(zip(table.claim, table.moment.tolist(), strict=True)):
        known = {name: values[row] for name, values in columns.items() if not isnan(values[row])}
        steps[table.claims[claim]][time] = known
    return steps


def step_for_posts(times_by_claim: Iterable[Collection[float]]) -> float:
    """An hour, or a day where claims usually last over a week."""
    lives = [max(times) - min(times) for times in times_by_claim if times]
    return _DAY if lives and median(lives) > _LONG_LIVED else _HOUR


def posts_on_steps(posts: Iterable[tuple[float, Values]], step: float, end: float) -> Steps:
    """How many were posted in the step up to each time, and what they went on to gather."""
    sums: dict[int, Counter[str]] = defaultdict(Counter)
    for time, values in posts:
        sums[ceil(time / step)].update({**values, "posts": 1})
    zeros = {name: 0.0 for values in sums.values() for name in values}
    last = ceil(end / step)
    heard = {n for first in sums for n in range(first, min(first + _SILENT_STEPS, last) + 1)}
    return {n * step: {**zeros, **sums.get(n, {})} for n in sorted(heard)}


def joined(sources: Sequence[Steps], step: float) -> Steps:
    """Two counts of one claim may overlap, so at each step the larger stands."""
    if len(sources) == 1:
        return dict(sources[0])
    origin = next(iter(sources[0]))
    largest: dict[int, dict[str, float]] = defaultdict(dict)
    for source in sources:
        for time, values in source.items():
            own = largest[round((time - origin) / step)]
            own.update({name: max(value, own.get(name, value)) for name, value in values.items()})
    return {origin + n * step: largest[n] for n in sorted(largest)}


def as_table(
    claims: Mapping[str, Steps], *, actions: Collection[str], step: float, dated: bool
) -> Observations:
    """An action of which a claim has no record was not taken."""
    rows = [values for steps in claims.values() for values in steps.values()]
    columns = {
        name: np.array([values.get(name, nan) for values in rows], dtype=float)
        for name in sorted({name for values in rows for name in values})
    }
    ages = [
        np.cumsum([0, *np.maximum(1, np.rint(np.diff(list(steps)) / step))], dtype=int)
        for steps in claims.values()
    ]
    table = Observations(
        claims=tuple(claims),
        claim=np.repeat(np.arange(len(claims)), [len(steps) for steps in claims.values()]),
        age=np.concatenate(ages),
        moment=np.array([time for steps in claims.values() for time in steps], dtype=float),
        measures={name: values for name, values in columns.items() if name not in actions},
        actions={name: values for name, values in columns.items() if name in actions},
        step=step,
        dated=dated,
    )
    for own in table.rows_by_claim():
        for values in table.actions.values():
            if np.isnan(values[own]).all():
                values[own] = 0
    return table
