"""What published studies lead one to expect of an action, before the desk's own data."""

from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from math import exp, expm1, log, log1p, pi, sqrt
from statistics import NormalDist, fmean

import yaml

from causal.spread.columns import canonical, role
from causal.spread.types import ActionKind, Effect, Note, Role
from claims.analysis.rulebook import Strict

Z95 = NormalDist().inv_cdf(0.975)
STUDIED_ROLES = ("exposure", "sharing", "behaviour")

# Two studies cannot show how much studies differ, so this counts as one more pair. It is the
# standard deviation between the two studies of labels, in log units.
_USUAL_SPREAD = 0.2


class Finding(Strict):
    action: ActionKind
    roles: tuple[Role, ...]
    change: float = 0
    d: float | None = None

    @property
    def log_ratio(self) -> float:
        if self.d is None:
            return log1p(self.change)
        odds = exp(self.d * pi / sqrt(3))
        return log(2 * odds / (1 + odds))


class Study(Strict):
    citation: str
    url: str
    design: str
    finding: str
    findings: tuple[Finding, ...]


@dataclass(frozen=True)
class Prior:
    """The log ratio that a new study would find, as a normal distribution."""

    mean: float
    sd: float
    studies: tuple[str, ...]
    borrowed: bool  # No study measured this kind of outcome.


@cache
def studies() -> dict[str, Study]:
    text = (files(__package__) / "published.yaml").read_text(encoding="utf-8")
    return {key: Study.model_validate(study) for key, study in yaml.safe_load(text).items()}


def prior(action: str, outcome: str) -> Prior | None:
    """None where the studies say nothing: of an unknown action, or of belief."""
    found = [
        (key, finding)
        for key, study in studies().items()
        for finding in study.findings
        if finding.action == canonical(action)
    ]
    if not found or role(outcome) not in STUDIED_ROLES:
        return None
    direct = [(key, finding) for key, finding in found if role(outcome) in finding.roles]
    ratios = [finding.log_ratio for _, finding in direct or found]
    mean = fmean(ratios)
    between = (sum((ratio - mean) ** 2 for ratio in ratios) + _USUAL_SPREAD**2) / len(ratios)
    keys = tuple(dict.fromkeys(key for key, _ in direct or found))
    return Prior(mean, sqrt(between * (1 + 1 / len(ratios))), keys, borrowed=not direct)


def published_effect(action: str, outcome: str, notes: tuple[Note, ...] = ()) -> Effect | None:
    expected = prior(action, outcome)
    if expected is None:
        return None
    margin = Z95 * expected.sd
    if expected.borrowed:
        notes += (Note("borrowed_studies", {"action": action, "outcome": outcome}),)
    return Effect(
        action,
        outcome,
        change=expm1(expected.mean),
        ci=(expm1(expected.mean - margin), expm1(expected.mean + margin)),
        basis="published",
        studies=expected.studies,
        notes=notes,
    )
