import pytest

from evidence.rationale import stances
from evidence.types import Assessment, Stance, State, Verdict

VERDICTS = {
    (True, True): Verdict.DISPUTED,
    (True, False): Verdict.SUPPORTED,
    (False, True): Verdict.REFUTED,
    (False, False): Verdict.NEI,
}


def by_surest_edge(graph, options=None):
    """A side holds if any edge on it is at least 80% sure."""
    sure = {(stance, 1.0) for id, stance in stances(graph).items() if id in graph.overrides} | {
        (edge.stance, edge.confidence)
        for edge in graph.findings.edges
        if edge.confidence >= 0.8 and graph.overrides.keys().isdisjoint(edge.passage_ids)
    }
    sides = dict(sorted(sure))
    verdict = VERDICTS[Stance.SUPPORT in sides, Stance.CONTRADICT in sides]
    probability = sides.get(Stance.SUPPORT) or sides.get(Stance.CONTRADICT, 0.9)
    return Assessment(verdict, {verdict: probability}, State(0.5, 0.5, 0, 0, 0), "test")


@pytest.fixture
def plain_verdict(monkeypatch):
    """A verdict that can be worked out by eye, so that a refit changes no example."""
    for module in ("evidence.rationale", "evidence.explanation.changes"):
        monkeypatch.setattr(f"{module}.assess", by_surest_edge)
