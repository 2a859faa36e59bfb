"""GLUCOSE's ten dimensions for each event, filled only from what the text says."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import groupby, permutations

from causal.events.types import Event, EventGraph, Link
from causal.narratives.implications import Implied, implied_by
from causal.narratives.rulebook import Aspect, light_verbs, states
from causal.narratives.scene import Scene
from causal.narratives.slots import Generaliser, Side
from causal.narratives.types import Basis, Dimension, Sides, Statement, Story, Voice
from claims.analysis.types import LinkKind
from claims.spans import Spans

# A link that no words state is often only a step in the plot, so it has to be a likely one.
_LEAST_INFERRED = 0.75
# How many sentences back a place or a possession is still taken to hold.
_REMEMBERED = 2
_CARRIED = {
    Dimension.PLACE_AFTER: Dimension.PLACE_BEFORE,
    Dimension.POSSESSION_AFTER: Dimension.POSSESSION_BEFORE,
}
_MOST_IN_A_DIMENSION = 3


def voice_of(link: Link) -> Voice:
    return Voice.of((operator.force for operator in link.operators), asserted=link.asserted)


class Explainer:
    """Explains the events and links of one text."""

    def __init__(self, text: str, graph: EventGraph) -> None:
        self._scene = Scene(text, graph)
        self._generaliser = Generaliser(self._scene)

    def story(self, link: Link) -> Story:
        cause, effect = (self._side(self._scene.events[id]) for id in (link.cause, link.effect))
        return Story(
            rule=self._generaliser.rule(cause, effect),
            gist=Sides(self._generaliser.gist(cause), self._generaliser.gist(effect)),
        )

    def statements(self) -> dict[str, list[Statement]]:
        """For each event's id, by dimension and best first. Mentions of one event share them."""
        graph = self._scene.graph
        first = {id: cluster[0] for cluster in graph.event_clusters for id in cluster}
        found: dict[str, list[Statement]] = defaultdict(list)
        for event, statement in (*self._linked(), *self._felt(), *self._implied()):
            found[first.get(event.id, event.id)].append(statement)
        return {event.id: _best(found[first.get(event.id, event.id)]) for event in graph.events}

    def _linked(self) -> Iterator[tuple[Event, Statement]]:
        scene = self._scene
        for link in sorted(scene.graph.links, key=lambda link: -link.probability):
            is_weak = not link.connective and link.probability < _LEAST_INFERRED
            if is_weak or voice_of(link) is Voice.DENIED:
                continue
            cause, effect = scene.events[link.cause], scene.events[link.effect]
            cues = [span for operator in link.operators for span in operator.cue]
            for event, dimension in self._dimensions(link, cause, effect):
                yield (
                    event,
                    self._statement(
                        dimension,
                        self._side(cause),
                        self._side(effect),
                        spans=(*cause.extent, *link.connective, *effect.extent, *cues),
                        basis=Basis.STATED if link.connective else Basis.INFERRED,
                        asserted=link.asserted,
                        rule=link.version,
                        link=(link.cause, link.effect),
                    ),
                )

    def _dimensions(
        self, link: Link, cause: Event, effect: Event
    ) -> Iterator[tuple[Event, Dimension]]:
        if link.kind is LinkKind.PURPOSE:  # The aim may never have come about, so it has no effect.
            yield effect, Dimension.MOTIVE
            return
        before = self._aspect(cause).dimension(before=True)
        # However likely the network finds it, a motive needs words of the text.
        if link.connective or before is not Dimension.MOTIVE:
            yield effect, before
        yield cause, self._aspect(effect).dimension(before=False)

    def _felt(self) -> Iterator[tuple[Event, Statement]]:
        """ "She was glad that it rained", which has a cause and no connective."""
        scene = self._scene
        clauses = (event for event in scene.graph.events if scene.came_about(event))
        for _, together in groupby(clauses, lambda event: event.sentence):
            for feeling, event in permutations(together, 2):
                if scene.governs(feeling, event) and self._aspect(feeling) is Aspect.FEELING:
                    yield (
                        event,
                        self._statement(
                            Dimension.FEELING_AFTER,
                            self._side(event),
                            self._side(feeling),
                            spans=(*event.extent, *feeling.extent),
                            basis=Basis.IMPLIED,
                            asserted=scene.is_asserted(feeling),
                            rule="feeling-about",
                        ),
                    )

    def _implied(self) -> Iterator[tuple[Event, Statement]]:
        scene = self._scene
        # The latest word on where each entity is, and on each thing that it has.
        holding: dict[tuple[str, ...], Implied] = {}
        for event in scene.graph.events:
            own = list(implied_by(event, scene))
            for implied in own:
                yield event, self._from_state(event, implied.rule.dimension, implied)
            if not scene.came_about(event):
                continue
            holding = {key: each for key, each in holding.items() if _is_recent(each, event)}
            filled = {implied.rule.dimension for implied in own}
            for about, earlier in holding.items():
                dimension = _CARRIED[earlier.rule.dimension]
                if dimension not in filled and self._bears_on(about, event):
                    yield event, self._from_state(event, dimension, earlier)
            for implied in own:
                if implied.rule.dimension in _CARRIED:
                    holding[_about(implied)] = implied
            holding = {key: each for key, each in holding.items() if not each.rule.ends}

    def _bears_on(self, about: tuple[str, ...], event: Event) -> bool:
        """The one who is there, or has the thing, acts; and the thing takes part."""
        players = self._scene.players(event)
        acts = any(player.key == about[0] and "subject" in player.labels for player in players)
        return acts and set(about) <= {player.key for player in players}

    def _from_state(self, event: Event, dimension: Dimension, state: Implied) -> Statement:
        sides = [self._side(event), state.side]
        return self._statement(
            dimension,
            *(reversed(sides) if dimension.is_before else sides),
            spans=(*state.event.extent, *event.extent),
            basis=Basis.IMPLIED,
            asserted=self._scene.is_asserted(event) and self._scene.is_asserted(state.event),
            rule=state.rule.id,
        )

    def _statement(
        self,
        dimension: Dimension,
        antecedent: Side,
        consequent: Side,
        *,
        spans: Spans,
        basis: Basis,
        asserted: bool,
        rule: str,
        link: tuple[str, str] | None = None,
    ) -> Statement:
        return Statement(
            dimension=dimension,
            specific=Sides(antecedent.wording, consequent.wording),
            general=self._generaliser.rule(antecedent, consequent),
            spans=tuple(sorted(set(spans))),
            basis=basis,
            asserted=asserted,
            rule=rule,
            link=link,
        )

    def _aspect(self, event: Event) -> Aspect:
        rules = states(self._scene.language(event))
        fitting = (rule for rule in rules if self._scene.fit(event, rule) is not None)
        return next((rule.aspect for rule in fitting), Aspect.EVENT)

    def _side(self, event: Event) -> Side:
        scene = self._scene
        is_light = any(scene.fit(event, rule) is not None for rule in light_verbs())
        is_nominal = is_light or not event.is_clause
        return Side(event.wording, scene.language(event), scene.players(event), is_nominal)


def _about(implied: Implied) -> tuple[str, ...]:
    return tuple(implied.cast[role].key for role in ("who", "what") if role in implied.cast)


def _is_recent(implied: Implied, event: Event) -> bool:
    return (event.sentence or 0) - (implied.event.sentence or 0) <= _REMEMBERED


def _best(statements: list[Statement]) -> list[Statement]:
    ranked = sorted(statements, key=lambda each: (each.dimension, list(Basis).index(each.basis)))
    kept = []
    for _, group in groupby(ranked, lambda each: each.dimension):
        distinct: dict[Sides, Statement] = {}
        for statement in group:
            distinct.setdefault(statement.specific, statement)
        kept += list(distinct.values())[:_MOST_IN_A_DIMENSION]
    return kept
