"""Links as Cytoscape elements, with one node for all mentions of an event."""

from collections.abc import Iterable
from typing import Any

from workspace.stories.models import Link


def elements_of(links: Iterable[Link]) -> dict[str, list[dict[str, Any]]]:
    nodes: dict[int, dict[str, Any]] = {}
    edges = []
    for link in links:
        for end in (link.cause, link.effect):
            node = {"id": f"event-{end.node}", "event": end.node, "label": end.wording}
            nodes.setdefault(end.node, node)
        edges.append(
            {
                "id": f"link-{link.pk}",
                "link": link.pk,
                "source": f"event-{link.cause.node}",
                "target": f"event-{link.effect.node}",
                "kind": link.kind,
                "stated": link.is_stated,
                "voice": link.voice,
                "status": str(link.status),
                "probability": link.probability,
            }
        )
    return {
        "nodes": [{"data": node} for node in nodes.values()],
        "edges": [{"data": edge} for edge in edges],
    }
