"""Source trust against a vote: `python -m benchmarks.trust`. Lower Brier scores are better."""

import json
import tempfile
import time
from argparse import ArgumentParser
from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import numpy as np
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import GroupKFold, cross_val_predict

from benchmarks.datasets import rows
from evidence.evaluation.intervals import bootstrap
from evidence.trust import trust_file

Rows = list[dict[str, Any]]
Beliefs = dict[str, float]
FOLDS = 10
SEEDS = range(100, 120)


@dataclass(frozen=True)
class World:
    """Sources that each speak on claims at random. Three in ten are right 90% of the time."""

    name: str
    majority_accuracy: tuple[float, float]
    bloc: bool = False  # The majority all say the same thing.
    claims: int = 300
    sources: int = 40
    voices: int = 8
    known: int = 15

    def rows(self, seed: int) -> tuple[Rows, dict[str, bool], dict[str, float]]:
        """The rows, every claim's truth, and every source's accuracy."""
        random = np.random.default_rng(seed)
        is_reliable = np.arange(self.sources) < 0.3 * self.sources
        accuracy = np.where(is_reliable, 0.9, random.uniform(*self.majority_accuracy, self.sources))
        truths = {f"c{claim}": bool(random.random() < 0.5) for claim in range(self.claims)}
        made = []
        for number, (claim, truth) in enumerate(truths.items()):
            lead = random.random()
            for source in random.choice(self.sources, self.voices, replace=False):
                luck = lead if self.bloc and not is_reliable[source] else random.random()
                affirms = truth == (luck < accuracy[source])
                made.append(
                    {
                        "claim_id": claim,
                        "source": f"s{source}",
                        "stance": "SUPPORTED" if affirms else "REFUTED",
                        "truth": truth if number < self.known else None,
                    }
                )
        return made, truths, {f"s{source}": float(rate) for source, rate in enumerate(accuracy)}


WORLDS = (
    World("the majority guess", (0.45, 0.55)),
    World("the majority are often wrong", (0.25, 0.45)),
    World("the majority lie", (0.1, 0.25)),
    World("the majority lie, 5 truths known", (0.1, 0.25), known=5),
    World("the majority are one bloc", (0.3, 0.3), bloc=True),
    World("the majority guess as one bloc", (0.5, 0.5), bloc=True),
)


def run_trust(given: Rows) -> Rows:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "assertions.jsonl")
        path.write_text("".join(json.dumps(row) + "\n" for row in given))
        return list(trust_file(path))


def beliefs_in(output: Rows) -> Beliefs:
    return {row["claim_id"]: row["belief"] for row in output if "belief" in row}


def tally(given: Rows) -> dict[str, tuple[int, int]]:
    """The votes for and against each claim. A vote for a rival is a vote against."""
    votes = Counter((row["claim_id"], row["stance"]) for row in given)
    on_object = Counter(row.get("object") for row in given)
    counts = {}
    for row in given:
        claim = row["claim_id"]
        rivals = on_object[row["object"]] - votes[claim, "SUPPORTED"] if "object" in row else 0
        counts[claim] = votes[claim, "SUPPORTED"], votes[claim, "REFUTED"] + rivals
    return counts


def vote(given: Rows) -> Beliefs:
    return {claim: (yes + 1) / (yes + no + 2) for claim, (yes, no) in tally(given).items()}


def folds(given: Rows, truths: Mapping[str, bool]) -> list[tuple[np.ndarray, np.ndarray]]:
    """Positions among the truths. Rival claims stay in one fold."""
    objects = {row["claim_id"]: row.get("object", row["claim_id"]) for row in given}
    splitter = GroupKFold(FOLDS, shuffle=True, random_state=0)
    return list(splitter.split(list(truths), groups=[objects[claim] for claim in truths]))


def calibrated_vote(given: Rows, truths: Mapping[str, bool]) -> Beliefs:
    """A logistic layer on the vote's log odds, cross-validated over every truth that is scored."""
    counts = tally(given)
    log_odds = [[np.log((counts[claim][0] + 1) / (counts[claim][1] + 1))] for claim in truths]
    beliefs = cross_val_predict(
        LogisticRegression(),
        np.array(log_odds),
        np.array(list(truths.values())),
        cv=folds(given, truths),
        method="predict_proba",
    )
    return dict(zip(truths, beliefs[:, 1].tolist(), strict=True))


