"""The names in a text, and what each is the name of."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from causal.events.types import Entity
from causal.narratives.rulebook import shared_names
from causal.narratives.scene import Scene
from claims.analysis.cleaning import clean
from claims.analysis.types import Language, MentionKind, Part
from evidence.comparison.names import NATIONALITY, PLACE, Name, find_names

_KOREAN_PLACES = re.compile("[시군구읍면동리도역항강산섬호]")
_PREPOSITION = r"(?i:\b(?:in|at|near|across|off|around|outside|throughout) )"
_PLACING = re.compile(f"{_PREPOSITION}$")
_CAPITALS = re.compile(rf"{_PREPOSITION}?(?:\b[^\W\d_a-z]\w* ?)+")


@dataclass(frozen=True)
class Named:
    key: str  # That of its entity, so that "Reeve" and "the mayor" can share a slot.
    kind: MentionKind


def names_in(scene: Scene) -> dict[str, Named]:
    heads: dict[str, Entity] = {}
    for entity in scene.graph.entities:
        heads.setdefault(entity.lemma.casefold(), entity)
    # Whatever does something to something is a person or a body, even under a town's name.
    agents = {
        player.key
        for event in scene.graph.events
        if event.is_clause and any(Part.PATIENT in each.labels for each in scene.players(event))
        for player in scene.players(event)
        if Part.AGENT in player.labels
    }
    names: dict[str, Named] = {}
    for written in _with_new_names(scene):
        for name in find_names(written):
            head = heads.get(name.text.split()[-1].casefold())
            key = scene.key(head) if head else name.text.casefold()
            kind = _kind(name, written, head, acts=key in agents)
            # Any one mention that shows it to be a place settles it.
            if kind and (name.text not in names or kind is MentionKind.PLACE):
                names[name.text] = Named(key, kind)
    return names


def _with_new_names(scene: Scene) -> Iterator[str]:
    """Finding an English name takes a parse, so a sentence with no new capitals is passed over."""
    seen: set[str] = set()
    for sentence in scene.graph.analysis.sentences:
        written = clean(scene.text[slice(*sentence.span)]).text
        capitals = set(_CAPITALS.findall(written))
        is_new = sentence.language is Language.ENGLISH and not capitals <= seen
        if is_new or sentence.language is Language.KOREAN:
            seen |= capitals
            yield written


def _kind(name: Name, sentence: str, head: Entity | None, *, acts: bool) -> MentionKind | None:
    """A tagger guesses at a name that it has not seen, so the words around it count for more."""
    start, end = name.span
    if any(re.search(rule.pattern, name.text) for rule in shared_names()):
        return None
    is_placed = _PLACING.search(sentence[:start]) or sentence[end:].startswith("에서")
    if is_placed:
        return MentionKind.PLACE
    if name.kind == PLACE or _KOREAN_PLACES.fullmatch(name.kind):
        return MentionKind.GROUP if acts else MentionKind.PLACE
    if name.kind == NATIONALITY or (start == 0 and name.text.endswith("ing")):  # "Fracking"
        return None
    if (
        head
        and head.kind is not MentionKind.THING
        and not (acts and head.kind is MentionKind.PLACE)
    ):
        return head.kind
    # Any other kind is the ending of a Korean body's name, such as 전자 or 은행.
    return MentionKind.GROUP if name.kind or acts else MentionKind.THING
