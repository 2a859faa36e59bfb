"""From weighted assertions to a belief in each claim."""

from collections.abc import Hashable, Mapping
from dataclasses import dataclass

import numpy as np
from scipy.optimize import minimize
from scipy.special import expit, logit

from evidence.trust.table import Flags, Floats, Table, total, without_truths
from evidence.trust.wordings import with_rewordings

_SUREST = 1e-9
# Pairs of assertions assumed to err independently, so that a small file is not judged a herd.
_INDEPENDENT_PAIRS = 50.0


@dataclass(frozen=True)
class Votes:
    chance: Floats  # That each assertion is true, from its source's record on other claims.
    weight: Floats  # The log odds that it adds to its claim.


def beliefs_from(table: Table, scores: Floats) -> Floats:
    """Each group has one truth, which may be that none of its claims holds."""
    is_open = np.isnan(table.truth)
    scores = np.where(is_open, scores, -np.inf)
    top = np.log(table.none_of_them)
    np.maximum.at(top, table.group, scores)
    odds = np.exp(scores - top[table.group])
    whole = total(table.group, odds) + np.exp(np.log(table.none_of_them) - top)
    return np.where(is_open, np.clip(odds / whole[table.group], _SUREST, 1 - _SUREST), table.truth)


def tempering(table: Table, votes: Votes) -> Floats:
    """How much of its weight each assertion keeps, given that sources tend to err together.

    With errors correlated by rho, n voices are worth n / (1 + rho (n - 1)) independent ones.
    """
    group = table.group[table.claim]
    voices = total(group, table.share)[group]
    return 1 / (1 + _correlation(table, votes) * np.maximum(voices - 1, 0))


def calibrated(table: Table, votes: Votes, wordings: Mapping[Hashable, str]) -> Floats:
    """The beliefs, corrected by how the known claims turned out."""
    affirmed, denied = (
        total(table.claim, votes.weight * side, len(table.claims))
        for side in (table.affirms, ~table.affirms)
    )
    is_lone = table.size[table.group] == 1
    # The base rate is learned, and so is the worth of a denial against that of a repetition.
    lone = _refitted(table, is_lone, [affirmed, denied], prior=[1, 1])
    scores = np.where(is_lone, lone, affirmed + denied)
    beliefs = with_rewordings(table, beliefs_from(table, scores), wordings)
    known_true = total(table.group, table.truth == 1)[table.group]
    if (known_true > 1).any():
        # These rivals do not exclude one another after all, so their beliefs need not add up to 1.
        blind = with_rewordings(table, beliefs_from(without_truths(table), scores), wordings)
        features = [logit(blind.clip(_SUREST, 1 - _SUREST)), -np.log(table.size[table.group])]
        freed = expit(_refitted(table, ~is_lone, features, prior=[1, 0]))
        beliefs = np.where(is_lone | (known_true > 0), beliefs, freed)
    return np.where(table.is_given, table.truth, beliefs)


def _refitted(table: Table, claims: Flags, columns: list[Floats], prior: list[float]) -> Floats:
    """Log odds, fitted to the known ones of these claims. The prior is the model as it stands."""
    features = np.column_stack([np.ones(len(claims)), *columns])
    known = claims & ~np.isnan(table.truth)
    examples, truths, start = features[known], table.truth[known], np.array([0.0, *prior])

    def loss_and_slope(weights: Floats) -> tuple[float, Floats]:
        scores, moved = examples @ weights, weights - start
        loss = (np.logaddexp(0, scores) - truths * scores).sum() + moved @ moved / 2
        return loss, examples.T @ (expit(scores) - truths) + moved

    # Only the bias may be negative, so that a vote for a claim never counts against it.
    bounds = [(None, None), *[(0, None)] * len(columns)]
    return features @ minimize(loss_and_slope, start, jac=True, bounds=bounds).x


def _correlation(table: Table, votes: Votes) -> float:
    """How far two voices on a question are right or wrong together, beyond what trust predicts."""
    claims, groups, group = len(table.claims), len(table.size), table.group[table.claim]
    belief = beliefs_from(table, total(table.claim, votes.weight, claims))
    # Each assertion's surprise, if its claim is false and if it is true.
    if_false, if_true = (
        table.share * ((table.affirms == holds) - votes.chance) for holds in (False, True)
    )
    base, shift = total(group, if_false, groups), total(table.claim, if_true - if_false, claims)
    squared_sum = (base**2).sum() + (belief * shift * (2 * base[table.group] + shift)).sum()
    own_belief = total(table.voice, table.share * belief[table.claim]) / total(
        table.voice, table.share
    )
    own = own_belief * total(table.voice, if_true) ** 2
    own += (1 - own_belief) * total(table.voice, if_false) ** 2
    spread = table.share * np.sqrt(votes.chance * (1 - votes.chance))
    pairs = (total(group, spread) ** 2).sum() - (total(table.voice, spread) ** 2).sum()
    return float(np.clip((squared_sum - own.sum()) / (pairs + _INDEPENDENT_PAIRS), 0, 1))
