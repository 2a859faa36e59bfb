"""Running a plan on the desk's claims, and saving it with all that it was run on."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from django.db.models import Exists, OuterRef, Q, QuerySet
from django.utils import timezone

from causal.bridge.present import FALSITY, IS_HELD_TRUE
from causal.spread.simulator import DEFAULT_COSTS, simulate
from causal.spread.types import (
    ActionKind,
    PlannedAction,
    SpreadModel,
    Subject,
    Track,
    from_json,
    to_json,
)
from claims.models import Cau
from workspace.accounts.models import Role, User
from workspace.audit.log import action, record
from workspace.audit.models import Action
from workspace.decisions.blindness import hidden_from
from workspace.decisions.models import Decision, Finding, Status
from workspace.example import COLLECTION
from workspace.review.base import caus_named
from workspace.spread.models import History, Outlook, Scenario
from workspace.spread.queries import learned_histories, whole_graphs
from workspace.spread.repeats import Groups
from workspace.spread.responses import in_force, responses_to
from workspace.spread.risk import HARM, HORIZON, RELATIVE_RISK

_BY_DEFAULT = 10  # Claims, where a request names none.

# A rating of several claims, or one such as "mostly true", leaves no truth in a snapshot.
_SIGNED_AS_TRUE = Decision.objects.filter(
    Q(truth=True) | Q(verdict=Finding.SUPPORTED),
    caus=OuterRef("pk"),
    status__in=[Status.SIGNED_OFF, Status.REOPENED],
    signed_at__isnull=False,
)
_NOT_TO_SUPPRESS = IS_HELD_TRUE | Q(Exists(_SIGNED_AS_TRUE))


@dataclass(frozen=True)
class Step:
    action: ActionKind
    cau: int | None = None  # None is every claim of the scenario.
    start: int = 0
    coverage: float = 1.0
    cost: float | None = None

    def taken_on(self, cau: int, costs: Mapping[ActionKind, float]) -> PlannedAction:
        cost = costs[self.action] if self.cost is None else self.cost
        return PlannedAction(str(cau), self.action, self.start, self.coverage, cost)


@dataclass(frozen=True)
class Question:
    caus: Sequence[int] = ()
    plan: Sequence[Step] = ()
    horizon: int = HORIZON
    budget: float | None = None
    costs: Mapping[ActionKind, float] = field(default_factory=dict)
    seed: int = 0
    name: str = ""

    @property
    def named(self) -> list[int]:
        return [*self.caus, *(step.cau for step in self.plan if step.cau is not None)]


def run_scenario(question: Question, *, actor: User) -> Scenario:
    """A claim's linked repeats bear on the result, so whoever is blind to one may not see it."""
    groups = Groups()
    named = question.named or _riskiest(actor, groups)
    members = caus_named(groups.around(named), actor)
    # The first to be named stands for its linked repeats, so that their reach counts once.
    standing = {groups.of(cau): cau for cau in reversed(named)}
    chosen = [cau for cau in dict.fromkeys(named) if standing[groups.of(cau)] == cau]
    history = _history_of(chosen)
    whole = whole_graphs().filter(history=history).first()
    model = whole.model if whole else SpreadModel()
    subjects = _subjects(chosen, groups, history)
    costs = {**DEFAULT_COSTS, **question.costs}
    plan = [
        step.taken_on(cau, costs)
        for step in question.plan
        for cau in (chosen if step.cau is None else [standing[groups.of(step.cau)]])
    ]
    limits: dict[str, Any] = {"horizon": question.horizon, "budget": question.budget}
    result = simulate(model, subjects, plan, costs=costs, seed=question.seed, **limits)
    scenario = Scenario(
        name=question.name,
        history=history,
        step_seconds=model.step_seconds,
        plan=[to_json(step) for step in plan],
        subjects=[to_json(replace(subject, track=Track())) for subject in subjects],
        result=to_json(result),
        **limits,
    )
    return _save(scenario, members, actor=actor)


@action(Role.ANALYST)
def _save(scenario: Scenario, caus: Sequence[Cau], *, actor: User) -> Scenario:
    scenario.author = actor
    scenario.save()
    scenario.caus.set(caus)
    after = {
        "claims": [int(subject["claim"]) for subject in scenario.subjects],
        "response": sorted({step["action"] for step in scenario.plan}),
        "budget": scenario.budget,
        "seed": scenario.outcome.seed,
    }
    record(Action.SCENARIO_RUN, scenario, actor=actor, after=after)
    return scenario


def _riskiest(user: User, groups: Groups) -> list[int]:
    """The example desk's claims are taken only while the desk has none of its own."""
    hidden = groups.around(row["cau"] for row in hidden_from(user))
    caus = Cau.objects.filter(status=Cau.Status.ACTIVE).exclude(pk__in=hidden)
    own = caus.exclude(document__collection=COLLECTION)
    open_to_action = (own if own.exists() else caus).exclude(pk__in=_held_true(Cau.objects.all()))
    by_risk = open_to_action.order_by(RELATIVE_RISK.desc(), "id")
    return list(by_risk.values_list("id", flat=True)[:_BY_DEFAULT])


def _held_true(caus: QuerySet[Cau]) -> QuerySet[Cau, int]:
    return caus.filter(_NOT_TO_SUPPRESS).values_list("id", flat=True)


def _history_of(caus: Sequence[int]) -> str:
    """What was simulated never informs a scenario about a real claim."""
    learned = learned_histories()
    is_real = Cau.objects.filter(pk__in=caus).exclude(document__collection=COLLECTION).exists()
    usable = [each for each in learned if each != History.SIMULATED or (caus and not is_real)]
    observed = set(Outlook.objects.filter(cau__in=caus).values_list("history", flat=True))
    return next((each for each in usable if each in observed), usable[0] if usable else "")


def _subjects(caus: Sequence[int], groups: Groups, history: str) -> list[Subject]:
    members = groups.around(caus)
    held_true = set(_held_true(Cau.objects.filter(pk__in=members)))
    taken, now = responses_to(members), timezone.now()
    tracks = dict(Outlook.objects.filter(cau__in=caus, history=history).values_list("cau", "track"))
    rows = Cau.objects.filter(pk__in=caus).values_list("id", FALSITY, HARM)
    weights = {cau: (falsity, harm) for cau, falsity, harm in rows}
    subjects = []
    for cau in caus:
        track, group = from_json(Track, tracks.get(cau, {})), groups.of(cau)
        own = [response for member in group for response in taken[member]]
        # The desk's record is newer than the last observation.
        acting = {*track.in_force} - {response.action for response in own} | in_force(own, now)
        track = replace(track, in_force=tuple(sorted(acting)))
        falsity, harm = weights[cau]
        subjects.append(Subject(str(cau), falsity, track, harm, not held_true.isdisjoint(group)))
    return subjects
