"""From a specific statement to a general rule with typed slots, and to a gist with no names."""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from string import ascii_uppercase

from causal.narratives.rulebook import particulars, shared_names
from causal.narratives.scene import Player, Scene
from causal.narratives.types import SLOT, SLOT_TYPES, Sides
from claims.analysis.cleaning import clean
from claims.analysis.types import Language, MentionKind, Part
from evidence.comparison.names import NATIONALITY, PLACE, Name, find_names

_PRONOUN = re.compile(
    r"(?i)i|me|you|he|him|she|her|it|we|us|they|them|who|which|that|this|나|저|내|우리|그|그녀|그들|그것"
)
_ONLY_A_SLOT = re.compile(rf"(?i:the |mrs?\.? |ms\.? |dr\.? )?({SLOT.pattern})(?: 씨)?")
# A slot's letter is read with a vowel at its end, so these are the particles that it takes.
_AFTER_A_VOWEL = {"이": "가", "은": "는", "을": "를", "과": "와", "으로": "로"}
_PARTICLE = re.compile(rf"({SLOT.pattern})({'|'.join(_AFTER_A_VOWEL)})(?=\W|$|[는도만])")
_KOREAN_PLACES = re.compile("[시군구읍면동리도역항강산섬호]")
_PLACING = re.compile(r"(?i)\b(?:in|at|near|across|off|around|outside|throughout) $")


@dataclass(frozen=True)
class Side:
    wording: str
    language: Language
    players: Sequence[Player] = ()  # Those to make slots of. Names become slots wherever they are.


@dataclass(frozen=True)
class _Named:
    key: str
    kind: MentionKind


class Generaliser:
    """Knows the names of one text, and what each is the name of."""

    def __init__(self, scene: Scene) -> None:
        self._names = _names_in(scene)
        self._pattern = _any_of(list(self._names))

    def rule(self, antecedent: Side, consequent: Side) -> Sides:
        """An entity has one slot on both sides, and a common noun is given beside it once."""
        slots: dict[str, str] = {}
        used: Counter[MentionKind] = Counter()

        def slot(named: Player | _Named) -> str:
            if named.key not in slots:
                round, letter = divmod(used[named.kind], len(ascii_uppercase))
                slots[named.key] = (
                    f"{SLOT_TYPES[named.kind]}_{ascii_uppercase[letter]}{round or ''}"
                )
                used[named.kind] += 1
            return slots[named.key]

        def filled(player: Player, language: Language) -> str:
            if player.key in slots or player.kind is MentionKind.TIME:
                return slot(player)
            if _PRONOUN.fullmatch(player.wording):
                return slot(player)
            gloss = self._renamed(player.wording, slot)
            if only := _ONLY_A_SLOT.fullmatch(gloss):
                return slots.setdefault(player.key, only[1])
            if player.key in slots:  # It is a name with a title.
                return slot(player)
            return f"{slot(player)}{'' if language is Language.KOREAN else ' '}({gloss})"

        def general(side: Side) -> str:
            pieces = (
                filled(player, side.language) if player else self._renamed(words, slot)
                for words, player in _cut(side)
            )
            return _PARTICLE.sub(lambda m: m[1] + _AFTER_A_VOWEL[m[2]], "".join(pieces))

        return Sides(general(antecedent), general(consequent))

    def gist(self, side: Side) -> str:
        """The side without its names, dates and counts, as `rules/particulars` has it."""
        subjects = {player.key for player in side.players if Part.AGENT in player.labels}

        def slot(named: _Named) -> str:
            # Whatever acts under a name is someone, though the tagger took it for a thing.
            acts = named.kind is MentionKind.THING and named.key in subjects
            return f"{SLOT_TYPES[MentionKind.GROUP if acts else named.kind]}_A"

        gist = "".join(
            "Sometime_A"
            if player and player.kind is MentionKind.TIME
            else self._renamed(words, slot)
            for words, player in _cut(side)
        )
        for rule in particulars(side.language):
            gist = re.sub(rule.pattern, rule.gist, gist)
        gist = " ".join(gist.split())
        # A thing that is known only by its name is the story: "Roundup" is not "Ozempic".
        return side.wording if not gist or "Something_A" in gist else gist

    def _renamed(self, wording: str, slot: Callable[[_Named], str]) -> str:
        return self._pattern.sub(lambda name: slot(self._names[name[0]]), wording)


def _cut(side: Side) -> Iterator[tuple[str, Player | None]]:
    """The wording in pieces, of which each player is one."""
    players = {player.wording.casefold(): player for player in side.players if player.wording}
    at = 0
    for found in _any_of([each.wording for each in players.values()], re.I).finditer(side.wording):
        yield side.wording[at : found.start()], None
        yield found[0], players.get(found[0].casefold())
        at = found.end()
    yield side.wording[at:], None


def _any_of(wordings: list[str], flags: int = 0) -> re.Pattern[str]:
    """Whole words, the longest first. A Korean particle may follow."""
    choices = "|".join(map(re.escape, sorted(wordings, key=len, reverse=True))) or "(?!)"
    return re.compile(rf"(?<!\w)(?:{choices})(?![A-Za-z0-9])", flags)


def _names_in(scene: Scene) -> dict[str, _Named]:
    """A name is what the entity that it heads is. Any other is what its setting suggests."""
    heads = {}
    for entity in scene.graph.entities:
        heads.setdefault(scene.text[slice(*entity.head)], entity)
    names: dict[str, _Named] = {}
    for sentence in scene.graph.analysis.sentences:
        if sentence.language is Language.OTHER:
            continue
        written = clean(scene.text[slice(*sentence.span)]).text
        for name in find_names(written):
            if name.kind == NATIONALITY or shared_names().search(name.text):
                continue
            entity = heads.get(name.text.split()[-1])
            kind = entity.kind if entity else MentionKind.THING
            if kind is MentionKind.THING:
                kind = _suggested_kind(name, written)
            if name.text not in names or names[name.text].kind is MentionKind.THING:
                key = scene.key(entity) if entity else name.text.casefold()
                names[name.text] = _Named(key, kind)
    return names


def _suggested_kind(name: Name, sentence: str) -> MentionKind:
    start, end = name.span
    is_placed = _PLACING.search(sentence[:start]) or sentence[end:].startswith("에서")
    if name.kind == PLACE or _KOREAN_PLACES.fullmatch(name.kind) or is_placed:
        return MentionKind.PLACE
    # Any other kind is the ending of a Korean body's name, such as 전자 or 은행.
    return MentionKind.GROUP if name.kind else MentionKind.THING
