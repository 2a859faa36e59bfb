from argparse import ArgumentParser
from dataclasses import asdict
from typing import Any

from causal.events import find_links
from causal.events.files import EventsRow, read_event_texts
from causal.events.types import Event, EventGraph, Link
from claims.analysis.types import Language
from claims.spans import text_of
from workspace.management.base import WorkspaceCommand, checked_rows


class Command(WorkspaceCommand):
    help = "Finds the events in text, and what the text says led to what. It stores nothing."
    needs_database = False

    def add_arguments(self, parser: ArgumentParser) -> None:
        super().add_arguments(parser)
        parser.add_argument(
            "file", help="Text, or JSON Lines rows {id, text, events?: [{id, span: [start, end]}]}."
        )

    def handle(self, *args: Any, file: str, **options: Any) -> None:
        with checked_rows(file, read_event_texts, "texts") as rows:
            for row in rows:
                graph = find_links(row.text, events=row.spans)
                self.emit(_result(row, graph), _report(row, graph))


def _result(row: EventsRow, graph: EventGraph) -> dict[str, object]:
    # An id that was given as a number goes back as a number.
    ids = {event.id: event.id for event in graph.events} | row.given_ids
    return {
        "id": row.id,
        "language": graph.language,
        "analysed": graph.language != Language.OTHER,
        "version": graph.version,
        "events": [_event(row, event) | {"id": ids[event.id]} for event in graph.events],
        "links": [
            asdict(link) | {"cause": ids[link.cause], "effect": ids[link.effect]}
            for link in graph.links
        ],
        "event_clusters": [[ids[id] for id in cluster] for cluster in graph.event_clusters],
        "entities": [asdict(entity) for entity in graph.entities],
        "entity_clusters": graph.entity_clusters,
    }


def _event(row: EventsRow, event: Event) -> dict[str, object]:
    return asdict(event) | {"text": text_of(row.text, [event.span])}


def _report(row: EventsRow, graph: EventGraph) -> str:
    if graph.language == Language.OTHER:
        return f"{row.id}: not analysed, because it is neither English nor Korean."
    names = {event.id: text_of(row.text, [event.span]) for event in graph.events}
    lines = [f"{row.id} ({graph.language}), events: {len(names)}, links: {len(graph.links)}"]
    for link in sorted(graph.links, key=lambda link: (not link.connective, -link.probability)):
        ends = f"{names[link.cause]} → {names[link.effect]}"
        lines += [f"  {link.wording}", f"    {ends}, {link.probability:.2f}, {_basis(row, link)}"]
        for operator in link.operators:
            speaker = f", by {operator.speaker}" if operator.speaker else ""
            lines.append(f"    {operator.type}: “{text_of(row.text, operator.cue)}”{speaker}")
    return "\n".join(lines)


def _basis(row: EventsRow, link: Link) -> str:
    basis = f"from “{text_of(row.text, link.connective)}”" if link.connective else "inferred"
    return basis if link.asserted else f"{basis}, not asserted"
