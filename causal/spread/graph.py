"""The lagged graph of what drives what, and what it says to adjust an action's effect for."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from itertools import product

from causal.spread.columns import ROLES, canonical, role
from causal.spread.moments import RESAMPLES, Moments, Node
from causal.spread.types import Constraints, Edge, Note
from claims.errors import BadValue

_STABLE = 0.5


def check_constraints(constraints: Constraints) -> None:
    if both := _pairs(constraints.required) & _pairs(constraints.forbidden):
        cause, effect = min(both)
        raise BadValue(f"“{cause}” → “{effect}” is both required and forbidden.", "Drop one.")


def learn_edges(
    moments: Moments,
    actions: Sequence[str],
    constraints: Constraints,
    progress: Callable[[float], None],
) -> list[Edge]:
    """The edges that the search finds and most resamples keep, and those that are required."""
    from causal.spread.search import Search

    nodes = moments.nodes
    present = sorted(moments.sums, key=lambda place: ROLES.index(role(nodes[place].name)))
    search = Search(
        moments,
        measures=[place for place in present if nodes[place].name not in actions],
        actions=[place for place in present if nodes[place].name in actions],
        forbidden=[
            *_arcs(moments, constraints.forbidden),
            # An action acts from the next row, whether or not the graph can explain it.
            *product([p for p, n in enumerate(nodes) if n.name in actions and not n.lag], present),
        ],
    )
    found = search.best()
    kept: Counter[tuple[int, int]] = Counter()
    for sample in range(1, RESAMPLES + 1):
        # Nothing is required here, so that stability shows what the data says of a required edge.
        kept.update(search.improved(found, sample, ()))
        progress(sample / RESAMPLES)
    required = {
        arc for pair in constraints.required for arc in _required(moments, pair, found, actions)
    }
    arcs = search.improved(found, 0, required) if required else found
    arcs = {arc for arc in arcs if arc in required or kept[arc] >= _STABLE * RESAMPLES}

    edges = [
        Edge(
            nodes[cause].name,
            nodes[effect].name,
            nodes[cause].lag,
            sign=-1 if correlation < 0 else 1,
            strength=abs(correlation),
            stability=kept[cause, effect] / RESAMPLES,
            required=(cause, effect) in required,
        )
        for effect in present
        for cause, correlation in _correlations(moments, arcs, effect)
    ]
    return edges + _lasting(moments, constraints, edges)


def unmet(constraints: Constraints, edges: Sequence[Edge]) -> list[Note]:
    drawn = _pairs((edge.cause, edge.effect) for edge in edges)
    return [
        Note("required_edge_unmet", {"cause": cause, "effect": effect})
        for cause, effect in constraints.required
        if not _pairs([(cause, effect)]) <= drawn
    ]


def adjustment_set(edges: Sequence[Edge], action: str, outcome: str) -> list[Node]:
    """The action's causes, which close every back door, and the outcome's, which cut the noise.

    Lags count back from the outcome. What lies in the outcome's own step may have been changed
    by the action, so it is passed over for its causes.
    """
    chosen = {Node(edge.cause, edge.lag + 1) for edge in edges if edge.effect == action}
    reached, waiting = set(), [outcome]
    while waiting:
        reached.add(effect := waiting.pop())
        causes = {Node(edge.cause, edge.lag) for edge in edges if edge.effect == effect}
        chosen |= {cause for cause in causes if cause.lag}
        waiting += [cause.name for cause in causes if not cause.lag and cause.name not in reached]
    return sorted((node for node in chosen if node.name != action), key=lambda node: node[::-1])


def _correlations(
    moments: Moments, arcs: set[tuple[int, int]], effect: int
) -> Iterable[tuple[int, float]]:
    """Each cause of the effect, with its partial correlation given the others."""
    causes = sorted(cause for cause, each in arcs if each == effect)
    return zip(causes, moments.partial_correlations(effect, causes).tolist(), strict=True)


def _pairs(pairs: Iterable[tuple[str, str]]) -> set[tuple[str, str]]:
    return {(canonical(cause), canonical(effect)) for cause, effect in pairs}


def _arcs(moments: Moments, pairs: Iterable[tuple[str, str]]) -> list[tuple[int, int]]:
    """The pairs of columns as pairs of nodes, at every lag."""
    wanted = _pairs(pairs)
    names = [canonical(node.name) for node in moments.nodes]
    return [
        (cause, effect)
        for cause, effect in product(range(len(names)), moments.sums)
        if cause != effect and (names[cause], names[effect]) in wanted
    ]


def _required(
    moments: Moments, pair: tuple[str, str], found: set[tuple[int, int]], actions: Sequence[str]
) -> list[tuple[int, int]]:
    """At the lag that the search found, or else at the shortest that time's order vouches for."""
    arcs = _arcs(moments, [pair])
    nodes = moments.nodes
    vouched = [
        (cause, effect)
        for cause, effect in arcs
        if nodes[cause].lag or (nodes[effect].name in actions and nodes[cause].name not in actions)
    ]
    return ([arc for arc in arcs if arc in found] or vouched)[:1]


def _lasting(moments: Moments, constraints: Constraints, edges: Sequence[Edge]) -> list[Edge]:
    """An action that stays on is its own cause, which the rows before its start cannot show."""
    settled = _pairs([*constraints.forbidden, *((edge.cause, edge.effect) for edge in edges)])
    return [
        Edge(name, name, lag=1, sign=1, strength=1.0, stability=1.0)
        for name in moments.lasting
        if not _pairs([(name, name)]) <= settled
    ]
