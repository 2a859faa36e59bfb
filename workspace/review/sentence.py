"""A CAU's sentence as its page draws it: cues and scopes, and the clause graph."""

from typing import Any

from claims.caus.operators import operators_of
from claims.models import Cau
from claims.spans import overlap, size
from workspace.pages.filters import term
from workspace.pages.marking import Run, mark
from workspace.review.words import words_of


def marked_sentence(cau: Cau) -> list[Run[dict[str, object]]]:
    marks: list[tuple[Any, dict[str, object]]] = []
    for part in ("cue", "source", "scope"):
        for index, operator in enumerate(operators_of(cau)):
            marks.append((getattr(operator, part), {"part": part, "index": index}))
    return mark(cau.version.text, marks, within=cau.sentence["span"])


def operator_rows(cau: Cau) -> list[dict[str, object]]:
    text = cau.version.text
    return [
        {
            "operator": operator,
            "cue": words_of(text, operator.cue),
            "scope": words_of(text, operator.scope),
        }
        for operator in operators_of(cau)
    ]


def clause_elements(cau: Cau) -> dict[str, list[dict[str, object]]]:
    """The clause graph for Cytoscape.js, with the CAU's own clauses picked out."""
    nodes: list[dict[str, object]] = [
        {
            "id": f"clause-{number}",
            "label": words_of(cau.version.text, clause),
            "own": 2 * overlap(cau.span, clause) > size(clause),
        }
        for number, clause in enumerate(cau.sentence["clauses"])
    ]
    edges: list[dict[str, object]] = [
        {
            "source": f"clause-{edge['head']}",
            "target": f"clause-{edge['dependent']}",
            "label": term(edge["relation"]),
        }
        for edge in cau.sentence["edges"]
    ]
    return {"nodes": [{"data": n} for n in nodes], "edges": [{"data": e} for e in edges]}


def clause_rows(cau: Cau) -> list[tuple[str, str, str]]:
    """The same graph as a table: each edge's head, relation and dependent."""
    clauses = [words_of(cau.version.text, clause) for clause in cau.sentence["clauses"]]
    return [
        (clauses[edge["head"]], term(edge["relation"]), clauses[edge["dependent"]])
        for edge in cau.sentence["edges"]
    ]
