"""States that an event's own words imply: who is where, who has what, and what became of it."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from causal.events.types import Event
from causal.narratives.rulebook import Implication, implications
from causal.narratives.scene import Player, Scene
from causal.narratives.slots import Side
from claims.analysis.korean.propositions.conjugation import with_particle
from claims.analysis.types import Language

_VERBS = {"is": ("is", "are", "am"), "has": ("has", "have", "have")}
_NOMINATIVE = {"me": "I", "him": "he", "her": "she", "us": "we", "them": "they"}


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


def implied_by(event: Event, scene: Scene) -> Iterator[Implied]:
    if not scene.came_about(event):
        return
    language, filled = scene.language(event), set()
    for rule in implications(language):
        # What is given away is both gained and lost, so a loss stands beside a gain.
        if (rule.dimension, rule.ends) not in filled and (cast := scene.fit(event, rule)):
            filled.add((rule.dimension, rule.ends))
            yield Implied(event, rule, cast, language)


@dataclass(frozen=True)
class _Agreeing:
    player: Player

    def __format__(self, following: str) -> str:
        wording = self.player.wording
        if following not in _VERBS:
            return with_particle(wording, following) if following else wording
        wording = _NOMINATIVE.get(wording, wording)
        return f"{wording} {_VERBS[following][2 if wording == 'I' else self.player.plural]}"
