"""What a text says led to what. Every span points into the text as it was given."""

from collections.abc import Callable
from dataclasses import dataclass

from claims.analysis.types import Analysis, Language, LinkKind, MentionKind, Operator, Part
from claims.spans import Span, Spans

# Called with the sentences done and the sentences in all. It may raise, to cancel the work.
Progress = Callable[[int, int], None]


@dataclass(frozen=True)
class Entity:
    """One mention of a person, group, place, time or thing."""

    id: str
    span: Span  # The noun phrase.
    head: Span
    sentence: int  # An index into the analysis's sentences.
    lemma: str
    kind: MentionKind
    wording: str  # With a pronoun replaced by what it stands for, where the text allows.


@dataclass(frozen=True)
class Participant:
    part: Part
    entity: str  # An entity's id.


@dataclass(frozen=True)
class Event:
    """One mention of something that happens or holds, or of whatever a connective blames."""

    id: str
    span: Span  # The word or words that name it: "collapsed", "outage".
    extent: Spans = ()  # Its clause or noun phrase, less the clauses and causes that hang on it.
    sentence: int | None = None  # None for a given event that is in no analysed sentence.
    lemma: str = ""
    is_clause: bool = False
    wording: str = ""  # The extent, made to stand alone: "the wall collapsed", "the outage".
    participants: tuple[Participant, ...] = ()


@dataclass(frozen=True)
class Link:
    cause: str  # An event's id.
    effect: str
    probability: float  # That the text links the two. It is no finding that one caused the other.
    kind: LinkKind
    connective: Spans  # Empty where the network inferred the link.
    operators: tuple[Operator, ...]  # Outermost first. They have no `parent`.
    worded: tuple[bool, ...]  # For each operator, whether its cue is in the wording.
    asserted: bool  # False if it is denied, negated, hedged, supposed, asked or someone's word.
    wording: str  # "A caused B" as a sentence in the text's language, without what frames it.
    version: str  # The rule or the weights behind it.


@dataclass(frozen=True)
class EventGraph:
    analysis: Analysis
    events: tuple[Event, ...] = ()  # In the order of the text, or as they were given.
    entities: tuple[Entity, ...] = ()
    # Mentions of one event or one entity, by id and in order. Each cluster has two or more.
    event_clusters: tuple[tuple[str, ...], ...] = ()
    entity_clusters: tuple[tuple[str, ...], ...] = ()
    links: tuple[Link, ...] = ()
    version: str = ""

    @property
    def language(self) -> Language:
        return self.analysis.language
