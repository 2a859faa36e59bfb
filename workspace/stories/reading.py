"""Storing a document's event graph over the last one, so that ids and people's work stay."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import asdict, dataclass
from functools import cache
from typing import Any

from django.db.models import Model, Q

from causal.events import types as found
from causal.narratives.dimensions import Explainer, voice_of
from causal.narratives.types import Statement, Story
from claims.caus.operators import CauOperator
from claims.models import Cau, DocumentVersion
from claims.spans import Span, overlap, shifted, size
from workspace.stories.models import EventMention, Link, Reading

_WORKED_ON = (
    Q(judgement__isnull=False)
    | Q(exclusions__isnull=False)
    | Q(cau__isnull=False)
    | Q(stated_in__reviewed=True)
)


@dataclass(frozen=True)
class Found:
    graph: found.EventGraph
    statements: Mapping[str, Sequence[Statement]]
    stories: Mapping[found.Link, Story]  # Of the links to keep, in the order to list them.


def explained(text: str, graph: found.EventGraph) -> Found:
    """The slow part, to be done before the transaction."""
    explainer = Explainer(text, graph)
    stories = {link: explainer.story(link) for link in _distinct_links(graph)}
    return Found(graph, explainer.statements(), stories)


def store_reading(version: DocumentVersion, reading: Found) -> None:
    """Call it in a transaction."""
    document = version.document
    events, missed = _store_events(version, reading)
    document.links.update(is_found=False)
    _store_links(version, reading, events)
    document.links.filter(is_found=False).exclude(_WORKED_ON).delete()
    needed = {id for ends in document.links.values_list("cause", "effect") for id in ends}
    needed.update(document.mentions.filter(corrections__isnull=False).values_list("id", flat=True))
    document.mentions.filter(pk__in={event.pk for event in missed} - needed).only("id").delete()
    for event in missed:
        if event.pk in needed:
            event.same_as, event.statements = None, []
            event.save()
    Reading.objects.update_or_create(
        document=document, defaults={"version": version, "model_version": reading.graph.version}
    )


def _distinct_links(graph: found.EventGraph) -> Iterator[found.Link]:
    """Each stated link, and the likeliest inferred one between any other two events."""
    first = {id: cluster[0] for cluster in graph.event_clusters for id in cluster}
    stated = sorted((link for link in graph.links if link.connective), key=lambda x: x.connective)
    inferred = sorted((x for x in graph.links if not x.connective), key=lambda x: -x.probability)
    joined = set()
    for link in (*stated, *inferred):
        ends = frozenset(first.get(id, id) for id in (link.cause, link.effect))
        if link.connective or (len(ends) == 2 and ends not in joined):
            joined.add(ends)
            yield link


def _store_events(
    version: DocumentVersion, reading: Found
) -> tuple[dict[str, EventMention], list[EventMention]]:
    """The rows by the graph's ids, and the earlier rows that this reading has no event for."""
    graph = reading.graph
    earlier = list(version.document.mentions.order_by("-version", "id").defer("statements"))
    _move_to(version, earlier)
    at: dict[int, list[EventMention]] = defaultdict(list)
    for row in earlier:
        for offset in range(*row.span) if row.version_id == version.pk else ():
            at[offset].append(row)
    rows, taken = {}, set()
    spans = {event.id: event.span for event in graph.events}
    for event in graph.events:
        same = (row.pk for offset in range(*event.span) for row in at[offset])
        id = next((id for id in same if id not in taken), None)
        taken.add(id)
        rows[event.id] = EventMention(
            id=id,
            document_id=version.document_id,
            version=version,
            span=event.span,
            extent=event.extent or [event.span],
            sentence=_sentence(graph, event),
            wording=event.wording,
            statements=[_flat(statement, spans) for statement in reading.statements[event.id]],
        )
    _save_all(EventMention, list(rows.values()), keep=())
    for first, *later in graph.event_clusters:
        ids = [rows[id].pk for id in later]
        EventMention.objects.filter(pk__in=ids).update(same_as=rows[first])
    return rows, [row for row in earlier if row.pk not in taken]


