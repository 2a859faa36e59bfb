"""A CAU's priors, composed from its operators. Needs no parser and no torch."""

import math
from collections.abc import Mapping, Sequence
from functools import cache

from claims.analysis.fitted import weights
from claims.analysis.rulebook import Rule, load_rules
from claims.analysis.types import FORCES, Force, OperatorType, Priors

FLAT = 0.9  # The commitment of a bare statement. No wording amounts to certainty.

Step = tuple[Force, bool]  # A force, and whether it is itself negated.

_QUALIFYING = {*FORCES[OperatorType.MODALITY], *FORCES[OperatorType.QUANTIFIER], Force.IF}
# These are no statement that could be negated, so a negation passes through them.
_TRANSPARENT = {Force.AFFIX, Force.ALTHOUGH}


class ForceRule(Rule):
    id: Force
    factor: tuple[float, float]
    negated: tuple[float, float] = (-0.1, 0.1)
    voice: float = 1.0
    vague: float = 0.0


def compose_priors(operators: Sequence[tuple[Force, bool]]) -> Priors:
    """The priors under these (force, worded) operators, outermost first.

    An operator's share is the change in belief on adding it to those inside it, so the shares
    sum to the distance from a bare statement.
    """
    commitments = [_commitment(operators[start:]) for start in range(len(operators) + 1)]
    beliefs = [(1 + commitment) / 2 for commitment in commitments]
    rules = [force_rules()[force] for force in _applied(operators)]
    precision = math.prod(1 - rule.vague for rule in rules)
    return Priors(
        belief=round(beliefs[0], 4),
        uncertainty=round(1 - abs(commitments[0]) * precision, 4),
        attribution_weight=round(math.prod((rule.voice for rule in rules), start=1.0), 4),
        shares=tuple(round(beliefs[at] - beliefs[at + 1], 4) for at in range(len(operators))),
    )


def uncommitted(operators: int) -> Priors:
    """The priors of a question or request, which takes no side whatever its operators."""
    return Priors(belief=0.5, uncertainty=1.0, attribution_weight=1.0, shares=(0.0,) * operators)


def steps(operators: Sequence[tuple[Force, bool]]) -> list[Step]:
    """The factors to multiply. "Did not say" is one step: it withholds P, and does not deny it."""
    found: list[Step] = []
    for force in _applied(operators):
        if found and found[-1] == (Force.NOT, False) and force not in _TRANSPARENT:
            found[-1] = (force, True)
        elif found and found[-1] == (Force.SAYS, True) and force is Force.DENIES:
            found[-1] = (force, True)  # "Did not deny": one cue gave both operators.
        else:
            found.append((force, False))
    return found


@cache
def force_rules() -> Mapping[Force, ForceRule]:
    return {rule.id: rule for rule in load_rules(__package__, "forces", ForceRule)}


def _applied(operators: Sequence[tuple[Force, bool]]) -> list[Force]:
    """A worded negation or saying is part of what is stated. A worded hedge still weakens it."""
    # "Can" leaves open whether it happens, but "cannot" is as firm as a bare statement.
    hedges = _QUALIFYING - {Force.ABLE} if (Force.NOT, True) in operators else _QUALIFYING
    return [force for force, worded in operators if not worded or force in hedges]


def _commitment(operators: Sequence[tuple[Force, bool]]) -> float:
    factors = weights("priors")
    return FLAT * math.prod(
        factors[force].item(int(negated)) for force, negated in steps(operators)
    )
