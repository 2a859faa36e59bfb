"""Learns the spread model. It loads pgmpy, so it belongs in a worker or a command."""

from collections.abc import Callable
from dataclasses import replace
from itertools import permutations, product

import numpy as np

from causal.spread.columns import ROLES, reach_column, role
from causal.spread.dynamics import Dynamics
from causal.spread.effects import effect_of
from causal.spread.graph import check_constraints, learn_edges, unmet
from causal.spread.growth import learn_growth
from causal.spread.moments import FEWEST_ROWS, moments
from causal.spread.observations import Observations
from causal.spread.panel import Panel
from causal.spread.types import Constraints, Edge, Effect, Note, Role, SpreadModel

MAX_MEASURES = 20
MAX_ACTIONS = 10

_GRAPH_SHARE = 0.5  # Of the work, for reporting progress.


def learn(
    observations: Observations,
    *,
    constraints: Constraints = Constraints(),  # noqa: B008 (It is frozen.)
    seed: int = 0,
    progress: Callable[[float], None] | None = None,
) -> SpreadModel:
    """Thin data never raises: the model's notes say what could not be estimated, and why."""
    check_constraints(constraints)
    report = progress or (lambda done: None)
    observations, left_out = _within_limits(observations)
    panel = Panel(observations)
    notes = [*observations.notes, *left_out, *_constant_columns(panel)]

    edges: list[Edge] = []
    if sums := moments(panel, seed):
        actions = list(observations.actions)
        edges = learn_edges(sums, actions, constraints, lambda done: report(_GRAPH_SHARE * done))
    else:
        notes.append(_why_no_graph(panel))
    edges = _attributable(edges, panel)
    notes += unmet(constraints, edges)

    effects = []
    pairs = list(product(observations.actions, panel.measures))
    for done, (action, outcome) in enumerate(pairs, start=1):
        effect = effect_of(panel, edges, action, outcome)
        effects += [effect] if isinstance(effect, Effect) else []
        notes += effect.notes if isinstance(effect, Effect) else [effect]
        report(_GRAPH_SHARE + (1 - _GRAPH_SHARE) * done / (len(pairs) + 1))

    model = SpreadModel(
        roles={name: _role(name, observations) for name in panel.columns},
        edges=tuple(edges),
        effects=tuple(effects),
        notes=tuple({repr(note): note for note in notes}.values()),
        step_seconds=observations.step_seconds,
        rows=len(observations),
        claims=len(observations.claims),
    )
    model = _with_reach(model, panel, seed)
    if sums and model.reach in panel.measures:
        dynamics = Dynamics(panel, sums, edges, model.reach)
        model = replace(model, drivers=tuple(dynamics.drivers()), carry_over=dynamics.carry_over())
    report(1.0)
    return model


def _within_limits(observations: Observations) -> tuple[Observations, list[Note]]:
    """The search slows with the cube of the columns, so those with known names go first."""
    kept = {
        name
        for columns, limit in (
            (observations.measures, MAX_MEASURES),
            (observations.actions, MAX_ACTIONS),
        )
        for name in sorted(columns, key=lambda name: role(name) == "other")[:limit]
    }
    by_role = sorted(observations.measures, key=lambda name: ROLES.index(role(name)))
    limited = replace(
        observations,
        measures={name: observations.measures[name] for name in by_role if name in kept},
        actions={name: on for name, on in observations.actions.items() if name in kept},
    )
    left_out = [name for name in (*by_role, *observations.actions) if name not in kept]
    return limited, [Note("too_many_columns", {"column": name}) for name in left_out]


def _constant_columns(panel: Panel) -> list[Note]:
    constant = (name for name in panel.observations.measures if name not in panel.measures)
    return [Note("constant_column", {"column": name}) for name in constant if len(panel) > 1]


def _why_no_graph(panel: Panel) -> Note:
    if len(panel) >= FEWEST_ROWS and not panel.measures:
        return Note("no_measures")
    return Note("few_rows", {"rows": int(panel.follows(1).sum()), "needed": FEWEST_ROWS})


def _attributable(edges: list[Edge], panel: Panel) -> list[Edge]:
    """Of two actions that were always taken together, the search credits one by chance."""
    twins = {
        one
        for one, other in permutations(panel.actions, 2)
        if np.array_equal(panel.columns[one], panel.columns[other], equal_nan=True)
    }
    return [edge for edge in edges if edge.required or edge.cause not in twins]


def _role(name: str, observations: Observations) -> Role:
    if name in observations.actions:
        return "action"
    return "other" if role(name) == "action" else role(name)


def _with_reach(model: SpreadModel, panel: Panel, seed: int) -> SpreadModel:
    measures = panel.observations.measures
    reach = reach_column({name: int(np.sum(values >= 0)) for name, values in measures.items()})
    if reach is None:
        return model
    known = np.flatnonzero(measures[reach] >= 0)
    firsts = known[np.unique(panel.observations.claim[known], return_index=True)[1]]
    inputs = [name for name in panel.measures if name != reach]
    return replace(
        model,
        reach=reach,
        typical_reach=max(1.0, float(np.median(measures[reach][firsts]))),
        growth=learn_growth(panel, reach, inputs, seed),
    )