def _move_to(version: DocumentVersion, rows: Sequence[EventMention]) -> None:
    """Points each into this version, if its sentence is there. It does not save."""
    texts = cache(lambda id: DocumentVersion.objects.values_list("text", flat=True).get(pk=id))

    @cache
    def place(version_id: int, start: int, end: int) -> int | None:
        # A sentence that is said twice is told from its twin by which of them it is.
        text = texts(version_id)
        places = [each.start() for each in re.finditer(re.escape(text[start:end]), version.text)]
        twins_before = text.count(text[start:end], 0, start)
        return places[min(twins_before, len(places) - 1)] if places else None

    for row in (row for row in rows if row.version_id != version.pk):
        if (now := place(row.version_id, *row.sentence)) is not None:
            by = now - row.sentence[0]
            row.version, row.extent = version, shifted(row.extent, by)
            row.span, row.sentence = shifted([row.span, row.sentence], by)


def _store_links(
    version: DocumentVersion, reading: Found, events: Mapping[str, EventMention]
) -> None:
    earlier = version.document.links.only("document", "cause", "effect", "gist", "vector")
    known = {(link.cause_id, link.effect_id): link for link in earlier}
    claims = _claims_by_sentence(version)
    languages = {sentence.span: sentence.language for sentence in reading.graph.analysis.sentences}
    rows: dict[tuple[int, int], Link] = {}
    for rank, (link, story) in enumerate(reading.stories.items()):
        cause, effect = events[link.cause], events[link.effect]
        before = known.get((cause.pk, effect.pk), Link())
        row = Link(
            id=before.pk,
            document_id=version.document_id,
            version=version,
            cause=cause,
            effect=effect,
            sentences=sorted({cause.sentence, effect.sentence}),
            cause_span=cause.extent,
            effect_span=effect.extent,
            connective=link.connective,
            operators=[
                asdict(CauOperator.found(operator, version.text, worded=worded))
                for operator, worded in zip(link.operators, link.worded, strict=True)
            ],
            is_stated=bool(link.connective),
            kind=link.kind,
            voice=voice_of(link),
            probability=link.probability,
            language=languages.get(effect.sentence, version.language),
            wording=link.wording,
            model_version=link.version,
            rank=rank,
            date=version.date or version.retrieved_at.date().isoformat(),
            rule=asdict(story.rule),
            gist=asdict(story.gist),
            vector=before.vector if before.gist == asdict(story.gist) else None,
            stated_in=_stating([cause.span, effect.span], claims[effect.sentence[0]]),
        )
        rows.setdefault((cause.pk, effect.pk), row)
    _save_all(Link, list(rows.values()), keep=("narrative", "cau"))


def _claims_by_sentence(version: DocumentVersion) -> dict[int, list[Cau]]:
    claims = defaultdict(list)
    for cau in version.caus.exclude(status=Cau.Status.SUPERSEDED).order_by("id"):
        claims[cau.sentence["span"][0]].append(cau)
    return claims


def _stating(ends: list[Span], claims: list[Cau]) -> Cau | None:
    """The narrowest claim that has both ends, which is what was said and not the saying."""
    holding = [cau for cau in claims if all(overlap([end], cau.span) for end in ends)]
    return min(holding, key=lambda cau: (cau.edited, size(cau.span)), default=None)


def _sentence(graph: found.EventGraph, event: found.Event) -> Span:
    return event.span if event.sentence is None else graph.analysis.sentences[event.sentence].span


def _flat(statement: Statement, spans: Mapping[str, Span]) -> dict[str, Any]:
    return {
        "dimension": int(statement.dimension),
        **asdict(statement.specific),
        **{f"general_{side}": words for side, words in asdict(statement.general).items()},
        "span": statement.spans,
        "basis": statement.basis,
        "asserted": statement.asserted,
        "rule": statement.rule,
        "ends": [spans[id] for id in statement.link or ()],
    }


def _save_all(model: type[Model], rows: list[Any], *, keep: Sequence[str]) -> None:
    """Adds the rows with no id. The others are replaced, but for the fields to `keep`."""
    fields = [field.name for field in model._meta.fields if field.name not in ("id", *keep)]
    model._default_manager.bulk_create(
        rows, batch_size=200, update_conflicts=True, unique_fields=["id"], update_fields=fields
    )
