"""Every benchmark hands the product a CSV, and takes what the `spread` command would print."""

import csv
import gzip
import tempfile
from collections.abc import Iterable, Iterator, Mapping, Set
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from benchmarks.datasets import data_folder
from causal.spread.report import learn_file
from causal.spread.types import Effect, SpreadModel

Pairs = Set[tuple[str, str]]


def public_rows(name: str) -> list[dict[str, str]]:
    with gzip.open(data_folder() / f"{name}.csv.gz", "rt", encoding="utf-8") as file:
        return list(csv.DictReader(file))


@contextmanager
def as_file(rows: Iterable[Mapping[str, Any]]) -> Iterator[Path]:
    rows = iter(rows)
    first = next(rows)
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "observations.csv")
        with path.open("w", encoding="utf-8", newline="") as file:
            writer = csv.DictWriter(file, list(first))
            writer.writeheader()
            writer.writerow(first)
            writer.writerows(rows)
        yield path


def model_of(rows: Iterable[Mapping[str, Any]]) -> SpreadModel:
    with as_file(rows) as path:
        return learn_file(path)


def pairs(model: SpreadModel) -> Pairs:
    """The edges without their lags. That a column follows itself is too easy to count."""
    return {(edge.cause, edge.effect) for edge in model.edges if edge.cause != edge.effect}


def f1(found: Pairs, true: Pairs) -> float:
    return 2 * len(found & true) / (len(found) + len(true))


def worded(effect: Effect) -> str:
    return f"{effect.change:+.1%} ({effect.ci[0]:+.1%} to {effect.ci[1]:+.1%})"


def print_table(header: list[str], rows: Iterable[Iterable[object]]) -> None:
    print(f"\n| {' | '.join(header)} |\n|{'---|' * len(header)}")
    for row in rows:
        cells = (f"{cell:.3f}" if isinstance(cell, float) else str(cell) for cell in row)
        print(f"| {' | '.join(cells)} |", flush=True)
