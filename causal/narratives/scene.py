"""An event graph, arranged for rules to read: who does what, to whom and where."""

import re
import unicodedata
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

from causal.events.types import Entity, Event, EventGraph
from causal.narratives.rulebook import Aspect, Pattern, states
from claims.analysis.types import (
    DENYING,
    Force,
    Language,
    MentionKind,
    Operator,
    Part,
    Sentence,
    Word,
)
from claims.spans import Span, covers

_ARTICLE = re.compile(r"^(?:the|an?|this|that|these|those|my|your|his|her|its|our|their|그|이) ")
_COMPLEMENTS = ("acomp", "attr", "oprd", "nsubj", "obj", "obl")
_MARKED = re.compile("(에게서|에게|한테|께|에서|에|으로|로)[는도만]?\\W*$")
_SPEAKERS = {"me": "i", "my": "i", "us": "we", "our": "we", "your": "you"}
# Under these, the text does not say that the event came about.
_UNREALISED = {
    *(*DENYING, Force.IF, Force.THEN, Force.WANTS),
    *(Force.POSSIBLE, Force.OPEN, Force.FUTURE, Force.OBLIGED, Force.ABLE),
}
_REPORTED = {
    Force.SAYS,
    Force.ALLEGES,
    Force.THINKS,
    Force.REPORTED,
    Force.RUMOURED,
    Force.PROBABLE,
}
_OCCASIONS = {"that", "when", "after", "once"}
_KOREAN_OCCASION = re.compile("(?:자|자마자|[어아해여]서),?$")
_INTENDING = re.compile(r"(?:려고|려|러|도록|고자|기|기로|기를|세요|자\W+|라\W+|까\W+)$")


@dataclass(frozen=True)
class Player:
    """An entity as it takes part in one event."""

    key: str  # The same for all mentions of the entity.
    wording: str  # With its pronouns resolved.
    written: str
    kind: MentionKind
    lemma: str
    plural: bool
    labels: frozenset[str]


