from collections.abc import Collection
from dataclasses import replace

from evidence.types import Findings, Graph


def without_documents(graph: Graph, documents: Collection[int]) -> Graph:
    """Unlike an exclusion, this leaves no trace of their passages."""
    passages = tuple(one for one in graph.findings.passages if one.document_id not in documents)
    kept = {passage.id for passage in passages}
    # An origin is known by its lowest passage id, which may be one that has gone.
    lowest: dict[int, int] = {}
    origins = {id: lowest.setdefault(graph.findings.origins[id], id) for id in sorted(kept)}
    edges = tuple(edge for edge in graph.findings.edges if kept.issuperset(edge.passage_ids))
    return Graph(
        replace(graph.claim, pinned=tuple(id for id in graph.claim.pinned if id in kept)),
        Findings(passages, edges, origins),
        {id: stance for id, stance in graph.overrides.items() if id in kept},
    )
