"""The search for the best graph, by pgmpy. Importing this loads pandas and may load torch."""

from collections.abc import Collection, Sequence
from math import inf

import numpy as np
import pandas as pd
from pgmpy.base import DAG
from pgmpy.causal_discovery import ExpertKnowledge, HillClimbSearch
from pgmpy.structure_score import BaseStructureScore

from causal.spread.moments import Moments

# Nodes go by number, since pgmpy breaks ties in the order of a set, and names hash at random.
Arc = tuple[int, int]

# Costs are in log odds against an edge.
_EDGE_COST = 1.5
_DISTANT_COST = 1.0  # More for an edge that skips a step,
_AGAINST_ORDER = 1.0  # and for one that runs against the usual order within a step.
_SLIGHTEST = 0.045  # A partial correlation below this is more often misfit than cause.
# The prior variance of a cause's straight part and of its bend, for that of the effect's noise.
_PRIOR_VARIANCES = (0.25, 0.01)


class _Score(BaseStructureScore):
    """The Gaussian marginal likelihood, read off the sums of squares of one sample."""

    def __init__(self, moments: Moments, sample: int, order: Sequence[int]) -> None:
        self.moments = moments
        self.sample = sample
        self.order = order
        self._known: dict[tuple[int, tuple[int, ...]], float] = {}

    def local_score(self, variable: int, parents: tuple[int, ...]) -> float:
        key = variable, parents
        if key not in self._known:
            self._known[key] = self._local_score(variable, parents)
        return self._known[key]

    def _local_score(self, variable: int, parents: tuple[int, ...]) -> float:
        if variable not in self.moments.sums:
            return -inf if parents else 0.0
        sums = self.moments.sums[variable]
        terms = [*(term for parent in parents for term in self.moments.terms[parent]), variable]
        products = sums.products[self.sample].take(terms, 0).take(terms, 1)
        prior = [v for p in parents for v in _PRIOR_VARIANCES[: len(self.moments.terms[p])]]
        scale = np.sqrt([*prior, 1 / products[-1, -1]])
        scaled = products * np.outer(scale, scale) + np.diag([1.0] * len(prior) + [0.0])
        *spent, left = np.log(np.linalg.cholesky(scaled).diagonal()).tolist()
        costs = sum(self._cost(parent, variable) for parent in parents)
        return float(-sums.rows[self.sample] * left - sum(spent) - costs)

    def _cost(self, cause: int, effect: int) -> float:
        cost = _EDGE_COST + self.moments.sums[effect].rows[0] * _SLIGHTEST**2 / 2
        if cause in self.order[self.order.index(effect) :]:
            return float(cost + _AGAINST_ORDER)
        return float(cost + _DISTANT_COST * (self.moments.nodes[cause].lag > 1))


class Search:
    """`measures` are this step's, in their usual order: after the past, and before actions."""

    def __init__(
        self, moments: Moments, measures: list[int], actions: list[int], forbidden: Collection[Arc]
    ) -> None:
        self.moments = moments
        self.measures = measures
        self.actions = actions
        nodes = range(len(moments.nodes))
        self.past = [node for node in nodes if node not in moments.sums]
        self.forbidden = {
            *forbidden,
            *((cause, effect) for cause in nodes for effect in self.past),
            *((cause, effect) for cause in actions for effect in actions),
        }
        # pgmpy takes the variables from a frame. The score never reads it.
        self._frame = pd.DataFrame(np.zeros((2, len(nodes))))

    def best(self) -> set[Arc]:
        """Hill climbing sticks on an edge that it first drew backwards, so it starts both ways."""
        score = self._score(0)
        ends = []
        for order in (self.measures, self.measures[::-1]):
            ordered = self._climb(score, (), (), [[measure] for measure in order])
            ends.append(self._climb(score, ordered.edges, (), [self.measures]))
        return set(max(ends, key=score.score).edges)

    def improved(self, start: Collection[Arc], sample: int, required: Collection[Arc]) -> set[Arc]:
        return set(self._climb(self._score(sample), start, required, [self.measures]).edges)

    def _score(self, sample: int) -> _Score:
        return _Score(self.moments, sample, [*self.measures, *self.actions])

    def _climb(
        self, score: _Score, start: Collection[Arc], required: Collection[Arc], now: list[list[int]]
    ) -> DAG:
        graph = DAG()
        graph.add_nodes_from(range(len(self.moments.nodes)))
        graph.add_edges_from(sorted(start))
        knowledge = ExpertKnowledge(
            forbidden_edges=self.forbidden - set(required),
            required_edges=required,
            temporal_order=[self.past, *now, self.actions],
        )
        search = HillClimbSearch(
            score,
            graph,
            tabu_length=0,
            expert_knowledge=knowledge,
            return_type="dag",
            show_progress=False,
        )
        return search.fit(self._frame).causal_graph_