class Scene:
    def __init__(self, text: str, graph: EventGraph) -> None:
        self.text, self.graph = text, graph
        self.events = {event.id: event for event in graph.events}
        self._entities = {entity.id: entity for entity in graph.entities}
        self._first = {id: cluster[0] for cluster in graph.entity_clusters for id in cluster}
        self._entities_in: dict[int | None, list[Entity]] = defaultdict(list)
        for entity in graph.entities:
            self._entities_in[entity.sentence].append(entity)
        self._operators_in: dict[int | None, list[Operator]] = defaultdict(list)
        starts = [sentence.span[0] for sentence in graph.analysis.sentences]
        for operator in graph.analysis.operators:
            for number in {bisect_right(starts, start) - 1 for start, _ in operator.scope}:
                self._operators_in[number].append(operator)
        self._players = {event.id: tuple(self._find_players(event)) for event in graph.events}

    def sentence(self, event: Event) -> Sentence:
        if event.sentence is None:
            return Sentence(event.span, self.graph.language)
        return self.graph.analysis.sentences[event.sentence]

    def language(self, event: Event) -> Language:
        return self.sentence(event).language

    def players(self, event: Event) -> tuple[Player, ...]:
        return self._players[event.id]

    def key(self, entity: Entity) -> str:
        first = self._entities[self._first.get(entity.id, entity.id)]
        wording = first.wording.casefold()
        return _SPEAKERS.get(wording) or _ARTICLE.sub("", wording)

    def fit(self, event: Event, pattern: Pattern) -> dict[str, Player] | None:
        """The players in the pattern's roles, if it fits."""
        words = self.sentence(event).words
        at = self._predicate(event)
        if at is None:
            return None
        completing = {w.lemma for w in words if w.head == at and w.relation in _COMPLEMENTS}
        asked = [
            (pattern.lemmas, {words[at].lemma}),
            (pattern.tags, {words[at].tag}),
            (pattern.complements, completing),
        ]
        if any(wanted and not wanted & had for wanted, had in asked):
            return None
        free = [player for player in self.players(event) if _may_play(player, pattern)]
        cast = {}
        for role, choices in pattern.roles.items():
            fitting = (p for choice in choices for p in free if p.labels >= set(choice.split()))
            if (player := next(fitting, None)) is None:
                return None
            cast[role] = player
            free.remove(player)
        return None if words[at].lemma in pattern.idioms else cast

    def came_about(self, event: Event) -> bool:
        """Whether the text tells it as something that happened, if only in someone's word."""
        sentence, at = self.sentence(event), self._predicate(event)
        if at is None or not event.is_clause or "?" in self._written(sentence.span)[-3:]:
            return False
        word = sentence.words[at]
        is_intended = word.tag == "VB" or _INTENDING.search(self._written(word.span))
        return not (self.is_wish(event) or is_intended or self._forces(event) & _UNREALISED)

    def is_asserted(self, event: Event) -> bool:
        return not self._forces(event) & _REPORTED

    def is_wish(self, event: Event) -> bool:
        """Korean puts the wish in the verb's own clause: "사고 싶었다"."""
        words, at = self.sentence(event).words, self._predicate(event)
        head = None if at is None else words[at].head
        return (
            head is not None
            and words[head].lemma == "싶다"
            and Force.NOT not in self._forces(event)
        )

    def completes(self, event: Event, other: Event) -> bool:
        """As "to leave" completes "wanted"."""
        word = self._hanging_on(event, other)
        return word is not None and word.relation == "xcomp"

    def is_occasion(self, event: Event, other: Event) -> bool:
        """Whether the event is what the other is about, or when it came on."""
        word = self._hanging_on(event, other)
        if word is None:
            return False
        words = self.sentence(event).words
        joining = {w.lemma for w in words if w.head is not None and words[w.head] is word}
        return bool(joining & _OCCASIONS or _KOREAN_OCCASION.search(self._written(word.span)))

    def aspect(self, event: Event) -> Aspect:
        rules = (rule for rule in states(self.language(event)) if self.fit(event, rule) is not None)
        return next((rule.aspect for rule in rules), Aspect.EVENT)

    def _hanging_on(self, event: Event, other: Event) -> Word | None:
        """The event's predicate, if it hangs on the other's."""
        words, at = self.sentence(event).words, self._predicate(event)
        if event.sentence != other.sentence or at is None or (above := words[at].head) is None:
            return None
        return words[at] if _verb(words, above) == self._predicate(other) else None

    def _forces(self, event: Event) -> set[Force]:
        return {
            operator.force
            for operator in self._operators_in[event.sentence]
            if covers(operator.scope, event.span[0])
        }

    def _predicate(self, event: Event) -> int | None:
        words = self.sentence(event).words
        at = _word_at(words, event.span)
        return None if at is None else _verb(words, at)

    def _find_players(self, event: Event) -> Iterator[Player]:
        words, at = self.sentence(event).words, self._predicate(event)
        parts = {each.entity: each.part for each in event.participants}
        agents = {self.key(self._entities[id]) for id, part in parts.items() if part is Part.AGENT}
        for entity in self._entities_in[event.sentence]:
            own = _word_at(words, entity.head)
            if own is None or not (entity.id in parts or words[own].head == at):
                continue
            word = words[own]
            labels = {parts.get(entity.id, Part.OTHER), entity.kind, *self._labels(words, own)}
            # The subject of a passive is its patient, and a shared subject hangs on another verb.
            if word.relation.startswith("nsubj") or (Part.AGENT in labels and "by" not in labels):
                labels.add("subject")
            if Part.AGENT not in labels and self._owners(event, own) & agents:
                labels.add("own")
            yield Player(
                key=self.key(entity),
                wording=entity.wording,
                written=self._written(entity.span),
                kind=entity.kind,
                lemma=entity.lemma,
                plural=_is_plural(word) or " and " in entity.wording,
                labels=frozenset(labels),
            )

    def _owners(self, event: Event, at: int) -> set[str]:
        """Whom the "her" of "her bicycle" stands for."""
        words = self.sentence(event).words
        pronouns = {word.span for word in words if word.head == at and word.tag == "PRP$"}
        return {
            self.key(each) for each in self._entities_in[event.sentence] if each.head in pronouns
        }

    def _labels(self, words: tuple[Word, ...], at: int) -> Iterator[str]:
        word = words[at]
        if word.relation == "pobj" and word.head is not None:
            yield words[word.head].lemma
        if word.relation == "dative":
            yield "dative"
        if word.relation == "obl" and (particle := _MARKED.search(self._written(word.span))):
            yield particle[1]
        if word.tag in ("NNP", "PROPN"):
            yield "name"

    def _written(self, span: Span) -> str:
        return unicodedata.normalize("NFC", self.text[slice(*span)])


def _is_plural(word: Word) -> bool:
    return word.tag in ("NNS", "NNPS") or word.lemma in ("we", "they", "you")


def _may_play(player: Player, pattern: Pattern) -> bool:
    return player.kind is not MentionKind.TIME and player.lemma not in pattern.idioms


def _word_at(words: tuple[Word, ...], span: Span) -> int | None:
    """The last word that the span reaches into."""
    at = bisect_right(words, span[1] - 1, key=lambda word: word.span[0]) - 1
    return at if at >= 0 and words[at].span[1] > span[0] else None


def _verb(words: tuple[Word, ...], at: int) -> int:
    """The "was" of "was angry", and otherwise the word itself."""
    head = words[at].head
    return head if head is not None and words[at].relation == "acomp" else at
