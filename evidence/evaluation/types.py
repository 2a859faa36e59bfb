"""What is scored: a claim's label and evidence, against what a system made of it."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from evidence.types import Stance, Verdict

Place = tuple[str, int]  # A document's id, and the number of a sentence in it.


@dataclass(frozen=True)
class Gold:
    label: Verdict
    evidence: tuple[frozenset[Place], ...] = ()  # Each set is enough on its own.
    stances: Mapping[Place, Stance] = field(default_factory=dict)  # Where one was judged alone.


@dataclass(frozen=True)
class Rationale:
    places: frozenset[Place]
    verdict_with: Verdict  # When only these passages are kept.
    verdict_without: Verdict


@dataclass(frozen=True)
class Prediction:
    """A metric is left out when the system gives nothing that it needs."""

    verdict: Verdict
    evidence: tuple[Place, ...] = ()  # Best first.
    probabilities: Mapping[Verdict, float] | None = None
    stances: Mapping[Place, Stance] | None = None
    rationale: Rationale | None = None


@dataclass(frozen=True)
class Score:
    value: float
    interval: tuple[float, float]  # 95%


@dataclass(frozen=True)
class Bin:
    """The claims whose verdicts were given with about the same confidence."""

    confidence: float
    accuracy: float
    claims: int


Case = tuple[Gold, Prediction]
