"""Events and entities, made from the analysis's clauses and noun phrases."""

from collections.abc import Iterable, Iterator, Mapping

from causal.events.reading import Reading, Trigger
from causal.events.types import Entity, Event, Participant
from causal.events.wordnet import kind_of
from claims.analysis.types import Mention, MentionKind, Strength
from claims.spans import Span, Spans


def given_triggers(reading: Reading, events: Mapping[str, Span]) -> list[Trigger]:
    """Without those that lie in no analysed sentence."""
    heads = {id: reading.head_of(span) for id, span in events.items()}
    return [Trigger(id, events[id], head) for id, head in heads.items() if head is not None]


def own_triggers(reading: Reading, detected: Iterable[Span]) -> list[Trigger]:
    """What the tagger has detected, every clause, and whatever a connective blames or explains."""
    sure = [one for one in reading.analysis.connectives if one.strength is Strength.SURE]
    ends = {reading.word_at(end): end for one in sure for end in (one.cause, one.effect)}
    spans = {word: one.head for word, one in reading.mentions.items() if one.is_clause} | ends
    spans |= {head: span for span in detected if (head := reading.head_of(span)) is not None}
    # "Caused" is the link and not an event, and "were furious" is one event.
    cues = {word for one in sure for span in one.cue for word in reading.words_in(span)}
    copulas = {reading.heads[word] for word in spans if _is_a_state(reading, word)}
    heads = spans.keys() - (cues - ends.keys()) - copulas
    return [
        Trigger(f"e{number}", _whole_word(reading.text, spans[head]), head)
        for number, head in enumerate(sorted(heads), start=1)
    ]


def _is_a_state(reading: Reading, word: int) -> bool:
    head = reading.heads[word]
    return (
        head is not None and reading.words[word].relation == "acomp" and reading.lemma(head) == "be"
    )


def _whole_word(text: str, span: Span) -> Span:
    """The parser makes two words of "5G"."""
    start, end = span
    while start and text[start - 1].isdigit():
        start -= 1
    return start, end


def find_entities(reading: Reading) -> dict[int, Entity]:
    """By their heads. A noun that names an event is one too, since it can take part in another."""
    phrases = sorted((w, one) for w, one in reading.mentions.items() if not one.is_clause)
    return {
        word: Entity(
            id=f"m{number}",
            span=(min(p.span[0] for p in one.pieces), max(p.span[1] for p in one.pieces)),
            head=one.head,
            sentence=reading.sentence_of[word],
            lemma=reading.lemma(reading.word_at(one.referent) if one.referent else word),
            kind=_kind(reading, word, one),
            wording=one.wording,
        )
        for number, (word, one) in enumerate(phrases, start=1)
    }


def _kind(reading: Reading, word: int, mention: Mention) -> MentionKind:
    """The analysis knows names and titles. WordNet knows that a hacker is a person."""
    if mention.kind is not MentionKind.THING or mention.name:
        return mention.kind
    kind = kind_of(
        reading.in_wordnet(reading.word_at(mention.referent) if mention.referent else word)
    )
    return MentionKind.GROUP if kind is MentionKind.PERSON and mention.plural else kind


def event_of(reading: Reading, trigger: Trigger, entities: Mapping[int, Entity]) -> Event:
    mention = reading.mention(trigger)
    parts = ((part, entities.get(reading.word_at(head))) for part, head in mention.parts)
    return Event(
        id=trigger.id,
        span=trigger.span,
        extent=_extent(reading, mention),
        sentence=reading.sentence_of[trigger.head],
        lemma=reading.lemma(trigger.head),
        is_clause=mention.is_clause,
        wording=mention.wording,
        participants=tuple(Participant(part, entity.id) for part, entity in parts if entity),
    )


def _extent(reading: Reading, mention: Mention) -> Spans:
    return tuple(_runs(reading, sorted(p.span for p in mention.pieces if p.span[0] < p.span[1])))


def _runs(reading: Reading, spans: list[Span]) -> Iterator[Span]:
    """Joins the spans that have no word between them."""
    start, end = spans[0]
    for following in spans[1:]:
        if any(map(str.isalnum, reading.text[end : following[0]])):
            yield start, end
            start = following[0]
        end = following[1]
    yield start, end
