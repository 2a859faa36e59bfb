"""From a claim's edges to its verdict and epistemic state. No model runs here.

Each side's strength only ever grows with the edges on that side, and belief grows with support and
falls with contradiction. That is what makes an analyst's edit move the verdict the way they meant.
"""

import math
from collections import defaultdict
from collections.abc import Hashable, Iterable, Mapping
from dataclasses import dataclass
from itertools import permutations

from claims.analysis.types import Language
from evidence.fitted import weights, weights_version
from evidence.options import DEFAULTS, Options
from evidence.trust import PRIOR_TRUST
from evidence.types import Assessment, Edge, Graph, NoteKind, Passage, Stance, State, Verdict

SIDES = (Stance.SUPPORT, Stance.CONTRADICT)
# No edge is surer than this, and an analyst's stance is exactly as sure.
SUREST = 0.99
_NEXT_VOICE = 0.5  # What each further voice adds, against the one before it.
_SAME_OWNER = 0.25  # The same, among the origins of one source or owner.
_FAINT = 0.2  # A strength that hardly counts.
_LEANING = 0.2  # The least probability at which a passage has anything to say for a side.
_JUST_AHEAD = 1.01
_SIDE_OF = {Verdict.SUPPORTED: Stance.SUPPORT, Verdict.REFUTED: Stance.CONTRADICT}


@dataclass(frozen=True)
class Weights:
    """All but the biases are positive."""

    support: float
    support_bias: float
    contradict: float
    contradict_bias: float
    conflict: float
    own_conflict: float
    joint_conflict: float
    conflict_bias: float


@dataclass(frozen=True)
class Strengths:
    support: float
    contradict: float
    conflict: float  # The weaker side of the strongest disagreement between two owners.
    own_conflict: float  # The same between any two origins, which may have one owner.
    joint_conflict: float  # How likely it is that passages read together disagree.


@dataclass(frozen=True)
class _Origin:
    owner: Hashable
    trust: float
    sides: dict[Stance, float]  # The probability of its surest passage on each side.


def assess(graph: Graph, options: Options = DEFAULTS) -> Assessment:
    version = weights_version("verdict")
    origins = _origins(graph, options) if graph.claim.language is not Language.OTHER else {}
    if not origins:
        nothing = {verdict: float(verdict is Verdict.NEI) for verdict in Verdict}
        # With no reading of the claim, there are no grounds to be sure even of NEI.
        unread = {verdict: 0.4 if verdict is Verdict.NEI else 0.2 for verdict in Verdict}
        probabilities = unread if graph.claim.language is Language.OTHER else nothing
        return Assessment(Verdict.NEI, probabilities, State(0.5, 1.0, 0.0, 0.0, 0.0), version)
    found = _strengths(graph, origins, options)
    belief, probabilities = conclude(found, _weights())
    if not (options.uncertainty_head and options.epistemic_state):
        probabilities = _uncalibrated(graph, origins, found, options)
    elif _is_a_guess(graph, origins, probabilities):
        probabilities = _abstaining(probabilities)
    verdict = max(probabilities, key=probabilities.__getitem__)
    state = _state(list(origins.values()), found, belief, probabilities)
    return Assessment(verdict, probabilities, state, version)


def strengths(graph: Graph) -> Strengths:
    return _strengths(graph, _origins(graph, DEFAULTS), DEFAULTS)


def conclude(found: Strengths, fitted: Weights) -> tuple[float, dict[Verdict, float]]:
    """Belief, and the probability of each verdict."""
    support, contradict = _scaled(found.support), _scaled(found.contradict)
    log_odds = {
        Verdict.SUPPORTED: fitted.support_bias + fitted.support * support,
        Verdict.REFUTED: fitted.contradict_bias + fitted.contradict * contradict,
        Verdict.NEI: 0.0,
    }
    odds = {verdict: math.exp(value) for verdict, value in log_odds.items()}
    total = sum(odds.values())
    belief = 0.5 + (odds[Verdict.SUPPORTED] - odds[Verdict.REFUTED]) / (2 * total)
    disputed = _logistic(
        fitted.conflict_bias
        + fitted.conflict * _scaled(found.conflict)
        + fitted.own_conflict * _scaled(found.own_conflict)
        + fitted.joint_conflict * math.sqrt(found.joint_conflict)
    )
    shares = {verdict: (1 - disputed) * value / total for verdict, value in odds.items()}
    return belief, {**shares, Verdict.DISPUTED: disputed}


def side_probability(edge: Edge, side: Stance) -> float:
    return min(edge.scores.get(side, edge.confidence if edge.stance is side else 0.0), SUREST)


def _is_a_guess(
    graph: Graph, origins: Mapping[int, _Origin], probabilities: Mapping[Verdict, float]
) -> bool:
    """Whether the likeliest verdict is under even odds, with no passage or chain to show for it."""
    verdict = max(probabilities, key=probabilities.__getitem__)
    if verdict not in _SIDE_OF or probabilities[verdict] >= 0.5:
        return False
    side = _SIDE_OF[verdict]
    return all(origin.sides[side] < _LEANING for origin in origins.values()) and not any(
        edge.stance is side and any(note.kind == NoteKind.BRIDGE for note in edge.notes)
        for edge in _joint_edges(graph, origins)
    )


def _abstaining(probabilities: Mapping[Verdict, float]) -> dict[Verdict, float]:
    """NEI goes just ahead and no further, since the lean is still worth knowing."""
    odds = {**probabilities, Verdict.NEI: _JUST_AHEAD * max(probabilities.values())}
    total = sum(odds.values())
    return {verdict: value / total for verdict, value in odds.items()}


