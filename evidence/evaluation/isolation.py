"""Keeping a claim's own document, and what its label taught the desk, out of an evaluation."""

from dataclasses import replace

from claims.models import Document
from evidence.comparison.copies import is_copy
from evidence.evaluation.files import LabelledRow
from evidence.models import HeldOutTrust
from evidence.subgraph import without_documents
from evidence.types import Graph


def own_document(row: LabelledRow) -> int | None:
    """The id here of the document that the claim was found in, so that a search passes it over."""
    if row.document is None:
        return None
    collection, external_id = row.document.key
    stored = Document.objects.filter(collection=collection, external_id=external_id)
    return stored.values_list("id", flat=True).first()


def isolated(graph: Graph, row: LabelledRow) -> Graph:
    """On the claim's own desk, no source vouches for it with trust that its label earned.

    On any other, its document is unknown to the search, and so copies are taken out here.
    """
    if graph.claim.document_id is None:
        return without_documents(graph, _copies(graph, row.document.text if row.document else ""))
    cau = row.id if isinstance(row.id, int) else None
    held_out = HeldOutTrust.objects.filter(cau=cau, cau__document=graph.claim.document_id)
    trust = dict(held_out.values_list("source__name", "trust"))
    passages = (replace(p, trust=trust.get(p.source, p.trust)) for p in graph.findings.passages)
    return replace(graph, findings=replace(graph.findings, passages=tuple(passages)))


def _copies(graph: Graph, own_text: str) -> set[int]:
    cited = Document.objects.filter(pk__in={one.document_id for one in graph.findings.passages})
    texts = cited.values_list("id", "latest__text") if own_text else ()
    return {id for id, text in texts if is_copy(own_text, text)}