def errors(given: Rows, beliefs: Beliefs, truths: Mapping[str, bool]) -> np.ndarray:
    """Each claim's squared error: for source trust, a calibrated vote, and a plain vote."""
    methods = (beliefs, calibrated_vote(given, truths), vote(given))
    return np.array([[(m[claim] - truth) ** 2 for m in methods] for claim, truth in truths.items()])


def truths_in(given: Rows) -> dict[str, bool]:
    return {row["claim_id"]: row["truth"] for row in given if row["truth"] is not None}


def hiding(given: Rows, is_hidden: Callable[[str], bool]) -> Rows:
    return [row | {"truth": None} if is_hidden(row["claim_id"]) else row for row in given]


def unaided(given: Rows) -> np.ndarray:
    """No truth is shown to the model, though the calibrated vote is fitted on nine in ten."""
    beliefs = beliefs_in(run_trust(hiding(given, lambda claim: True)))
    return errors(given, beliefs, truths_in(given))


def cross_validated(given: Rows) -> np.ndarray:
    """The model is shown the truths that the calibrated vote is fitted on."""
    truths = truths_in(given)
    beliefs: Beliefs = {}
    claims = np.array(list(truths))
    for _, fold in folds(given, truths):
        hidden = set(claims[fold].tolist())
        learned = beliefs_in(run_trust(hiding(given, hidden.__contains__)))
        beliefs |= {claim: learned[claim] for claim in hidden}
    return errors(given, beliefs, truths)


def seeded(world: World, seeds: range = SEEDS) -> tuple[np.ndarray, float]:
    """Each seed's mean errors, and the share of intervals that hold the source's real accuracy."""
    means, held = [], []
    for seed in seeds:
        given, truths, accuracy = world.rows(seed)
        output, known = run_trust(given), truths_in(given)
        unknown = {claim: truth for claim, truth in truths.items() if claim not in known}
        means.append(errors(given, beliefs_in(output), unknown).mean(axis=0))
        intervals = {row["source"]: row["interval"] for row in output if "source" in row}
        held += [low <= accuracy[source] <= high for source, (low, high) in intervals.items()]
    return np.array(means), float(np.mean(held))


def line(name: str, squared_errors: np.ndarray, coverage: str = "") -> str:
    lead = squared_errors[:, 1] - squared_errors[:, 0]
    low, high = bootstrap(len(lead), lambda sample: float(lead[sample].mean()))
    scores = " | ".join(f"{score:.3f}" for score in squared_errors.mean(axis=0))
    return f"| {name} | {scores} | {lead.mean():.3f} ({low:.3f} to {high:.3f}) | {coverage} |"


def table() -> Iterator[str]:
    yield "| Set | Source trust | Calibrated vote | Vote | Lead over calibrated vote | Coverage |"
    yield "|---|---|---|---|---|---|"
    books, emergent = (rows(name, "train") + rows(name, "dev") for name in ("books", "emergent"))
    for name, given in (("", books), (", no `text`", [row | {"text": None} for row in books])):
        yield line(f"`books`{name}, no truths known", unaided(given))
        yield line(f"`books`{name}, cross-validated", cross_validated(given))
    yield line("`emergent`, cross-validated", cross_validated(emergent))
    for world in WORLDS:
        means, coverage = seeded(world)
        yield line(f"Seeded: {world.name}", means, f"{coverage:.0%}")


def timings() -> Iterator[str]:
    yield "| Rows | CPU seconds |"
    yield "|---|---|"
    for claims in (1_250, 12_500, 125_000):
        given, _, _ = replace(WORLDS[1], claims=claims, sources=claims // 10).rows(seed=0)
        start = time.process_time()
        run_trust(given)
        yield f"| {len(given):,} | {time.process_time() - start:.1f} |"


if __name__ == "__main__":
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--timings", action="store_true", help="Time files of growing size.")
    for text in timings() if parser.parse_args().timings else table():
        print(text, flush=True)