def _scaled(strength: float) -> float:
    """Zero for no evidence, and from there nearly linear in the log-odds of one edge."""
    return math.log1p(strength / _FAINT)


def _logistic(log_odds: float) -> float:
    return (1 + math.tanh(log_odds / 2)) / 2


def _weights() -> Weights:
    return Weights(*weights("verdict")["verdict"].tolist())


def _origins(graph: Graph, options: Options) -> dict[int, _Origin]:
    """Each passage's origin. Its first passage stands for it, so a later copy changes nothing."""
    edges = {edge.passage_ids: edge for edge in graph.findings.edges}
    origins: dict[int, _Origin] = {}
    by_passage = {}
    for passage in sorted(graph.findings.passages, key=lambda passage: passage.id):
        stance = graph.overrides.get(passage.id)
        if passage.id in graph.overrides and stance is None:
            continue
        key = graph.findings.origins.get(passage.id, passage.id) if options.graph else passage.id
        if key not in origins:
            origins[key] = _new_origin(passage, options)
        by_passage[passage.id] = origin = origins[key]
        for side in SIDES:
            probability = (
                SUREST * (stance == side) if stance else side_probability(edges[passage.id,], side)
            )
            origin.sides[side] = max(origin.sides[side], probability)
    return by_passage


def _new_origin(passage: Passage, options: Options) -> _Origin:
    owner = (passage.owner or passage.source).casefold() if options.graph else ""
    trust = passage.trust if passage.trust is not None and options.source_prior else PRIOR_TRUST
    return _Origin(owner or passage.id, trust, dict.fromkeys(SIDES, 0.0))


def _strengths(graph: Graph, origins: Mapping[int, _Origin], options: Options) -> Strengths:
    owners: dict[Hashable, list[_Origin]] = defaultdict(list)
    for origin in _distinct(origins.values()):
        owners[origin.owner].append(origin)
    voices = {
        side: [
            _discounted((_strength(one.sides[side], one.trust) for one in own), _SAME_OWNER)
            for own in owners.values()
        ]
        for side in SIDES
    }
    totals = {side: _discounted(voices[side], _NEXT_VOICE) for side in SIDES}
    joint = _joint_edges(graph, origins) if options.graph else []
    for edge in joint:
        # Never more than any one of its passages would give if an analyst vouched for it.
        trust = min(origins[id].trust for id in edge.passage_ids)
        for side in SIDES:
            totals[side] = max(totals[side], _strength(side_probability(edge, side), trust))
    by_origin = {
        side: [_strength(one.sides[side], one.trust) for own in owners.values() for one in own]
        for side in SIDES
    }
    support, contradict = (totals[side] for side in SIDES)
    together = max((edge.scores.get("conflict", 0.0) for edge in joint), default=0.0)
    return Strengths(support, contradict, _conflict(voices), _conflict(by_origin), together)


def _conflict(voices: Mapping[Stance, list[float]]) -> float:
    pairs = permutations(zip(voices[Stance.SUPPORT], voices[Stance.CONTRADICT], strict=True), 2)
    return max((min(support, against) for (support, _), (_, against) in pairs), default=0.0)


def _joint_edges(graph: Graph, origins: Mapping[int, _Origin]) -> list[Edge]:
    return [
        edge
        for edge in graph.findings.edges
        if len(edge.passage_ids) > 1
        and all(id in origins and id not in graph.overrides for id in edge.passage_ids)
    ]


def _strength(probability: float, trust: float) -> float:
    """An edge's weight of evidence, in full from a source that nothing is known against."""
    return -math.log1p(-probability) * (trust / PRIOR_TRUST) ** 2


def _discounted(values: Iterable[float], discount: float) -> float:
    return sum(value * discount**rank for rank, value in enumerate(sorted(values, reverse=True)))


def _distinct(origins: Iterable[_Origin]) -> list[_Origin]:
    return list({id(origin): origin for origin in origins}.values())


def _state(
    origins: list[_Origin], found: Strengths, belief: float, probabilities: Mapping[Verdict, float]
) -> State:
    origins = _distinct(origins)
    bearing = [max(origin.sides.values()) for origin in origins]
    density, total = math.fsum(bearing), found.support + found.contradict
    trusted = math.fsum(one.trust * weight for one, weight in zip(origins, bearing, strict=True))
    return State(
        belief=belief,
        uncertainty=1 - abs(probabilities[Verdict.SUPPORTED] - probabilities[Verdict.REFUTED]),
        # With next to no evidence, a plain ratio would be one of noise.
        contradiction_ratio=found.contradict / max(total, 1.0),
        evidence_density=1 - math.exp(-density),
        credibility=trusted / density if density else 0.0,
    )


def _uncalibrated(
    graph: Graph, origins: Mapping[int, _Origin], found: Strengths, options: Options
) -> dict[Verdict, float]:
    """What the two ablations of the verdict put in place of it."""
    support, contradict = 1 - math.exp(-found.support), 1 - math.exp(-found.contradict)
    if options.epistemic_state:
        both = support * contradict
    else:
        support, contradict = (max(one.sides[side] for one in origins.values()) for side in SIDES)
        support, contradict, both = (
            support * (support >= contradict),
            contradict * (contradict > support),
            0.0,
        )
    return {
        Verdict.SUPPORTED: support - both,
        Verdict.REFUTED: contradict - both,
        Verdict.NEI: (1 - support) * (1 - contradict),
        Verdict.DISPUTED: both,
    }
