"""Cytoscape elements as GraphML, which Gephi, yEd, Cytoscape and networkx open."""

import io
import json
from collections.abc import Mapping
from typing import Any

import networkx as nx

from workspace.exports.formats.markup import keeping_returns, spelled_out


def graphml(elements: Mapping[str, Any]) -> bytes:
    """`elements` has `nodes` and `edges`. Each field of their `data` becomes an attribute."""
    plain = json.loads(json.dumps(elements))  # networkx refuses an enum, even one that is a str.
    graph: nx.MultiDiGraph[str] = nx.MultiDiGraph()
    for node in plain["nodes"]:
        fields = _attributes(node["data"])
        graph.add_nodes_from([(str(fields.pop("id")), fields)])
    for number, edge in enumerate(plain["edges"]):
        fields = _attributes(edge["data"])
        ends = str(fields.pop("source")), str(fields.pop("target"))
        graph.add_edges_from([(*ends, fields.pop("id", f"edge-{number}"), fields)])
    file = io.BytesIO()
    nx.write_graphml_xml(graph, file, infer_numeric_types=True)
    return keeping_returns(file.getvalue().decode())


def _attributes(data: Mapping[str, Any]) -> dict[str, Any]:
    """GraphML has no null, list or object."""
    return {name: _scalar(value) for name, value in data.items() if value is not None}


def _scalar(value: object) -> object:
    if isinstance(value, list | dict):
        value = json.dumps(value, ensure_ascii=False)
    return spelled_out(value) if isinstance(value, str) else value
