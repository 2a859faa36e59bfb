"""What a plan of actions would do to reach and risk. It needs only numpy.

An action is set from outside, whatever the claim is doing (the do-operator). Each draw takes one
size for every effect, one resample of the graph and one course for each claim, and runs them with
the plan and without it.
"""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from math import inf, isfinite

import numpy as np

from causal.spread.advice import recommend
from causal.spread.courses import Course, course_of, interval_of
from causal.spread.forecast import band, is_assumed, reach_unit
from causal.spread.observations import Floats
from causal.spread.responses import DRAWS, Responses, joint_basis
from causal.spread.types import (
    ACTION_KINDS,
    ActionKind,
    Band,
    Interval,
    Note,
    PlannedAction,
    Recommendation,
    Scenario,
    SpreadModel,
    Subject,
)
from claims.errors import BadValue, TooLarge

MAX_SUBJECTS = 200
# A guess at the work of each, with a label as 1.
DEFAULT_COSTS: Mapping[ActionKind, float] = {
    "label": 1,
    "downrank": 2,
    "counter_message": 3,
    "fact_check": 4,
    "prebunk": 5,
}


@dataclass(frozen=True)
class _Outcome:
    delta: float
    ci: Interval
    without_plan: Band
    with_plan: Band


def simulate(
    model: SpreadModel,
    subjects: Sequence[Subject],
    plan: Sequence[PlannedAction],
    *,
    horizon: int = 24,
    budget: float | None = None,
    costs: Mapping[ActionKind, float] | None = None,
    seed: int = 0,
) -> Scenario:
    """The plan's result, and the best plan for the budget, which by default is the plan's cost."""
    costs = {**DEFAULT_COSTS, **(costs or {})}
    _check(subjects, plan, [budget or 0, seed, *costs.values()])
    model = _with_reach(model, subjects)
    random = np.random.default_rng(seed)
    courses = [course_of(model, subject, horizon, random) for subject in subjects]
    responses = Responses(model, horizon, seed)
    planned: defaultdict[str, list[PlannedAction]] = defaultdict(list)
    for action in plan:
        planned[action.claim].append(action)

    outcome = _run(courses, responses, planned)
    cost = sum(action.cost for action in plan)
    if budget is None:
        budget = cost if plan else inf
    advice = recommend(courses, responses, planned, costs, budget)
    kinds = {each.action for each in plan} | {each.action for each in advice}
    forecast_notes = [note for course in courses for note in course.notes]
    return Scenario(
        expected_risk_delta=outcome.delta,
        ci=outcome.ci,
        risk=float(sum(course.weight * course.steps.mean(0).sum() for course in courses)),
        cost=cost,
        basis=joint_basis(responses.basis(action.action) for action in plan),
        without_plan=outcome.without_plan,
        with_plan=outcome.with_plan,
        unit=model.reach,
        reach_basis="assumed" if is_assumed(forecast_notes) else "data",
        recommended_actions=(*advice, Recommendation("do_nothing", None, 0, 0, (0, 0), None)),
        effects=tuple(e for kind in ACTION_KINDS if kind in kinds for e in responses.grounds(kind)),
        notes=(
            *{note.code: note for note in forecast_notes}.values(),
            *_cautions(courses, planned, horizon),
            *([Note("over_budget", {"cost": cost, "budget": budget})] if cost > budget else []),
        ),
        seed=seed,
    )


def _check(subjects: Sequence[Subject], plan: Sequence[PlannedAction], others: list[float]) -> None:
    if len(subjects) > MAX_SUBJECTS:
        raise TooLarge(f"A scenario covers at most {MAX_SUBJECTS} claims.", "Choose fewer.")
    claims = {subject.claim for subject in subjects}
    if len(claims) < len(subjects):
        raise BadValue("A claim is in the scenario twice.", "List each once.")
    for action in plan:
        if action.action not in ACTION_KINDS:
            raise BadValue(
                f"“{action.action}” is not an action.", f"Use {', '.join(ACTION_KINDS)}."
            )
        if action.claim not in claims:
            raise BadValue(f"The plan acts on “{action.claim}”, which is not in the scenario.")
    shares = [*(each.coverage for each in plan), *(each.falsity for each in subjects)]
    if not all(0 <= share <= 1 for share in shares):
        raise BadValue("A coverage or a probability is outside 0 to 1.", "Write 50% as 0.5.")
    amounts = [*others, *(each.harm for each in subjects)]
    amounts += [amount for each in plan for amount in (each.cost, each.start)]
    if not all(isfinite(amount) and amount >= 0 for amount in amounts):
        raise BadValue("A cost, budget, start, seed or harm is below 0, or is not a number.")


def _with_reach(model: SpreadModel, subjects: Sequence[Subject]) -> SpreadModel:
    """Before any model is learned, the claims in hand give the unit of reach and its usual size."""
    unit = None if model.reach else reach_unit([subject.track for subject in subjects])
    if unit is None:
        return model
    seen = [v for each in subjects for v in each.track.measures.get(unit, ()) if v is not None]
    return replace(model, reach=unit, typical_reach=max(0.0, float(np.median(seen))))


def _run(
    courses: Sequence[Course], responses: Responses, planned: Mapping[str, Sequence[PlannedAction]]
) -> _Outcome:
    delta, deltas = 0.0, np.zeros(DRAWS)
    # Without the plan, and with it.
    reach, mean_reach = np.zeros((2, DRAWS, responses.horizon)), np.zeros((2, responses.horizon))
    for course in courses:
        own = planned.get(course.subject.claim, ())
        factors = responses.factors([action for action in own if not course.has(action.action)])
        expected, drawn = course.change(factors)
        delta, deltas = delta + expected, deltas + drawn
        steps, mean_steps = course.steps[course.levels], course.steps.mean(0)
        reach[0] += steps
        reach[1] += steps * factors
        mean_reach += mean_steps, mean_steps * factors.mean(0)
    return _Outcome(delta, interval_of(deltas, delta), *map(_running_total, mean_reach, reach))


def _cautions(
    courses: Sequence[Course], planned: Mapping[str, Sequence[PlannedAction]], horizon: int
) -> Iterable[Note]:
    for course in courses:
        claim = course.subject.claim
        if course.subject.held_true and planned.get(claim):
            yield Note("acts_on_true_claim", {"claim": claim})
        for action in planned.get(claim, ()):
            if course.has(action.action):
                yield Note("already_in_force", {"claim": claim, "action": action.action})
            elif action.start >= horizon:
                yield Note("starts_too_late", {"claim": claim, "action": action.action})


def _running_total(expected: Floats, drawn: Floats) -> Band:
    low, high = np.quantile(drawn.cumsum(1), [0.1, 0.9], axis=0)
    return band(expected.cumsum(), low, high)
