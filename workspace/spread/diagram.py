"""A spread model as Cytoscape elements."""

from collections.abc import Mapping
from typing import Any

from causal.spread.columns import ROLES
from causal.spread.types import Role, SpreadModel
from workspace.spread.wording import lagged


def elements_of(model: SpreadModel) -> dict[str, list[dict[str, Any]]]:
    """A column has a node for each step at which it acts, which is what leaves no cycle."""
    causes = {(edge.cause, edge.lag) for edge in model.edges}
    nodes = causes | {(name, 0) for name in model.roles}
    return {
        "nodes": [
            {
                "data": {
                    "id": _id(name, lag),
                    "name": name,
                    "lag": lag,
                    "role": model.roles[name],
                    "label": lagged(name, lag),
                }
            }
            for name, lag in sorted(nodes)
        ],
        "edges": [
            {
                "data": {
                    "id": f"{_id(edge.cause, edge.lag)}>{_id(edge.effect, 0)}",
                    "source": _id(edge.cause, edge.lag),
                    "target": _id(edge.effect, 0),
                    **vars(edge),
                }
            }
            for edge in model.edges
        ],
    }


def elements_over_time(models: Mapping[int, SpreadModel]) -> dict[str, list[dict[str, Any]]]:
    """Every window's edges among one set of nodes, so that nothing moves with the time slider."""
    nodes, edges = {}, []
    for graph, model in models.items():
        elements = elements_of(model)
        nodes.update({node["data"]["id"]: node for node in elements["nodes"]})
        edges += [
            {"data": {**data, "id": f"{graph}:{data['id']}", "graph": graph}}
            for data in (edge["data"] for edge in elements["edges"])
        ]
    joined = {edge["data"][end] for edge in edges for end in ("source", "target")}
    shown = sorted((nodes[id] for id in joined), key=lambda node: _place(**node["data"]))
    return {"nodes": shown, "edges": edges}


def _place(role: Role, name: str, lag: int, **others: object) -> tuple[int, str, int]:
    return ROLES.index(role), name, lag


def _id(name: str, lag: int) -> str:
    return f"{name}@{lag}"
