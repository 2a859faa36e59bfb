"""Origins as analysts have joined and split them."""

from collections.abc import Iterable, Mapping

import networkx as nx


def regroup(
    origins: Mapping[int, int], changes: Iterable[tuple[int, int | None]]
) -> dict[int, int]:
    """A passage paired with None leaves its origin. A pair of passages joins their origins."""
    changes = list(changes)
    alone = {passage for passage, other in changes if other is None}
    voices: nx.Graph[int] = nx.Graph()
    voices.add_nodes_from(origins)
    first: dict[int, int] = {}
    for passage in origins.keys() - alone:
        voices.add_edge(passage, first.setdefault(origins[passage], passage))
    voices.add_edges_from(
        (one, other) for one, other in changes if one in origins and other in origins
    )
    return {id: min(group) for group in nx.connected_components(voices) for id in group}
