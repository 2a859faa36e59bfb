"""The claim-evidence graph as nodes and arrows, with its rationale marked."""

from collections import Counter
from collections.abc import Collection
from typing import Any

import networkx as nx

from evidence.types import Edge, Graph

CLAIM = "claim"


def cytoscape_elements(graph: Graph, rationale: Collection[int]) -> dict[str, Any]:
    """Passages point to the claim. Those of one origin share a parent node."""
    diagram: nx.DiGraph[str] = nx.DiGraph()
    diagram.add_node(CLAIM, kind="claim", label=graph.claim.text, rationale=bool(rationale))
    origins = graph.findings.origins
    sizes = Counter(origins.values())
    for passage in graph.findings.passages:
        node, origin = f"passage-{passage.id}", origins[passage.id]
        diagram.add_node(
            node,
            kind="passage",
            passage=passage.id,
            label=passage.text,
            outlet=passage.source,
            rationale=passage.id in rationale,
        )
        if sizes[origin] > 1:
            diagram.add_node(f"origin-{origin}", kind="origin", passages=sizes[origin])
            diagram.nodes[node]["parent"] = f"origin-{origin}"
    for edge in graph.findings.edges:
        in_rationale = all(id in rationale for id in edge.passage_ids)
        if len(edge.passage_ids) == 1:
            _add_stance(diagram, graph, edge, in_rationale)
        elif not any(id in graph.overrides for id in edge.passage_ids):
            _add_joint_stance(diagram, edge, in_rationale)
    elements: dict[str, Any] = nx.cytoscape_data(diagram)["elements"]
    return elements


def _add_stance(diagram: "nx.DiGraph[str]", graph: Graph, edge: Edge, rationale: bool) -> None:
    (id,) = edge.passage_ids
    diagram.add_edge(
        f"passage-{id}",
        CLAIM,
        passage=id,
        stance=graph.overrides.get(id, edge.stance) or "exclude",
        confidence=edge.confidence,
        overridden=id in graph.overrides,
        rationale=rationale,
    )


def _add_joint_stance(diagram: "nx.DiGraph[str]", edge: Edge, rationale: bool) -> None:
    joint = "joint-" + "-".join(map(str, edge.passage_ids))
    diagram.add_node(joint, kind="joint", passages=len(edge.passage_ids), rationale=rationale)
    for id in edge.passage_ids:
        diagram.add_edge(f"passage-{id}", joint, rationale=rationale)
    diagram.add_edge(
        joint, CLAIM, stance=edge.stance, confidence=edge.confidence, rationale=rationale
    )
