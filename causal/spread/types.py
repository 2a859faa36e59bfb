"""What goes into the spread model, and what comes out. All of it is plain data."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from datetime import datetime
from functools import cache
from typing import Any, Literal, TypeVar, get_args

from pydantic import TypeAdapter

ActionKind = Literal["fact_check", "label", "counter_message", "prebunk", "downrank"]
ACTION_KINDS: tuple[ActionKind, ...] = get_args(ActionKind)

Basis = Literal["data", "published", "both"]
Role = Literal["state", "exposure", "sharing", "behaviour", "action", "other"]
Interval = tuple[float, float]
Time = datetime | float  # A date with its zone, or a step number.

T = TypeVar("T")

_adapter: Callable[[type], TypeAdapter[Any]] = cache(TypeAdapter)


@dataclass(frozen=True)
class Note:
    """Why a number is missing or weak. `causal.spread.wording.explain` words it."""

    code: str
    facts: dict[str, str | int | float] = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class Reading:
    """What was seen of a claim at one time. An action is 1 from the row after which it acts."""

    claim: str
    time: Time
    values: Mapping[str, float]


@dataclass(frozen=True)
class Constraints:
    """An analyst's knowledge, as (cause, effect) pairs of column names."""

    required: tuple[tuple[str, str], ...] = ()
    forbidden: tuple[tuple[str, str], ...] = ()


@dataclass(frozen=True)
class Edge:
    cause: str
    effect: str
    lag: int  # In steps. 0 is within the step.
    sign: int
    strength: float  # The size of the partial correlation, given the effect's other causes.
    stability: float  # The share of resamples of the claims in which the edge holds.
    required: bool = False


@dataclass(frozen=True)
class Driver:
    """How much further a claim reaches when `name` is one standard deviation higher."""

    name: str
    change: float
    ci: Interval
    basis: Basis = "data"


@dataclass(frozen=True)
class Effect:
    """The relative change of `outcome` one step later, when `action` is in force."""

    action: str
    outcome: str
    change: float
    ci: Interval  # 95%.
    basis: Basis
    # The graph's adjustment set: columns, and how many steps before the outcome each is read.
    adjusted_for: tuple[tuple[str, int], ...] = ()
    also_controlled: tuple[str, ...] = ()  # Other columns, held level in case the graph missed one.
    unadjusted: float | None = None  # What a plain comparison would say.
    data_share: float = 0.0  # How much of the estimate rests on the desk's data, 0 to 1.
    treated_claims: int = 0
    studies: tuple[str, ...] = ()  # Keys of `causal.spread.published.studies()`.
    notes: tuple[Note, ...] = ()


@dataclass(frozen=True)
class Outlook:
    """A regression of the reach of the next `horizon` steps on what was known at their start."""

    horizon: int
    coefficients: tuple[float, ...]
    size_bounds: tuple[float, ...]  # Small forecasts err differently from large ones.
    errors: tuple[tuple[float, ...], ...]  # Quantiles of the log error, for each size.


@dataclass(frozen=True)
class Growth:
    """How the reach of the claims seen so far went on, from which new ones are forecast."""

    inputs: dict[str, float]  # The other columns that inform it, with their usual values.
    outlooks: dict[int, tuple[Outlook, ...]]  # By the least age of the claims they are for.


@dataclass(frozen=True)
class SpreadModel:
    """`SpreadModel()` is the model of a desk with no observations."""

    roles: dict[str, Role] = field(default_factory=dict)  # The graph's nodes.
    edges: tuple[Edge, ...] = ()
    drivers: tuple[Driver, ...] = ()  # Strongest first.
    effects: tuple[Effect, ...] = ()
    notes: tuple[Note, ...] = ()
    reach: str | None = None  # The column that counts as reach.
    typical_reach: float = 1.0  # Of a claim's first step.
    growth: Growth | None = None
    # How log reach answers a nudge to each column: a curve over later steps, for each resample.
    carry_over: dict[str, tuple[tuple[float, ...], ...]] = field(default_factory=dict)
    step_seconds: float | None = None  # None where times were step numbers.
    rows: int = 0
    claims: int = 0


@dataclass(frozen=True)
class Track:
    """A claim's steps so far, oldest first. A value that is not known is None."""

    age: int = 0  # Steps since it was first seen, which may be more than are listed.
    measures: dict[str, tuple[float | None, ...]] = field(default_factory=dict)
    in_force: tuple[str, ...] = ()


@dataclass(frozen=True)
class Band:
    """A curve over the coming steps, with its interval."""

    middle: tuple[float, ...]
    low: tuple[float, ...]
    high: tuple[float, ...]


@dataclass(frozen=True)
class Forecast:
    """Further reach over a horizon."""

    expected: float
    median: float
    interval: Interval  # 80%.
    curve: Band  # The running total, step by step: median and 80% interval.
    unit: str | None  # The column counted. None means multiples of a typical claim's reach.
    basis: Literal["data", "assumed"]
    notes: tuple[Note, ...] = ()


@dataclass(frozen=True)
class Subject:
    """A claim that a scenario may act on."""

    claim: str
    falsity: float  # The probability that it is false.
    track: Track = field(default_factory=Track)
    harm: float = 1.0
    held_true: bool = False  # Supported, or signed off as true.


@dataclass(frozen=True)
class PlannedAction:
    claim: str
    action: ActionKind
    start: int = 0  # Steps from now. At 0 it acts on the next step.
    coverage: float = 1.0  # The share of the audience that it reaches.
    cost: float = 1.0


@dataclass(frozen=True)
class Recommendation:
    """One choice, with what it adds to the choices before it."""

    action: ActionKind | Literal["do_nothing"]
    claim: str | None
    cost: float
    expected_risk_delta: float
    ci: Interval
    basis: Basis | None  # None for doing nothing.
    start: int = 0
    coverage: float = 1.0


@dataclass(frozen=True)
class Scenario:
    expected_risk_delta: float  # Below zero, the plan lowers risk.
    ci: Interval  # 95%.
    risk: float  # Without the plan.
    cost: float
    basis: Basis | None  # None for an empty plan.
    without_plan: Band  # The running total of reach: expected value and 80% interval.
    with_plan: Band
    unit: str | None
    reach_basis: Literal["data", "assumed"]
    recommended_actions: tuple[Recommendation, ...]  # Best first. Doing nothing is always last.
    effects: tuple[Effect, ...]  # The effects that it rests on.
    notes: tuple[Note, ...]
    seed: int


def to_json(result: object) -> Any:
    """Any of these types, as lists and dictionaries."""
    return _adapter(type(result)).dump_python(result, mode="json")


def from_json(kind: type[T], stored: object) -> T:
    result: T = _adapter(kind).validate_python(stored)
    return result
