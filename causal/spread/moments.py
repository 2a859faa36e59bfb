"""The sums of squares from which any graph is scored, for the data and for resamples of it."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from causal.spread.background import numbered, past_means, periods, trends
from causal.spread.observations import Floats, Integers
from causal.spread.panel import Mask, Panel, bends, complete, standardised, varies
from causal.spread.regression import residualised

RESAMPLES = 20
FEWEST_ROWS = 30

_BLOCKS = 100
_FEWEST_BLOCKS = 20
_ROWS_PER_NODE = 8


class Node(NamedTuple):
    """A column, so many steps back."""

    name: str
    lag: int


@dataclass(frozen=True)
class Sums:
    """Over the rows that inform one column. The first sample is the data, the rest resamples."""

    products: Floats  # Samples by terms by terms.
    rows: Floats  # In each sample, less those spent on the background.


@dataclass(frozen=True)
class Moments:
    nodes: list[Node]  # A node's place here is the place of its term in the sums.
    terms: list[tuple[int, ...]]  # For each node as a cause: itself, and a bend.
    scales: Floats  # Each node's standard deviation.
    sums: dict[int, Sums]  # For each node that can be an effect.
    lasting: list[str]  # Actions that stay on once taken. Only their start is explained.

    def coefficients(self, effect: int, causes: Sequence[int]) -> Floats:
        """The linear coefficients in each sample, in the columns' own units."""
        products = self.sums[effect].products[:, causes]
        standard = np.linalg.solve(products[:, :, causes], products[:, :, [effect]])[..., 0]
        return standard * self.scales[effect] / self.scales[causes]

    def partial_correlations(self, effect: int, causes: Sequence[int]) -> Floats:
        nodes = [effect, *causes]
        precision = np.linalg.inv(self.sums[effect].products[0][np.ix_(nodes, nodes)])
        return -precision[0, 1:] / np.sqrt(precision[0, 0] * np.diag(precision)[1:])


def moments(panel: Panel, seed: int) -> Moments | None:
    """None where there are too few rows to learn from."""
    lags, rows = _depth(panel)
    if rows.sum() < FEWEST_ROWS or not panel.measures:
        return None
    nodes = [Node(name, lag) for lag in range(lags + 1) for name in panel.columns]
    rows = complete(rows, (panel.lagged(*node) for node in nodes))
    values = {node: each for node in nodes if varies(each := panel.lagged(*node)[rows])}
    if not values:
        return None
    table, terms = _terms(values, panel.actions)
    lasting = [name for name in panel.actions if lags and _stays_on(panel, name)]
    blocks = _blocks(panel.observations.claim[rows])
    weights = _resampled(int(blocks.max()) + 1, seed)

    sums, shared = {}, {}
    for place, node in enumerate(values):
        telling = ~np.isnan(values[node])
        if node.name in lasting:
            telling &= panel.lagged(node.name, 1)[rows] == 0
        if node.lag or telling.sum() < FEWEST_ROWS or not varies(values[node][telling]):
            continue
        # A desk acts on the size that it sees, and not on how unusual that is for the claim.
        levelled = [] if node.name in panel.actions else panel.measures
        key = telling.tobytes(), bool(levelled)
        if key not in shared:
            kept = rows.copy()
            kept[rows] = telling
            left, spent = _without_background(table[telling], panel, kept, levelled)
            shared[key] = _sums(left, spent, weights, blocks[telling])
        sums[place] = shared[key]
    scales = np.array([np.nanstd(each) for each in values.values()])
    return Moments(list(values), terms, scales, sums, lasting)


def _terms(values: dict[Node, Floats], actions: list[str]) -> tuple[Floats, list[tuple[int, ...]]]:
    """A column for each node, then one for each measure's bend, and which belong to which node."""
    columns = [standardised(each) for each in values.values()]
    terms = []
    for place, node in enumerate(values):
        bend = [] if node.name in actions else bends(columns[place], 1)
        terms.append((place, *range(len(columns), len(columns) + len(bend))))
        # Its straight part is taken out, so that the node's own term says which way it pulls.
        columns += [standardised(b - np.mean(b * columns[place]) * columns[place]) for b in bend]
    return np.column_stack(columns), terms


def _depth(panel: Panel) -> tuple[int, Mask]:
    """How many steps back the record lets one look, and the rows for which it does."""
    one = panel.follows(1)
    two = one & panel.follows(2)
    if two.sum() >= max(0.6 * one.sum(), 3 * _ROWS_PER_NODE * len(panel.columns), FEWEST_ROWS):
        return 2, two
    # Where hardly a row follows another, there is only what happens within a step.
    return (1, one) if one.sum() >= len(panel) / 10 else (0, np.ones(len(panel), dtype=bool))


def _stays_on(panel: Panel, action: str) -> bool:
    after_on = panel.columns[action][panel.lagged(action, 1) == 1]
    return len(after_on) > 0 and np.mean(after_on == 0) < 0.02


def _blocks(claim: Integers) -> Integers:
    """What is resampled: whole claims, or stretches of time where there are few claims."""
    claim = numbered(claim)
    if claim.max() + 1 >= _FEWEST_BLOCKS / 2:
        return claim % _BLOCKS
    return np.arange(len(claim)) * _FEWEST_BLOCKS // len(claim)


def _resampled(blocks: int, seed: int) -> Floats:
    counts = np.random.default_rng(seed).multinomial(blocks, np.full(blocks, 1 / blocks), RESAMPLES)
    return np.vstack([np.ones(blocks), counts])


def _without_background(
    table: Floats, panel: Panel, rows: Mask, levelled: list[str]
) -> tuple[Floats, int]:
    background = [*trends(panel, rows), *past_means(panel, rows, levelled)]
    controls = np.column_stack(background[: len(table) // _ROWS_PER_NODE])
    return residualised(table, controls, [periods(panel, rows)], np.ones(len(table)))


def _sums(table: Floats, spent: int, weights: Floats, blocks: Integers) -> Sums:
    parts = [table[blocks == block] for block in range(weights.shape[1])]
    products = np.tensordot(weights, np.array([part.T @ part for part in parts]), 1)
    # Keeps the sums invertible where one column copies another.
    products += 1e-7 * len(table) * np.eye(table.shape[1])
    return Sums(products, weights @ [len(part) for part in parts] * (1 - spent / len(table)))
