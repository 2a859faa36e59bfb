"""From a text to its event graph."""

from collections.abc import Mapping

from causal.events.coreference import by_id, entity_clusters, event_clusters
from causal.events.links import Accepted, LinkMaker
from causal.events.mentions import event_of, find_entities, own_triggers
from causal.events.reading import Reading, Trigger
from causal.events.stated import stated_pairs
from causal.events.types import Event, EventGraph, Progress
from claims.analysis.pipeline import analyze_causes
from claims.analysis.types import Strength
from claims.spans import Span


def find_links(
    text: str, *, events: Mapping[str, Span] | None = None, progress: Progress | None = None
) -> EventGraph:
    """The events of a text and the links between them. Given `events`, it links only those."""
    reading = Reading(text, analyze_causes(text))
    if events is None:
        triggers = own_triggers(reading, [])
    else:
        heads = {id: reading.head_of(span) for id, span in events.items()}
        triggers = [Trigger(id, events[id], head) for id, head in heads.items() if head is not None]
    entities = find_entities(reading)
    same_entity = entity_clusters(reading)
    same_event = event_clusters(reading, [one.head for one in triggers], same_entity)
    make = LinkMaker(reading, reading.analysis.version)
    links = [
        make(Accepted(cause, effect, 0.9, connective))
        for (cause, effect), connective in stated_pairs(reading, triggers).items()
        if connective.strength is Strength.SURE
    ]
    found = {one.id: event_of(reading, one, entities) for one in triggers}
    if events is not None:
        found = {id: found.get(id, Event(id, span)) for id, span in events.items()}
    if progress:
        progress(len(reading.sentences), len(reading.sentences))
    return EventGraph(
        analysis=reading.analysis,
        events=tuple(found.values()),
        entities=tuple(entities.values()),
        event_clusters=by_id(same_event, ((one.head, one.id) for one in triggers)),
        entity_clusters=by_id(same_entity, ((head, one.id) for head, one in entities.items())),
        links=tuple(links),
        version=reading.analysis.version,
    )
