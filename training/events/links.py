"""Fits RichGCN on documents whose events are given."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import combinations

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits as cross_entropy

from benchmarks.events.sets import Document
from causal.events.mentions import given_triggers
from causal.events.model import Model
from causal.events.richgcn import Design, RichGCN
from causal.events.scene import set_scene
from causal.events.windows import Window, cut, lay_out
from training.events.fitting import best_threshold, fit, thinned

# A row for each pair: its probability, its label, and whether it is within a sentence.
Scores = NDArray[np.float32]

_EPOCHS = 3
_DRIFT = 0.3  # The weight of the regulariser.
_DIRECTION = 0.5
_TYPICAL_PAIRS = 250


@dataclass(frozen=True)
class Example:
    group: str  # A fold holds whole groups.
    window: Window
    linked: Tensor  # For each pair.
    forwards: Tensor  # For each pair: 1, 0, or -1 where it has no direction.
    fresh: Tensor  # For each pair, whether no earlier window has it.
    candidates_only: bool


def link_examples(model: Model, document: Document) -> list[Example]:
    """With every event, and again without those of saying and the like: users may give either."""
    examples = []
    for events in (document.events, document.candidates):
        scene = set_scene(document.reading, given_triggers(document.reading, events))
        encoded = dict(model.encode(scene.reading, scene.sentences))
        seen: set[tuple[str, str]] = set()
        for triggers in cut(scene, scene.triggers):
            pairs = list(combinations([one.id for one in triggers], 2))
            ways = [
                1 if p in document.causal else 0 if p[::-1] in document.causal else -1
                for p in pairs
            ]
            examples.append(
                Example(
                    group=document.group,
                    window=lay_out(scene, triggers, encoded),
                    linked=torch.tensor([float(frozenset(p) in document.linked) for p in pairs]),
                    forwards=torch.tensor(ways).float(),
                    fresh=torch.tensor([pair not in seen for pair in pairs]),
                    candidates_only=events is document.candidates,
                )
            )
            seen.update(pairs)
    return examples


def fit_linker(examples: Sequence[Example], design: Design, seed: int) -> RichGCN:
    return fit(
        lambda: RichGCN(design),
        examples,
        _loss,
        seed=seed,
        epochs=_EPOCHS,
        batch=1,
        rate=4e-3,
        decay=0.1,
    )


def _loss(network: RichGCN, batch: list[Example]) -> Tensor:
    [example] = batch
    output = network(replace(example.window, nodes=thinned(example.window.nodes, 0.3)))
    directed = example.forwards >= 0
    # The few pairs within a sentence would be swamped by those across.
    weights = 1 + example.window.together.float()
    loss = torch.zeros(())
    for linked, forwards in (logits.T for logits in output.passes):
        loss += cross_entropy(linked, example.linked, weights, reduction="sum")
        loss += _DIRECTION * cross_entropy(
            forwards[directed], example.forwards[directed], reduction="sum"
        )
    return loss / (len(weights) * _TYPICAL_PAIRS) ** 0.5 + _DRIFT * output.drift


@torch.inference_mode()
def held_out_scores(networks: Sequence[RichGCN], examples: Sequence[Example]) -> Scores:
    rows = []
    for one in examples:
        if one.candidates_only:
            logits = torch.stack([network(one.window).logits[:, 0] for network in networks])
            columns = [logits.mean(dim=0).sigmoid(), one.linked, one.window.together]
            rows.append(torch.stack(columns, dim=1)[one.fresh])
    return torch.cat(rows).numpy()


def link_thresholds(scores: Scores) -> tuple[float, float]:
    """Within a sentence, and across."""
    within, across = (scores[scores[:, 2] == together] for together in (1, 0))
    return best_threshold(*within.T[:2]), best_threshold(*across.T[:2])
