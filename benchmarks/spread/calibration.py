"""Effects and edges against the truth of seeded worlds."""

from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean, median

from tqdm import tqdm

from benchmarks.spread.files import Pairs, model_of, pairs, print_table
from benchmarks.spread.worlds import World
from causal.spread.types import Effect


@dataclass(frozen=True)
class Trial:
    traits: dict[str, str]
    # Of each action on the column that it acts on, or would, with the truth.
    aimed: list[tuple[Effect, float]]
    every: list[tuple[Effect, float]]
    found: Pairs
    true: Pairs


def report(seeds: range) -> None:
    trials = [_trial(World(seed)) for seed in tqdm(seeds, unit=" worlds", mininterval=10)]
    groups = {"All": trials}
    for trait in trials[0].traits:
        for value in sorted({trial.traits[trait] for trial in trials}):
            groups[f"{trait}: {value}"] = [each for each in trials if each.traits[trait] == value]
    header = ["Worlds", "Number", "Truth held", "False alarms", "Effects found", "Error", "Edge F1"]
    print_table(header, ([name, len(each), *_scores(each)] for name, each in groups.items()))

    every = [pair for trial in trials for pair in trial.every]
    nil = [(effect, truth) for trial in trials for effect, truth in trial.aimed if not truth]
    hits = sum(len(trial.found & trial.true) for trial in trials)
    plain = [effect.unadjusted for effect, _ in nil if effect.unadjusted is not None]
    print_table(
        ["Further figure", "Value"],
        {
            f"Truth held, over all {len(every):,} pairs of action and column": _held(every),
            "False alarms, over those with no effect": 1 - _held([p for p in every if not p[1]]),
            "Truth held, where there is an effect": _held([p for p in every if p[1]]),
            "Median plain comparison, where there is no effect": median(plain),
            "Edge precision": hits / sum(len(trial.found) for trial in trials),
            "Edge recall": hits / sum(len(trial.true) for trial in trials),
        }.items(),
    )


def _trial(world: World) -> Trial:
    model = model_of(world.rows())
    truths = world.effects
    every = [(effect, truths[effect.action, effect.outcome]) for effect in model.effects]
    targets = {(policy.action, policy.target) for policy in world.policies}
    aimed = [pair for pair in every if (pair[0].action, pair[0].outcome) in targets]
    rows = world.claims * world.steps
    size = "under 1,000" if rows < 1000 else "up to 3,000" if rows <= 3000 else "over 3,000"
    return Trial(world.traits | {"rows": size}, aimed, every, pairs(model), world.edges)


def _scores(trials: Sequence[Trial]) -> list[float]:
    aimed = [pair for trial in trials for pair in trial.aimed]
    hits = sum(len(trial.found & trial.true) for trial in trials)
    return [
        _held(aimed),
        1 - _held([(effect, 0) for effect, truth in aimed if not truth]),
        1 - _held([(effect, 0) for effect, truth in aimed if truth]),
        median(abs(effect.change - truth) for effect, truth in aimed),
        2 * hits / sum(len(trial.found) + len(trial.true) for trial in trials),
    ]


def _held(effects: Sequence[tuple[Effect, float]]) -> float:
    held = [effect.ci[0] <= truth <= effect.ci[1] for effect, truth in effects]
    return fmean(held) if held else float("nan")
