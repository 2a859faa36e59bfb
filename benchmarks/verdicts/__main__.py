"""Prints the tables of docs/verdicts.md: `python -m benchmarks.verdicts --help`."""

import argparse
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial

from benchmarks.verdicts.baselines import Baselines
from benchmarks.verdicts.sets import (
    DESK,
    ENGLISH,
    KOREAN,
    Row,
    batches,
    gold_of,
    labelled_claims,
    library,
)
from benchmarks.verdicts.variants import predict
from evidence.evaluation.metrics import measure, score
from evidence.evaluation.runs import PRODUCT, VARIANTS
from evidence.evaluation.types import Case, Prediction
from evidence.options import DEFAULTS

System = Callable[[Sequence[Row]], Mapping[str, list[Prediction]]]
Results = dict[str, dict[str, list[Case]]]  # By system, then by set.

_SETS = (*ENGLISH, KOREAN, "averitec", DESK)
_VERDICTS = ("accuracy", "macro_f1", "fever_score", "recall@5", "ece", "brier", "opposite")
_DETAILS = (
    *("sure_share", "sure_accuracy", "mrr", "stance_accuracy", "edge_f1"),
    *("rationale_sufficiency", "rationale_necessity", "rationale_size", "rationale_overlap"),
)
_POOLED = ("accuracy", "fever_score", "recall@5", "ece", "brier", "opposite")


def main() -> None:
    parser = argparse.ArgumentParser(description="Measures verdicts on the `dev` claims.")
    parser.add_argument("--sets", nargs="+", choices=_SETS, default=_SETS)
    parser.add_argument("--claims", type=int, default=300, help="The first so many of each set.")
    parser.add_argument("--baselines", action="store_true", help="Also run the stock pipelines.")
    parser.add_argument("--ablations", action="store_true", help="Also run every variant.")
    given = parser.parse_args()
    product = partial(predict, variants={PRODUCT: DEFAULTS} | (VARIANTS if given.ablations else {}))
    stock: list[System] = [Baselines().predict] if given.baselines else []
    results: Results = defaultdict(partial(defaultdict, list))
    for name in given.sets:
        _run(name, given.claims, [product, *(stock if name in ENGLISH else [])], results)
    _print_product(results[PRODUCT])
    if len(results) > 1:
        _print_comparison(results, given.sets)


def _run(name: str, count: int, systems: Sequence[System], results: Results) -> None:
    with library(name, "dev"):
        for rows in batches(labelled_claims(name, "dev", count), name):
            for system in systems:
                for variant, predictions in system(rows).items():
                    results[variant][name] += zip(map(gold_of, rows), predictions, strict=True)


def _print_product(sets: Mapping[str, list[Case]]) -> None:
    sets = {**sets, **({"pooled": _pooled(sets)} if _pooled(sets) else {})}
    verdicts, details = [], []
    for name, cases in sets.items():
        scores = score(cases)
        values = {metric: one.value for metric, one in scores.items()}
        interval = "{:.2f} to {:.2f}".format(*scores["accuracy"].interval)
        verdicts.append([name, str(len(cases)), interval, *_cells(values, _VERDICTS)])
        details.append([name, *_cells(values, _DETAILS)])
    _print_table(["set", "claims", "accuracy's interval", *_VERDICTS], verdicts)
    _print_table(["set", *_DETAILS], details)


def _print_comparison(results: Results, names: Sequence[str]) -> None:
    """Accuracy on each set, and then scores over the four English sets together."""
    rows = []
    for system, sets in results.items():
        accuracies = {name: measure(cases)["accuracy"] for name, cases in sets.items()}
        rows.append([system, *_cells(accuracies, names), *_cells(measure(_pooled(sets)), _POOLED)])
    _print_table(["system", *names, *_POOLED], rows)


def _pooled(sets: Mapping[str, list[Case]]) -> list[Case]:
    return [case for name in ENGLISH for case in sets.get(name, [])]


def _cells(values: Mapping[str, float], names: Iterable[str]) -> list[str]:
    return [f"{values[name]:.3f}" if name in values else "" for name in names]


def _print_table(heading: Sequence[str], rows: Iterable[Sequence[str]]) -> None:
    for cells in (heading, ["---"] * len(heading), *rows):
        print(f"| {' | '.join(cells)} |")
    print()


if __name__ == "__main__":
    main()
