"""Fits one encoder's heads: the stance of one passage, and GEAR and KGAT for several."""

from collections.abc import Sequence

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor

from benchmarks.verdicts.sets import DESK
from evidence.evaluation.types import Gold, Place
from evidence.options import Reasoner
from evidence.reasoning.edges import NETWORKS
from evidence.reasoning.inputs import Inputs, inputs_of
from evidence.reasoning.networks import FINDINGS, build_network
from evidence.reasoning.panels import Panel
from evidence.stance.edges import STANCES, standing
from evidence.stance.features import reading_features, unit
from evidence.stance.reading import Reading
from evidence.types import Stance, Verdict
from training.verdicts.examples import Example
from training.verdicts.perceptrons import Layers, Perceptron, averaged, minimise

Heads = dict[str, Layers]

_DIRECTIONS = {"pair": 12, "claim": 8, "token": 8}
_HIDDEN = 16
_SEEDS = 3
_STANCE_PENALTY = 3e-3
_NETWORK_PENALTY = 7e-3
_NETWORK_STEPS = 60
_UNMARKED_IS_UNCERTAIN = 0.3
_SIDES = {
    Verdict.SUPPORTED: (Stance.SUPPORT,),
    Verdict.REFUTED: (Stance.CONTRADICT,),
    Verdict.NEI: (Stance.UNCERTAIN,),
    Verdict.DISPUTED: (Stance.SUPPORT, Stance.CONTRADICT),
}


class Lessons:
    """What the examples have to teach one encoder's heads, as tensors that every fold shares."""

    def __init__(self, examples: Sequence[Example], encoder: str) -> None:
        readings = [(e, r) for e in examples for r in e.study.readings if r.encoder == encoder]
        panels = [(e, p) for e in examples for p in e.study.panels if p.encoder == encoder]
        self._basis = basis = _basis([reading for _, reading in readings])
        self._features = _tensor([reading_features(r, basis["pair"]) for _, r in readings])
        self._standing = _tensor([standing(reading) for _, reading in readings])
        self._marked, self._allowed = map(
            _tensor, zip(*(_stance_targets(e.gold, r) for e, r in readings), strict=True)
        )
        self._reading_weights = _tensor([example.weight for example, _ in readings])
        self._reading_folds = _tensor([example.fold for example, _ in readings])
        self._inputs = inputs_of([panel for _, panel in panels], basis)
        self._panel_targets = _tensor([_panel_target(e, panel) for e, panel in panels])
        self._panel_weights = _tensor([example.weight**2 for example, _ in panels])
        self._panel_folds = _tensor([example.fold for example, _ in panels])

    def fit(self, held_out: int = -1) -> Heads:
        """The heads, fitted on all folds but one."""
        readings, panels = self._reading_folds != held_out, self._panel_folds != held_out
        return {
            "basis": self._basis,
            "stance": averaged([self._fit_stance(readings, seed) for seed in range(_SEEDS)]),
            **{name: self._fit_network(name, panels) for name in NETWORKS},
        }

    def _fit_stance(self, rows: Tensor, seed: int) -> Layers:
        features, matrices = self._features[rows], self._standing[rows]
        marked, allowed = self._marked[rows], self._allowed[rows]
        shares = self._reading_weights[rows] / self._reading_weights[rows].sum()
        torch.manual_seed(seed)
        head = Perceptron(features, len(STANCES), _HIDDEN)

        def loss() -> Tensor:
            stances = (head(features).softmax(dim=1).unsqueeze(2) * matrices).sum(dim=1) + 1e-3
            sure = (marked * stances.log()).sum(dim=1)
            loose = (1 - marked.sum(dim=1)) * (allowed * stances).sum(dim=1).log()
            penalty = head.penalty() + head.linear.square().sum() / 10
            return _STANCE_PENALTY * penalty - shares @ (sure + loose)

        minimise(head.parameters(), loss, steps=150, rate=0.05)
        return head.layers()

    def _fit_network(self, name: Reasoner, rows: Tensor) -> Layers:
        inputs, targets = Inputs(*(one[rows] for one in self._inputs)), self._panel_targets[rows]
        shares = self._panel_weights[rows] / self._panel_weights[rows].sum()
        torch.manual_seed(NETWORKS.index(name))
        network = build_network(name, inputs)

        def loss() -> Tensor:
            penalty = sum(one.square().sum() for one in network.parameters() if one.dim() > 1)
            return _NETWORK_PENALTY * penalty - shares @ (targets * network(inputs)).sum(dim=1)

        minimise(network.parameters(), loss, steps=_NETWORK_STEPS, rate=0.02)
        return {key: value.numpy() for key, value in network.state_dict().items()}


def _basis(readings: Sequence[Reading]) -> Layers:
    """The directions in which each kind of vector varies most. No label goes into them."""
    inferences = [reading.inference for reading in readings]
    vectors = {
        "pair": np.array([one.vector for one in inferences], np.float32),
        "claim": np.array([one.hypothesis_vector for one in inferences], np.float32),
        "token": np.vstack([unit(one.premise_tokens) for one in inferences[::10]]),
    }
    return {name: _principal(vectors[name], count) for name, count in _DIRECTIONS.items()}


def _principal(vectors: NDArray[np.float32], count: int) -> NDArray[np.float32]:
    variances, directions = np.linalg.eigh(np.cov(vectors.T))
    return (directions[:, -count:] / np.sqrt(variances[-count:])).astype(np.float32)


def _stance_targets(gold: Gold, reading: Reading) -> tuple[list[float], list[float]]:
    """The stance that the labels give a passage, and the stances that they leave possible.

    Annotators mark some evidence, not all, so an unmarked passage may well take the claim's side.
    """
    place = _place(reading)
    allowed = [float(stance in (Stance.UNCERTAIN, *_SIDES[gold.label])) for stance in STANCES]
    if stance := gold.stances.get(place):
        return [float(stance is one) for one in STANCES], allowed
    return [_UNMARKED_IS_UNCERTAIN * (one is Stance.UNCERTAIN) for one in STANCES], allowed


def _panel_target(example: Example, panel: Panel) -> list[float]:
    """The claim's label. Only our own cases mark all evidence, and so show a panel has none."""
    evidence = frozenset().union(*example.gold.evidence)
    is_empty = example.set == DESK and evidence.isdisjoint(map(_place, panel.readings))
    return [float(one is (Verdict.NEI if is_empty else example.gold.label)) for one in FINDINGS]


def _place(reading: Reading) -> Place:
    return reading.candidate.passage.external_id, reading.candidate.passage.position


def _tensor(rows: Sequence[object]) -> Tensor:
    return torch.tensor(np.array(rows, np.float32))
