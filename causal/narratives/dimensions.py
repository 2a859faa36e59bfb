"""GLUCOSE's ten dimensions for each event, filled only from what the text says."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import groupby

from causal.events.types import Event, EventGraph, Link
from causal.narratives.implications import findings
from causal.narratives.scene import Scene
from causal.narratives.slots import Generaliser, Side, side_of
from causal.narratives.types import Basis, Dimension, Sides, Statement, Story, Voice
from claims.analysis.types import LinkKind
from claims.spans import overlap

# A link that no words state is often only a step in the plot, so it has to be a likely one.
_LEAST_INFERRED = 0.75
_MOST_IN_A_DIMENSION = 3


def voice_of(link: Link) -> Voice:
    return Voice.of((operator.force for operator in link.operators), asserted=link.asserted)


class Explainer:
    """Explains the events and links of one text."""

    def __init__(self, text: str, graph: EventGraph) -> None:
        self._scene = Scene(text, graph)
        self._generaliser = Generaliser(self._scene)

    def story(self, link: Link) -> Story:
        cause, effect = self._sides(link)
        return Story(
            rule=self._generaliser.rule(cause, effect),
            gist=Sides(self._generaliser.gist(cause), self._generaliser.gist(effect)),
        )

    def statements(self) -> dict[str, list[Statement]]:
        """For each event's id, by dimension and best first. Mentions of one event share them."""
        graph = self._scene.graph
        first = {id: cluster[0] for cluster in graph.event_clusters for id in cluster}
        found: dict[str, list[Statement]] = defaultdict(list)
        for event, statement in (*self._linked(), *self._implied()):
            found[first.get(event.id, event.id)].append(statement)
        return {event.id: _best(found[first.get(event.id, event.id)]) for event in graph.events}

    def _linked(self) -> Iterator[tuple[Event, Statement]]:
        scene = self._scene
        for link in sorted(scene.graph.links, key=lambda link: -link.probability):
            cause, effect = scene.events[link.cause], scene.events[link.effect]
            # "The flood" does not explain "the flood damaged the road".
            is_weak = link.probability < _LEAST_INFERRED or overlap(cause.extent, effect.extent)
            if (is_weak and not link.connective) or voice_of(link) is Voice.DENIED:
                continue
            sides = self._sides(link)
            cues = [span for operator in link.operators for span in operator.cue]
            for event, dimension in self._dimensions(link, cause, effect):
                statement = Statement(
                    dimension=dimension,
                    specific=Sides(*(side.wording for side in sides)),
                    general=self._generaliser.rule(*sides),
                    spans=tuple(sorted({*cause.extent, *link.connective, *effect.extent, *cues})),
                    basis=Basis.STATED if link.connective else Basis.INFERRED,
                    asserted=link.asserted,
                    rule=link.version,
                    link=(link.cause, link.effect),
                )
                yield event, statement

    def _dimensions(
        self, link: Link, cause: Event, effect: Event
    ) -> Iterator[tuple[Event, Dimension]]:
        if link.kind is LinkKind.PURPOSE:  # The aim may never have come about, so it has no effect.
            yield effect, Dimension.MOTIVE
            return
        before = self._scene.aspect(cause).dimension(before=True)
        # However likely the network finds it, a motive needs words of the text.
        if link.connective or before is not Dimension.MOTIVE:
            yield effect, before
        yield cause, self._scene.aspect(effect).dimension(before=False)

    def _implied(self) -> Iterator[tuple[Event, Statement]]:
        scene = self._scene
        for found in findings(scene):
            own = side_of(found.event, scene)
            sides = (found.side, own) if found.dimension.is_before else (own, found.side)
            statement = Statement(
                dimension=found.dimension,
                specific=Sides(*(side.wording for side in sides)),
                general=self._generaliser.rule(*sides),
                spans=tuple(sorted({*found.told_in.extent, *found.event.extent})),
                basis=Basis.IMPLIED,
                asserted=scene.is_asserted(found.event) and scene.is_asserted(found.told_in),
                rule=found.rule,
            )
            yield found.event, statement

    def _sides(self, link: Link) -> tuple[Side, Side]:
        scene = self._scene
        return side_of(scene.events[link.cause], scene), side_of(scene.events[link.effect], scene)


def _best(statements: list[Statement]) -> list[Statement]:
    ranked = sorted(statements, key=lambda each: (each.dimension, list(Basis).index(each.basis)))
    kept = []
    for _, group in groupby(ranked, lambda each: each.dimension):
        distinct: dict[Sides, Statement] = {}
        for statement in group:
            distinct.setdefault(statement.specific, statement)
        kept += list(distinct.values())[:_MOST_IN_A_DIMENSION]
    return kept
