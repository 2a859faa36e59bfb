"""From a text to its event graph."""

from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING

from causal.events.accepting import among_detected, among_given
from causal.events.coreference import by_id
from causal.events.links import LinkMaker
from causal.events.mentions import event_of, find_entities, given_triggers, own_triggers
from causal.events.reading import Reading
from causal.events.scene import Scene, set_scene
from causal.events.stated import Pair
from causal.events.types import Event, EventGraph, Progress
from claims.analysis.pipeline import analyze_causes
from claims.analysis.types import Language
from claims.spans import Span

if TYPE_CHECKING:
    from causal.events.model import Model
    from causal.events.windows import Encoded

_ENCODING = 0.8  # The share of the work that is the encoder's.


def find_links(
    text: str, *, events: Mapping[str, Span] | None = None, progress: Progress | None = None
) -> EventGraph:
    """The events of a text and the links between them. Given `events`, it links only those."""
    from causal.events.model import shipped

    return link_events(Reading(text, analyze_causes(text)), shipped(), events, progress)


def link_events(
    reading: Reading,
    model: "Model",
    events: Mapping[str, Span] | None = None,
    progress: Progress | None = None,
) -> EventGraph:
    def report(share: float) -> None:
        if progress:
            progress(int(share * len(reading.sentences)), len(reading.sentences))

    given = None if events is None else given_triggers(reading, events)
    heads = range(len(reading.words)) if given is None else [one.head for one in given]
    english = [word for word in heads if reading.language_of(word) is Language.ENGLISH]
    sentences = sorted({reading.sentence_of[word] for word in english})
    encoded = {}
    for number, own in model.encode(reading, sentences):
        encoded[number] = own
        report(_ENCODING * len(encoded) / len(sentences))
    triggers = own_triggers(reading, model.detect(reading, encoded)) if given is None else given
    scene = set_scene(reading, triggers)
    scores = _scores(scene, model, encoded, lambda done: report(_ENCODING + (1 - _ENCODING) * done))
    accept = among_detected if given is None else among_given
    accepted = accept(scene, scores, {n: own.causal for n, own in encoded.items()}, model.bars)
    version = f"{model.version(encoder=bool(encoded))} {reading.analysis.version}"
    in_order = sorted(accepted, key=lambda link: (link.effect.head, link.cause.head))
    entities = find_entities(reading)
    found = {one.id: event_of(reading, one, entities) for one in triggers}
    if events is not None:
        found = {id: found.get(id, Event(id, span)) for id, span in events.items()}
    report(1)
    return EventGraph(
        analysis=reading.analysis,
        events=tuple(found.values()),
        entities=tuple(entities.values()),
        event_clusters=by_id(scene.same_event, ((one.head, one.id) for one in triggers)),
        entity_clusters=by_id(scene.same_entity, ((at, one.id) for at, one in entities.items())),
        links=tuple(map(LinkMaker(scene, in_order, version), in_order)),
        version=version,
    )


def _scores(
    scene: Scene,
    model: "Model",
    encoded: Mapping[int, "Encoded"],
    report: Callable[[float], None],
) -> dict[Pair, float]:
    """A pair that is in two windows takes its score from the first."""
    from causal.events.windows import cut, lay_out

    sentence_of = scene.reading.sentence_of
    windows = list(cut(scene, [one for one in scene.triggers if sentence_of[one.head] in encoded]))
    scores: dict[Pair, float] = {}
    for done, triggers in enumerate(windows):
        report(done / len(windows))
        for pair, probability in model.score(lay_out(scene, triggers, encoded)).items():
            if pair[::-1] not in scores:
                scores.setdefault(pair, probability)
    return scores
