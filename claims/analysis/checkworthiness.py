"""How much a proposition deserves a fact-checker's time."""

from collections.abc import Sequence

from claims.analysis.types import Analysis


def score_analyses(analyses: Sequence[Analysis]) -> list[Analysis]:
    return list(analyses)
