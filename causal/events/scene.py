"""A text with its events chosen: all that is known before any link is scored."""

from collections.abc import Sequence
from dataclasses import dataclass

from causal.events.coreference import Clusters, entity_clusters, event_clusters
from causal.events.reading import Reading, Trigger
from causal.events.stated import Pair, stated_pairs
from claims.analysis.types import Connective


@dataclass(frozen=True)
class Scene:
    reading: Reading
    triggers: Sequence[Trigger]  # In the order of the text, and one for each head.
    same_entity: Clusters
    same_event: Clusters
    stated: dict[Pair, Connective]

    @property
    def sentences(self) -> list[int]:
        """Those that have events."""
        return sorted({self.reading.sentence_of[trigger.head] for trigger in self.triggers})


def set_scene(reading: Reading, triggers: Sequence[Trigger]) -> Scene:
    """Where several given events have one head, the first stands for them."""
    by_head = {trigger.head: trigger for trigger in reversed(triggers)}
    distinct = [by_head[head] for head in sorted(by_head)]
    same_entity = entity_clusters(reading)
    same_event = event_clusters(reading, sorted(by_head), same_entity)
    return Scene(reading, distinct, same_entity, same_event, stated_pairs(reading, distinct))
