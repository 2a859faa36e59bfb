"""Fits each force's factor to the factuality sets: python -m training.priors"""

from collections import defaultdict

import numpy as np
from numpy.typing import NDArray
from safetensors.numpy import save
from scipy.optimize import minimize

from benchmarks.reading.factuality import events
from benchmarks.reading.scores import Sample
from claims.analysis.fitted import WEIGHTS
from claims.analysis.priors import force_rules, steps
from claims.analysis.types import Force

# UDS-IH2 is left out. It asks whether an event has happened, so it reads "will" as a denial.
_SETS = ("uw", "commitmentbank")

# Holds a rarely seen factor near the middle of its bounds, with the weight of this many events.
_PRIOR_EVENTS = 5

Vector = NDArray[np.float64]
Pattern = tuple[int, tuple[int, ...]]  # A sign, and the factors to multiply it by.


def main() -> None:
    sets = [_scores_by_pattern(name) for name in _SETS]
    bounds = [limits for force in Force for limits in _bounds(force)]
    middle = np.mean(bounds, axis=1)

    def loss(factors: Vector) -> float:
        shrinkage = _PRIOR_EVENTS * np.sum((factors - middle) ** 2)
        return float(shrinkage) + sum(_error(factors, scores) for scores in sets)

    fitted = minimize(loss, middle, bounds=bounds).x.reshape(-1, 2).astype(np.float32)
    pairs = {force.value: pair for force, pair in zip(Force, fitted, strict=True)}
    (WEIGHTS / "priors.safetensors").write_bytes(save(pairs))
    for force, (factor, negated) in zip(Force, fitted, strict=True):
        print(f"{force:<10}{factor:>6.2f}{negated:>6.2f}")


def _bounds(force: Force) -> list[tuple[float, float]]:
    return [force_rules()[force].factor, force_rules()[force].negated]


def _scores_by_pattern(name: str) -> dict[Pattern, Vector]:
    scores = defaultdict(list)
    for event in events(Sample("train"), name):
        factors = tuple(2 * list(Force).index(force) + own for force, own in steps(event.forces))
        scores[event.sign, factors].append(event.score / 3)
    return {pattern: np.array(values) for pattern, values in scores.items()}


def _error(factors: Vector, scores: dict[Pattern, Vector]) -> float:
    """Each set's labellers use the scale in their own way, so each set has its own line."""
    predicted = np.array([sign * factors[list(indices)].prod() for sign, indices in scores])
    means = np.array([values.mean() for values in scores.values()])
    counts = np.array([len(values) for values in scores.values()])
    line = np.polyfit(predicted, means, 1, w=np.sqrt(counts))
    return float(counts @ (np.polyval(line, predicted) - means) ** 2)


if __name__ == "__main__":
    main()
