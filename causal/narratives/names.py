"""The names in a text, and what each is the name of."""

import re
from dataclasses import dataclass

from causal.events.types import Entity
from causal.narratives.rulebook import shared_names
from causal.narratives.scene import Scene
from claims.analysis.cleaning import clean
from claims.analysis.types import Language, MentionKind, Part
from evidence.comparison.names import NATIONALITY, PLACE, Name, find_names

_KOREAN_PLACES = re.compile("[시군구읍면동리도역항강산섬호]")
_PLACING = re.compile(r"(?i)\b(?:in|at|near|across|off|around|outside|throughout) $")


@dataclass(frozen=True)
class Named:
    key: str  # That of its entity, so that "Reeve" and "the mayor" can share a slot.
    kind: MentionKind


def names_in(scene: Scene) -> dict[str, Named]:
    heads: dict[str, Entity] = {}
    for entity in scene.graph.entities:
        heads.setdefault(entity.lemma.casefold(), entity)
    agents = {
        player.key
        for event in scene.graph.events
        for player in scene.players(event)
        if event.is_clause and Part.AGENT in player.labels
    }
    names: dict[str, Named] = {}
    for sentence in scene.graph.analysis.sentences:
        if sentence.language is Language.OTHER:
            continue
        written = clean(scene.text[slice(*sentence.span)]).text
        for name in find_names(written):
            head = heads.get(name.text.split()[-1].casefold())
            key = scene.key(head) if head else name.text.casefold()
            kind = _kind(name, written, head, acts=key in agents)
            # Any one mention that shows it to be a place settles it.
            if kind and (name.text not in names or kind is MentionKind.PLACE):
                names[name.text] = Named(key, kind)
    return names


def _kind(name: Name, sentence: str, head: Entity | None, *, acts: bool) -> MentionKind | None:
    """A tagger guesses at a name that it has not seen, so the words around it count for more."""
    start, end = name.span
    if any(re.search(rule.pattern, name.text) for rule in shared_names()):
        return None
    is_placed = _PLACING.search(sentence[:start]) or sentence[end:].startswith("에서")
    if is_placed or name.kind == PLACE or _KOREAN_PLACES.fullmatch(name.kind):
        return MentionKind.PLACE
    if name.kind == NATIONALITY or (start == 0 and name.text.endswith("ing")):  # "Fracking"
        return None
    if head and head.kind is not MentionKind.THING:
        return head.kind
    # Any other kind is the ending of a Korean body's name, such as 전자 or 은행.
    return MentionKind.GROUP if name.kind or acts else MentionKind.THING
