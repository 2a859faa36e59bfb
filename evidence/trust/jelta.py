"""JELTA (Zhang, Ives and Roth, ACL 2019): beliefs and source trust, learned together by EM.

A source has two rates. H is how often its direct assertions are true, and R how often its passages
point to the truth. A passage points to one of its group's k claims, so the false-positive rate is
Q = (1 - R) / (k - 1) and the share of true claims is g = 1 / k. The paper's precision,
gR / (gR + (1 - g)Q), is then R itself, and that is what the KL term ties to H.
"""

from collections.abc import Hashable, Iterable, Mapping
from dataclasses import dataclass, replace
from typing import Any

import numpy as np
from scipy.special import betaincinv, expit, logit

from evidence.trust.beliefs import Votes, beliefs_from, calibrated, tempering
from evidence.trust.blocs import as_one_voice, in_a_bloc
from evidence.trust.table import Floats, Table, tabulate, total, without_truths
from evidence.trust.types import PRIOR_CLAIMS, PRIOR_TRUST, Assertion, Earned, Learned, Trust

VERSION = "jelta-1"

_KL_WEIGHT = 10.0  # The most claims' worth that H and R lend each other.
_LINK_PRIOR = np.array([0.0, 1.0, 0.0, 0.0])  # Until it is learned, phi is the entailment score.
_LINK_PRIOR_WEIGHT = 5.0
_MOST_STEPS = 200
_SETTLED = 1e-4
_DAMPING = 0.3
# No one known truth, however surprising, outweighs the prior that most sources are right.
_LEAST_CHANCE = 0.05
_MARGIN = 4.0  # In log probability, by which another fit must foretell the known truths better.


@dataclass(frozen=True)
class _Fit:
    # For each assertion, how far the others' word has shown it to be right, and to be wrong.
    right: Floats
    wrong: Floats
    link_weights: Floats


def learn(
    assertions: Iterable[Assertion],
    truths: Mapping[Any, bool],
    objects: Mapping[Hashable, Hashable | None] | None = None,
    wordings: Mapping[Hashable, str] | None = None,
    priors: Mapping[Any, float] | None = None,
) -> Learned:
    """Beliefs and trust, given the known truths.

    Claims with the same object compete, except as far as their wordings give the same answer.
    """
    table = tabulate(assertions, truths, objects or {}, priors or {})
    blank = _Fit(np.zeros(len(table.claim)), np.zeros(len(table.claim)), _LINK_PRIOR)
    fit = _em(table, blank)
    if (bloc := in_a_bloc(table, fit.right, fit.wrong)).any():
        table = as_one_voice(table, bloc)
        fit = _em(table, blank)
    if not np.isnan(table.truth).all():
        mirror = _em(table, _mirrored(table, fit))
        fit = _likelier(table, _likelier(table, fit, mirror), _from_truths_alone(table, fit))
    beliefs = calibrated(table, _votes(table, fit), wordings or {})
    right, wrong = _held_out(table, fit.right), _held_out(table, fit.wrong)
    pairs = zip(table.claim, table.source, _mean(table, right, wrong).tolist(), strict=True)
    return Learned(
        beliefs=dict(zip(table.claims, beliefs.tolist(), strict=True)),
        sources=dict(zip(table.sources, _trusts(table, fit), strict=True)),
        held_out={(table.claims[c], table.sources[s]): trust for c, s, trust in pairs},
        earned=_earned(table, fit),
    )


def describe(
    right: float = 0, wrong: float = 0, claims: int = 0, prior: float = PRIOR_TRUST
) -> Trust:
    """The beta posterior of a source with this record."""
    shape = right + PRIOR_CLAIMS * prior, wrong + PRIOR_CLAIMS * (1 - prior)
    low, high = betaincinv(*shape, [0.025, 0.975]).tolist()
    return Trust(shape[0] / sum(shape), (low, high), claims)


def _trusts(table: Table, fit: _Fit) -> Iterable[Trust]:
    right, wrong = total(table.source, fit.right), total(table.source, fit.wrong)
    claims = np.bincount(table.source)
    priors = table.prior[np.unique(table.source, return_index=True)[1]]
    return map(describe, right.tolist(), wrong.tolist(), claims.tolist(), priors.tolist())


def _earned(table: Table, fit: _Fit) -> dict[tuple[Any, Any], Earned]:
    earned: dict[tuple[Any, Any], Earned] = {}
    columns = (table.claim, table.source, table.affirms, fit.right, fit.wrong)
    for claim, source, affirms, right, wrong in zip(*(c.tolist() for c in columns), strict=True):
        pair = table.claims[claim], table.sources[source]
        if other := earned.get(pair):
            affirms, right, wrong = None, right + other.right, wrong + other.wrong
        earned[pair] = Earned(affirms, right, wrong)
    return earned


def _em(table: Table, fit: _Fit) -> _Fit:
    for _ in range(_MOST_STEPS):
        new = _step(table, fit)
        moved = np.abs(np.concatenate([new.right - fit.right, new.wrong - fit.wrong]))
        fit = replace(
            new,
            right=new.right + _DAMPING * (fit.right - new.right),
            wrong=new.wrong + _DAMPING * (fit.wrong - new.wrong),
        )
        if moved.max(initial=0) < _SETTLED:
            break
    return fit


