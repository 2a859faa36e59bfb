"""Edges against graphs that experts drew, beside the strongest correlations."""

from itertools import combinations
from typing import Any

import numpy as np

from benchmarks.datasets import data_folder
from benchmarks.spread.files import Pairs, f1, model_of, pairs, print_table, public_rows
from claims.readers.lines import read_rows

_CORRELATED = 0.3


def report() -> None:
    systems = read_rows(data_folder() / "known-graphs" / "graphs.jsonl")
    header = ["System", "Edge F1", "Correlation", "Edge F1, undirected", "Correlation, undirected"]
    print_table(header, (_scores(system.fields) for system in systems))


def _scores(system: dict[str, Any]) -> list[object]:
    rows = public_rows(f"known-graphs/{system['id']}")
    # Where there is no time, each row is a claim seen once.
    observations = (
        {"claim": 0 if system["time_series"] else number, "time": row.get("time", 0)}
        | {name: row[name] for name in system["nodes"]}
        for number, row in enumerate(rows)
    )
    true = {(cause, effect) for cause, effect in system["edges"]}
    found = [pairs(model_of(observations)), _correlated(rows, system["nodes"])]
    undirected = [f1(_undirected(each), _undirected(true)) for each in found]
    return [system["id"], *(f1(each, true) for each in found), *undirected]


def _correlated(rows: list[dict[str, str]], names: list[str]) -> Pairs:
    """Each correlated pair, pointing from the one that better foretells the other."""
    series = {name: np.array([row[name] for row in rows], dtype=float) for name in names}

    def leads(first: str, second: str) -> float:
        return float(abs(np.corrcoef(series[first][:-1], series[second][1:])[0, 1]))

    return {
        (a, b) if leads(a, b) >= leads(b, a) else (b, a)
        for a, b in combinations(names, 2)
        if abs(np.corrcoef(series[a], series[b])[0, 1]) >= _CORRELATED
    }


def _undirected(edges: Pairs) -> Pairs:
    return {(min(edge), max(edge)) for edge in edges}
