"""From a specific statement to a general rule with typed slots, and to a gist with no names."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from string import ascii_uppercase

from causal.events.types import Event
from causal.narratives.names import Named, names_in
from causal.narratives.rulebook import Particular, light_verbs, particulars
from causal.narratives.scene import Player, Scene
from causal.narratives.types import SLOT, SLOT_TYPES, Sides
from claims.analysis.types import Language, MentionKind

PRONOUN = re.compile(
    "(?i)i|me|you|he|him|she|her|it|we|us|they|them|who|which|that|this|나|저|내|우리|그|그녀|그들|그것"
)
_ONLY_A_SLOT = re.compile(rf"(?i:the |mrs?\.? |ms\.? |dr\.? )?({SLOT.pattern})(?: 씨)?")
# A slot's letter is read with a vowel at its end, so these are the particles that it takes.
_AFTER_A_VOWEL = {"이": "가", "은": "는", "을": "를", "과": "와", "으로": "로"}
_PARTICLE = re.compile(rf"({SLOT.pattern})({'|'.join(_AFTER_A_VOWEL)})(?=\W|$|[는도만])")
_THIRD_PERSON = {"am": "is", "have": "has"}
_FIRST_PERSON = re.compile(rf"(Someone_[A-Z]) ({'|'.join(_THIRD_PERSON)})\b")
_DETERMINER = re.compile(r"(?i)\b(?:the|an?|new|old) $")
_MODIFYING = re.compile("['’]s|의? [가-힣]")


@dataclass(frozen=True)
class Side:
    wording: str
    language: Language
    players: Sequence[Player] = ()
    # Its nouns are what happens, as in "the death of birds" and "불이 났다", so they stay words.
    is_nominal: bool = False


def side_of(event: Event, scene: Scene) -> Side:
    is_light = any(scene.fit(event, rule) is not None for rule in light_verbs())
    is_nominal = is_light or not event.is_clause
    return Side(event.wording, scene.language(event), scene.players(event), is_nominal)


@dataclass
class _Slots:
    """The slots of one rule, by the keys of their entities."""

    given: dict[str, str] = field(default_factory=dict)
    used: Counter[MentionKind] = field(default_factory=Counter)

    def __call__(self, named: Player | Named) -> str:
        if named.key not in self.given:
            lap, letter = divmod(self.used[named.kind], len(ascii_uppercase))
            self.given[named.key] = f"{SLOT_TYPES[named.kind]}_{ascii_uppercase[letter]}{lap or ''}"
            self.used[named.kind] += 1
        return self.given[named.key]


class Generaliser:
    """Knows the names of one text."""

    def __init__(self, scene: Scene) -> None:
        self._names = names_in(scene)
        self._pattern = _any_of(self._names)

    def rule(self, antecedent: Side, consequent: Side) -> Sides:
        """An entity has one slot on both sides, and a common noun is given beside it once."""
        slots = _Slots()
        shared = {p.key for p in antecedent.players} & {p.key for p in consequent.players}
        return Sides(*(self._general(side, slots, shared) for side in (antecedent, consequent)))

    def gist(self, side: Side) -> str:
        """The side without its names, dates and counts."""
        times = [player for player in side.players if player.kind is MentionKind.TIME]
        pieces = (
            "Sometime_A" if time else self._pattern.sub(self._unnamed, words)
            for words, time in _cut(side.wording, times)
        )
        return _without(particulars(side.language), "".join(pieces)) or side.wording

    def _general(self, side: Side, slots: _Slots, shared: set[str]) -> str:
        players = [
            player
            for player in side.players
            if not side.is_nominal or player.kind is not MentionKind.THING or player.key in shared
        ]
        pieces = (
            self._filled(player, side.language, slots) if player else self._renamed(words, slots)
            for words, player in _cut(side.wording, players)
        )
        general = _PARTICLE.sub(lambda m: m[1] + _AFTER_A_VOWEL[m[2]], "".join(pieces))
        general = _FIRST_PERSON.sub(lambda m: f"{m[1]} {_THIRD_PERSON[m[2]]}", general)
        return _without((rule for rule in particulars(side.language) if rule.is_figure), general)

    def _filled(self, player: Player, language: Language, slots: _Slots) -> str:
        is_known = player.key in slots.given
        if is_known or player.kind is MentionKind.TIME or PRONOUN.fullmatch(player.wording):
            return slots(player)
        gloss = self._renamed(player.wording, slots)
        if only := _ONLY_A_SLOT.fullmatch(gloss):
            return slots.given.setdefault(player.key, only[1])
        if player.key in slots.given:  # It is a name with a title.
            return slots(player)
        return f"{slots(player)}{'' if language is Language.KOREAN else ' '}({gloss})"

    def _renamed(self, wording: str, slot: Callable[[Named], str]) -> str:
        return self._pattern.sub(lambda name: slot(self._names[name[0]]), wording)

    def _unnamed(self, name: re.Match[str]) -> str:
        """A thing that is known only by its name is the story: "Roundup" is not "Ozempic"."""
        kind = self._names[name[0]].kind
        before, after = name.string[: name.start()], name.string[name.end() :]
        modifies = _MODIFYING.match(after) or (_DETERMINER.search(before) and after)
        return name[0] if kind is MentionKind.THING and not modifies else f"{SLOT_TYPES[kind]}_A"


def _without(rules: Iterable[Particular], wording: str) -> str:
    for rule in rules:
        wording = re.sub(rule.pattern, rule.gist, wording)
    return " ".join(wording.split())


def _cut(wording: str, players: Iterable[Player]) -> Iterator[tuple[str, Player | None]]:
    """The wording in pieces, of which each player is one."""
    by_wording = {words: p for p in players for words in (p.written, p.wording) if words}
    at = 0
    for found in _any_of(by_wording).finditer(wording):
        yield wording[at : found.start()], None
        yield found[0], by_wording[found[0]]
        at = found.end()
    yield wording[at:], None


def _any_of(wordings: Iterable[str]) -> re.Pattern[str]:
    """Whole words, the longest first. A Korean particle may follow."""
    choices = "|".join(map(re.escape, sorted(wordings, key=len, reverse=True))) or "(?!)"
    return re.compile(rf"(?<!\w)(?:{choices})(?![A-Za-z0-9])")
