"""The smallest set of passages that accounts for a verdict. No model runs here."""

from collections.abc import Collection
from dataclasses import replace
from itertools import combinations

from evidence.options import DEFAULTS, Options
from evidence.types import Assessment, Graph, Stance, Verdict
from evidence.verdict import SIDES, assess, side_probability

# Every set of up to this many passages, from this many of the weightiest, is tried.
_SEARCHED_SIZE = 3
_SEARCHED_PASSAGES = 10


def find_rationale(graph: Graph, options: Options = DEFAULTS) -> tuple[int, ...]:
    """The fewest passages that give the same verdict on their own, best first.

    No evidence at all gives NEI, so NEI's rationale is the passage on each side that came nearest
    to settling it, and is empty where none takes a side.
    """
    verdict = assess(graph, options).verdict
    ids = _by_weight(graph)
    if verdict is Verdict.NEI:
        sides = stances(graph)
        kept = [next((id for id in ids if sides[id] is side), None) for side in SIDES]
    else:
        kept = [*(_smallest(graph, ids, verdict, options) or _pruned(graph, ids, verdict, options))]
    return tuple(passage.id for passage in graph.findings.passages if passage.id in kept)


def stances(graph: Graph) -> dict[int, Stance]:
    """The stance of each passage that is not excluded, as analysts have left it."""
    own = (edge for edge in graph.findings.edges if len(edge.passage_ids) == 1)
    latest = {edge.passage_ids[0]: edge.stance for edge in own} | dict(graph.overrides)
    ids = (passage.id for passage in graph.findings.passages)
    return {id: stance for id in ids if (stance := latest[id]) is not None}


def excluding(graph: Graph, ids: Collection[int]) -> Graph:
    return replace(graph, overrides={**graph.overrides, **dict.fromkeys(ids)})


def keeping(graph: Graph, ids: Collection[int]) -> Graph:
    return excluding(graph, [p.id for p in graph.findings.passages if p.id not in ids])


def _by_weight(graph: Graph) -> list[int]:
    """The passages that count, by the surest edge that each is part of."""
    weights = dict.fromkeys(stances(graph), 0.0)
    for edge in graph.findings.edges:
        weight = max(side_probability(edge, side) for side in SIDES)
        for id in weights.keys() & edge.passage_ids:
            weights[id] = max(weights[id], weight)
    for id in weights.keys() & graph.overrides.keys():
        weights[id] = float(graph.overrides[id] in SIDES)
    return sorted(weights, key=lambda id: (-weights[id], id))


def _smallest(graph: Graph, ids: list[int], verdict: Verdict, options: Options) -> tuple[int, ...]:
    for size in range(1, _SEARCHED_SIZE + 1):
        enough: dict[tuple[int, ...], Assessment] = {}
        for kept in combinations(ids[:_SEARCHED_PASSAGES], size):
            assessment = assess(keeping(graph, kept), options)
            if assessment.verdict is verdict:
                enough[kept] = assessment
        if enough:
            return max(enough, key=lambda kept: enough[kept].probabilities[verdict])
    return ()


def _pruned(graph: Graph, ids: list[int], verdict: Verdict, options: Options) -> set[int]:
    """What is left once every passage that the verdict can spare has gone, lightest first."""
    kept = set(ids)
    for id in reversed(ids):
        if assess(keeping(graph, kept - {id}), options).verdict is verdict:
            kept.remove(id)
    return kept