def _step(table: Table, fit: _Fit) -> _Fit:
    votes = _votes(table, fit)
    chance = votes.chance
    # Only what other voices say counts, or a source could earn trust by asserting things alone.
    shown = expit(logit(chance) + np.where(table.affirms, 1, -1) * _others_word(table, votes))
    right = np.maximum(shown - chance, 0) / (1 - chance)
    wrong = np.maximum(chance - shown, 0) / chance
    # A misread passage says nothing of its source, so each outcome counts as far as its link held.
    phi = _phi(table, fit)
    misread = (1 - phi) / 2
    held_right, held_wrong = right * (1 - misread / chance), wrong * (1 - misread / (1 - chance))
    link_weights = _link_step(table, fit.link_weights, held_right + held_wrong, right + wrong)
    return _Fit(held_right, held_wrong, link_weights)


def _link_step(table: Table, weights: Floats, held: Floats, tested: Floats) -> Floats:
    """One step of logistic regression. It uses the curvature's upper bound, so never overshoots."""
    features, held, tested = (column[table.indirect] for column in (table.features, held, tested))
    slope = features.T @ (held - tested * expit(features @ weights))
    slope -= _LINK_PRIOR_WEIGHT * (weights - _LINK_PRIOR)
    curvature = (features.T * tested / 4) @ features + _LINK_PRIOR_WEIGHT * np.eye(len(weights))
    return weights + np.linalg.solve(curvature, slope)


def _votes(table: Table, fit: _Fit) -> Votes:
    """A link holds with probability phi. One that fails points anywhere."""
    phi = _phi(table, fit)
    chance = phi * _rates(table, fit) + (1 - phi) / 2
    rivals = np.maximum(table.size[table.group[table.claim]] - 1, 1)
    weight = np.where(table.affirms, logit(chance) + phi * np.log(rivals), -logit(chance))
    weight *= table.share
    return Votes(chance, weight * tempering(table, Votes(chance, weight)))


def _phi(table: Table, fit: _Fit) -> Floats:
    return np.where(table.indirect, expit(table.features @ fit.link_weights), 1.0)


def _rates(table: Table, fit: _Fit) -> Floats:
    """H for a direct assertion and R for an indirect one, learned from other groups alone.

    The KL term's effect is that each rate borrows from the other's record, up to a limit.
    """
    rows = table.indirect
    if not rows.any():
        return _mean(table, _held_out(table, fit.right), _held_out(table, fit.wrong))
    direct = np.array([_held_out(table, count * ~rows) for count in (fit.right, fit.wrong)])
    indirect = np.array([_held_out(table, count * rows) for count in (fit.right, fit.wrong)])
    own, other = np.where(rows, indirect, direct), np.where(rows, direct, indirect)
    return _mean(table, *(own + other * _KL_WEIGHT / (_KL_WEIGHT + other.sum(axis=0))))


def _held_out(table: Table, counts: Floats) -> Floats:
    return total(table.source, counts)[table.source] - total(table.stake, counts)[table.stake]


def _mean(table: Table, right: Floats, wrong: Floats) -> Floats:
    return (right + PRIOR_CLAIMS * table.prior) / (right + wrong + PRIOR_CLAIMS)


def _others_word(table: Table, votes: Votes) -> Floats:
    """The log odds that other voices, or a known truth, add to each assertion's claim."""
    group = table.group[table.claim]
    belief = beliefs_from(table, total(table.claim, votes.weight, len(table.claims)))
    alone = total(table.voice, votes.weight)[table.voice]
    alone -= np.log(table.size[group] - 1 + table.none_of_them[group])
    return logit(belief)[table.claim] - alone


def _mirrored(table: Table, fit: _Fit) -> _Fit:
    """Agreement fits as well if the majority is always wrong. Only known truths can tell."""
    is_open = np.isnan(table.truth)[table.claim]
    right, wrong = np.where(is_open, [fit.wrong, fit.right], [fit.right, fit.wrong])
    return replace(fit, right=right, wrong=wrong)


def _from_truths_alone(table: Table, fit: _Fit) -> _Fit:
    """Agreement means nothing where a bloc of sources speaks with one voice."""
    is_known = ~np.isnan(table.truth)[table.claim]
    return replace(fit, right=fit.right * is_known, wrong=fit.wrong * is_known)


def _likelier(table: Table, fit: _Fit, other: _Fit) -> _Fit:
    """The fit that foretells the known truths, chosen for each set of sources that share claims."""
    part = table.part[table.group]
    gain = total(part, _foretold(table, other) - _foretold(table, fit))
    is_better = gain[part[table.claim]] > _MARGIN
    right, wrong = np.where(is_better, [other.right, other.wrong], [fit.right, fit.wrong])
    return _Fit(right, wrong, (other if is_better.any() else fit).link_weights)


def _foretold(table: Table, fit: _Fit) -> Floats:
    """For each known claim, the log probability that the sources' word gave its truth."""
    scores = total(table.claim, _votes(table, fit).weight, len(table.claims))
    belief = beliefs_from(without_truths(table), scores)
    chance = np.maximum(1 - np.abs(table.truth - belief), _LEAST_CHANCE)
    return np.nan_to_num(np.log(chance)) / table.size[table.group]
