"""Cross-validation: each fold is scored by networks, and at thresholds, that never saw it."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

import numpy as np

from benchmarks.events.sets import TUNING_TOPICS
from causal.events.richgcn import Design, RichGCN
from training.events.links import Example, Scores, fit_linker, held_out_scores, link_thresholds


@dataclass(frozen=True)
class Fold:
    groups: Collection[str]
    networks: list[RichGCN]
    scores: Scores


def topic_folds(examples: Sequence[Example], count: int = 5) -> list[list[str]]:
    """Each of neighbouring topics. The tuning topics are in none."""
    topics = sorted({one.group for one in examples} - {*TUNING_TOPICS}, key=int)
    return [own.tolist() for own in np.array_split(topics, count)]


def cross_validate(
    examples: Sequence[Example], folds: Sequence[Collection[str]], design: Design, members: int
) -> list[Fold]:
    fitted = []
    for groups in folds:
        training = [one for one in examples if one.group not in groups]
        networks = [fit_linker(training, design, seed) for seed in range(members)]
        held_out = [one for one in examples if one.group in groups]
        fitted.append(Fold(groups, networks, held_out_scores(networks, held_out)))
    return fitted


def thresholds_without(folds: Sequence[Fold], left_out: Fold | None) -> tuple[float, float]:
    """Within a sentence and across, from the other folds' held-out scores."""
    return link_thresholds(np.concatenate([one.scores for one in folds if one is not left_out]))
