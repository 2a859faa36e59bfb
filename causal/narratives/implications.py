"""What follows from the words themselves, with no connective: places, possessions and wishes."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import groupby, permutations

from causal.events.types import Event
from causal.narratives.rulebook import Aspect, Implication, implications, wishes
from causal.narratives.scene import Player, Scene
from causal.narratives.slots import Side, side_of
from causal.narratives.types import Dimension
from claims.analysis.korean.propositions.conjugation import with_particle
from claims.analysis.types import Language, Part

# How many sentences on a place, a possession or a wish is still taken to hold.
_REMEMBERED = 3
_CARRIED = {
    Dimension.PLACE_AFTER: Dimension.PLACE_BEFORE,
    Dimension.POSSESSION_AFTER: Dimension.POSSESSION_BEFORE,
}
_ACTING = (Part.AGENT, Part.PATIENT, Part.PLACE)
_VERBS = {"is": ("is", "are", "am"), "has": ("has", "have", "have")}
_NOMINATIVE = {"me": "I", "him": "he", "her": "she", "us": "we", "them": "they"}


@dataclass(frozen=True)
class Finding:
    """The other side of one of the event's dimensions."""

    event: Event
    dimension: Dimension
    side: Side
    told_in: Event  # The event whose words give it, which may be the same one.
    rule: str


@dataclass(frozen=True)
class Implied:
    event: Event
    rule: Implication
    cast: Mapping[str, Player]
    language: Language

    @property
    def side(self) -> Side:
        wording = self.rule.says.format_map({role: _Agreeing(p) for role, p in self.cast.items()})
        return Side(wording, self.language, tuple(self.cast.values()))

    @property
    def about(self) -> tuple[str, ...]:
        return tuple(self.cast[role].key for role in ("who", "what") if role in self.cast)


def findings(scene: Scene) -> Iterator[Finding]:
    yield from _feelings(scene)
    yield from _wishes(scene)
    yield from _states(scene)


def implied_by(event: Event, scene: Scene) -> Iterator[Implied]:
    if not scene.came_about(event):
        return
    language, filled = scene.language(event), set()
    for rule in implications(language):
        # What is given away is both gained and lost, so a loss stands beside a gain.
        if (rule.dimension, rule.ends) not in filled and (cast := scene.fit(event, rule)):
            filled.add((rule.dimension, rule.ends))
            yield Implied(event, rule, cast, language)


def _states(scene: Scene) -> Iterator[Finding]:
    # The latest word on where each entity is, and on each thing that it has.
    holding: dict[tuple[str, ...], Implied] = {}
    for event in filter(scene.came_about, scene.graph.events):
        own = list(implied_by(event, scene))
        found = [(each.rule.dimension, each) for each in own if not each.rule.only_later]
        filled = {dimension for dimension, _ in found}
        for earlier in holding.values():
            dimension = _CARRIED[earlier.rule.dimension]
            if dimension not in filled and _bears_on(earlier, event, scene):
                found.append((dimension, earlier))
        for dimension, each in found:
            yield Finding(event, dimension, each.side, each.event, each.rule.id)
        holding |= {each.about: each for each in own if each.rule.dimension in _CARRIED}
        holding = {
            about: each
            for about, each in holding.items()
            if _is_recent(each.event, event) and not each.rule.ends
        }


def _bears_on(earlier: Implied, event: Event, scene: Scene) -> bool:
    """The one who is there, or who has the thing, acts. The thing takes part."""
    who, *what = earlier.about
    taking_part = {player.key for player in scene.players(event)}
    acts = who in _keys(event, "subject", scene)
    return acts and taking_part.issuperset(what) and _is_recent(earlier.event, event)


def _feelings(scene: Scene) -> Iterator[Finding]:
    """As in "she was glad that it rained"."""
    clauses = filter(scene.came_about, scene.graph.events)
    for _, together in groupby(clauses, lambda event: event.sentence):
        for feeling, event in permutations(together, 2):
            if scene.is_occasion(event, feeling) and scene.aspect(feeling) is Aspect.FEELING:
                side = side_of(feeling, scene)
                yield Finding(event, Dimension.FEELING_AFTER, side, feeling, "feeling-about")


def _wishes(scene: Scene) -> Iterator[Finding]:
    """As in "Ron wanted a van. He bought a van"."""
    recent: list[tuple[Event, Event | None]] = []
    for event in scene.graph.events:
        recent = [(wish, wished) for wish, wished in recent if _is_recent(wish, event)]
        if scene.is_wish(event):
            recent.append((event, event))
        elif not scene.came_about(event):
            recent += [
                (wish, event) for wish, of in recent if not of and scene.completes(event, wish)
            ]
        elif any(scene.fit(event, rule) is not None for rule in wishes()):
            recent.append((event, None))
        else:
            for wish, wished in recent:
                if _fulfils(event, wish, wished, scene):
                    yield Finding(event, Dimension.MOTIVE, side_of(wish, scene), wish, "wish")


def _fulfils(event: Event, wish: Event, wished: Event | None, scene: Scene) -> bool:
    """The one who wished does the very thing, or comes to have it."""
    wisher = _keys(wish, "subject", scene)
    if wished:
        same = (_keys(wished, part, scene) == _keys(event, part, scene) for part in _ACTING)
        return bool(wisher) and wished.lemma == event.lemma and all(same)
    gains = {
        each.about
        for each in implied_by(event, scene)
        if each.rule.dimension is Dimension.POSSESSION_AFTER and not each.rule.ends
    }
    wanted = {(who, what) for who in wisher for what in _keys(wish, Part.PATIENT, scene)}
    return bool(gains & wanted and wisher & _keys(event, "subject", scene))


def _keys(event: Event, label: str, scene: Scene) -> set[str]:
    return {player.key for player in scene.players(event) if label in player.labels}


def _is_recent(earlier: Event, event: Event) -> bool:
    return (event.sentence or 0) - (earlier.sentence or 0) <= _REMEMBERED


@dataclass(frozen=True)
class _Agreeing:
    player: Player

    def __format__(self, following: str) -> str:
        wording = self.player.wording
        if following not in _VERBS:
            return with_particle(wording, following) if following else wording
        wording = _NOMINATIVE.get(wording, wording)
        return f"{wording} {_VERBS[following][2 if wording == 'I' else self.player.plural]}"
