"""Fits the verdict, on edges from heads that never saw the claims that they scored."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import fields

import numpy as np
from scipy.optimize import minimize

from evidence.checking import findings_of
from evidence.types import Claim, Graph, Verdict
from evidence.verdict import Weights, assess, conclude, strengths
from evidence.verify import compose
from training.verdicts.examples import Example
from training.verdicts.heads import Heads

Graphs = dict[Example, dict[Claim, Graph]]
Probabilities = Mapping[Verdict, float]


def graphs_by(heads: Mapping[str, Heads], examples: Sequence[Example]) -> Graphs:
    studies = [studied for example in examples for studied in example.studies.values()]
    found = iter(findings_of(studies, fitted=lambda encoder, part: heads[encoder][part]))
    return {one: {claim: Graph(claim, next(found)) for claim in one.studies} for one in examples}


def fit_verdict(graphs: Graphs) -> list[float]:
    found = [strengths(own[example.split.whole.claim]) for example, own in graphs.items()]
    signs = [(None if one.name.endswith("bias") else 0.0, None) for one in fields(Weights)]

    def predict(values: list[float]) -> list[Probabilities]:
        return [conclude(one, Weights(*values))[1] for one in found]

    return _likeliest(list(graphs), predict, signs)


def fit_composition(graphs: Graphs) -> list[float]:
    compound = {
        example: (
            assess(own[example.split.whole.claim]),
            [assess(own[piece.claim]) for piece in example.split.pieces],
        )
        for example, own in graphs.items()
        if len(example.split.pieces) > 1
    }

    def predict(values: list[float]) -> list[Probabilities]:
        return [compose(whole, parts, values) for whole, parts in compound.values()]

    return _likeliest(list(compound), predict, [(0.0, 1.0)] * 3)


def _likeliest(
    examples: Sequence[Example],
    predict: Callable[[list[float]], list[Probabilities]],
    bounds: Sequence[tuple[float | None, float | None]],
) -> list[float]:
    def loss(values: np.ndarray) -> float:
        predicted = zip(examples, predict(values.tolist()), strict=True)
        right = [probabilities[example.gold.label] for example, probabilities in predicted]
        return -np.average(np.log(np.add(right, 1e-6)), weights=[one.weight for one in examples])

    start = [-1.0 if low is None else 1.0 for low, _ in bounds]
    return minimize(loss, start, bounds=bounds, method="L-BFGS-B", tol=1e-6).x.tolist()
