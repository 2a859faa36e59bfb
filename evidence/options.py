"""Switches for evaluation. The defaults are the product."""

from dataclasses import dataclass
from enum import StrEnum


class Reasoner(StrEnum):
    """What scores the edge of several passages read together."""

    ENSEMBLE = "ensemble"  # The mean of the other four.
    GEAR_ATTENTION = "gear_attention"
    GEAR_MEAN = "gear_mean"
    GEAR_MAX = "gear_max"
    KGAT = "kgat"


@dataclass(frozen=True)
class Options:
    structure: bool = True  # Off: a claim is not split, and an operator covers its whole sentence.
    operators: bool = True  # Off: whatever a passage mentions, it asserts.
    comparisons: bool = True  # Off: numbers, dates and names are left to the inference model.
    source_prior: bool = True  # Off: every source and speaker is trusted alike.
    uncertainty_head: bool = True  # Off: the probabilities are the edges' own, uncalibrated.
    graph: bool = True  # Off: no second hop, joint edges or origins.
    epistemic_state: bool = True  # Off: the most confident edge decides, so nothing is DISPUTED.
    rationale: bool = True  # Off: evidence stays in the order of retrieval.
    reasoner: Reasoner = Reasoner.ENSEMBLE


DEFAULTS = Options()

ABLATIONS = {
    "no structure": Options(structure=False),
    "no operators": Options(operators=False),
    "no comparisons": Options(comparisons=False),
    "no source prior": Options(source_prior=False),
    "no uncertainty head": Options(uncertainty_head=False),
    "no graph": Options(graph=False),
    "no epistemic state": Options(epistemic_state=False),
    "no rationale": Options(rationale=False),
}
