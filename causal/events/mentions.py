"""Events and entities, made from the analysis's clauses and noun phrases."""

from collections.abc import Iterable, Iterator, Mapping

from causal.events.reading import Reading, Trigger
from causal.events.types import Entity, Event, Participant
from claims.analysis.types import Mention, Strength
from claims.spans import Span, Spans


def own_triggers(reading: Reading, detected: Iterable[Span]) -> list[Trigger]:
    """What the tagger has detected, every clause, and whatever a connective blames or explains."""
    spans = {word: one.head for word, one in reading.mentions.items() if one.is_clause}
    for connective in reading.analysis.connectives:
        if connective.strength is Strength.SURE:
            spans |= {reading.word_at(end): end for end in (connective.cause, connective.effect)}
    spans |= {head: span for span in detected if (head := reading.head_of(span)) is not None}
    return [
        Trigger(f"e{number}", _whole_word(reading.text, spans[head]), head)
        for number, head in enumerate(sorted(spans), start=1)
    ]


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
            kind=one.kind,
            wording=one.wording,
        )
        for number, (word, one) in enumerate(phrases, start=1)
    }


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
