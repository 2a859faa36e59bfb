"""Assertions as arrays, so that each step of learning is one pass over them."""

from collections.abc import Hashable, Iterable, Mapping
from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import coo_array
from scipy.sparse.csgraph import connected_components

from evidence.trust.types import PRIOR_TRUST, Assertion, Link

Floats = NDArray[np.float64]
Ids = NDArray[np.intp]
Flags = NDArray[np.bool_]

# The prior odds that every one of several rival claims is false. A lone claim's are even.
_NONE_OF_THEM = 0.02


@dataclass(frozen=True)
class Table:
    claims: list[Hashable]
    sources: list[Hashable]
    # By assertion
    claim: Ids
    source: Ids
    prior: Floats  # Its source's.
    affirms: Flags
    indirect: Flags
    features: Floats  # Of its link, with a column of ones first.
    voice: Ids  # Its claim and origin.
    share: Floats  # Of that voice.
    stake: Ids  # Its source and group: what is held out when the group is judged.
    # By claim
    group: Ids
    truth: Floats  # 1, 0, or NaN where it is not known.
    is_given: Flags  # Its truth was stated, and does not merely follow from a rival's.
    # By group
    size: Ids
    part: Ids  # Groups that share sources, however distantly, are in one part.
    none_of_them: Floats  # The prior odds that no claim in it is true.


def tabulate(
    assertions: Iterable[Assertion],
    truths: Mapping[Hashable, bool],
    objects: Mapping[Hashable, Hashable | None],
    priors: Mapping[Hashable, float],
) -> Table:
    rows = _without_repeats(assertions)
    claims = list(dict.fromkeys([*objects, *(row.claim for row in rows)]))
    claim = _numbered([*claims, *(row.claim for row in rows)])[len(claims) :]
    source = _numbered(row.source for row in rows)
    group = _numbered(
        ("claim", id) if objects.get(id) is None else ("object", objects[id]) for id in claims
    )
    voice = _numbered(
        (row.claim, "source", row.source) if row.origin is None else (row.claim, row.origin)
        for row in rows
    )
    affirms = np.array([row.affirms for row in rows], dtype=bool)
    size = np.bincount(group)
    return Table(
        claims=claims,
        sources=list(dict.fromkeys(row.source for row in rows)),
        claim=claim,
        source=source,
        prior=np.array([priors.get(row.source, PRIOR_TRUST) for row in rows]),
        affirms=affirms,
        indirect=np.array([row.link is not None for row in rows], dtype=bool),
        features=np.array([_features(row.link) for row in rows]).reshape(-1, 4),
        voice=voice,
        share=shares(voice, affirms),
        stake=_numbered(zip(source.tolist(), group[claim].tolist(), strict=True)),
        group=group,
        truth=_with_rivals_false(np.array([truths.get(id, np.nan) for id in claims], float), group),
        is_given=np.array([id in truths for id in claims], dtype=bool),
        size=size,
        part=_parts(group[claim], source, len(size)),
        none_of_them=np.where(size == 1, 1.0, _NONE_OF_THEM),
    )


def total(ids: Ids, values: Floats | Flags, length: int = 0) -> Floats:
    """The sum of the values for each id."""
    return np.bincount(ids, values, minlength=length).astype(float, copy=False)


def without_truths(table: Table) -> Table:
    return replace(table, truth=np.full_like(table.truth, np.nan))


def shares(voice: Ids, affirms: Flags) -> Floats:
    """The assertions on one side of a voice divide its weight."""
    side = 2 * voice + affirms
    return 1 / np.bincount(side)[side]


def _parts(group: Ids, source: Ids, groups: int) -> Ids:
    nodes = groups + len(source)
    links = coo_array((np.ones(len(source)), (group, groups + source)), shape=(nodes, nodes))
    return connected_components(links)[1][:groups]


def _without_repeats(assertions: Iterable[Assertion]) -> list[Assertion]:
    """A source that says a thing twice has said it once. Its surest saying stands."""
    surest: dict[Hashable, Assertion] = {}
    for assertion in assertions:
        key = (assertion.claim, assertion.source, assertion.affirms)
        surest[key] = max(surest.get(key, assertion), assertion, key=_sureness)
    return list(surest.values())


def _sureness(assertion: Assertion) -> float:
    return assertion.link.entailment if assertion.link else np.inf


def _numbered(keys: Iterable[Hashable]) -> Ids:
    numbers: dict[Hashable, int] = {}
    return np.array([numbers.setdefault(key, len(numbers)) for key in keys], dtype=np.intp)


def _features(link: Link | None) -> tuple[float, ...]:
    if link is None:
        return 0, 0, 0, 0
    entailment = min(max(link.entailment, 0.01), 0.99)
    log_odds = float(np.log(entailment / (1 - entailment)))
    return 1, log_odds, link.text_similarity - 0.5, link.entity_similarity - 0.5


def _with_rivals_false(truth: Floats, group: Ids) -> Floats:
    has_a_truth = total(group, truth == 1)[group] > 0
    return np.where(np.isnan(truth) & has_a_truth, 0.0, truth)
