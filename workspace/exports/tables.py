"""The desk as tables. A column is a path of attributes from its row, or a function of it."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from datetime import date, datetime
from operator import attrgetter
from types import SimpleNamespace
from typing import Any

from django.core.exceptions import ObjectDoesNotExist
from django.db.models import QuerySet

from claims.models import Cau, Source
from workspace.batches import in_batches
from workspace.exports.discretion import Disclosure, Discretion
from workspace.exports.dossiers import Dossier, dossiers
from workspace.exports.library import every_version, library_versions

Column = str | Callable[[Any], object]

_SOURCES = 500


@dataclass(frozen=True)
class Table:
    columns: Mapping[str, Column]
    rows: Callable[[QuerySet[Cau], Disclosure], Iterable[Iterable[object]]]  # In batches.

    def cells(self, caus: QuerySet[Cau], asked: Disclosure) -> Iterator[list[list[object]]]:
        for batch in self.rows(caus, asked):
            yield [[_cell(row, column) for column in self.columns.values()] for row in batch]


def _cell(row: Any, column: Column) -> object:
    value = column(row) if callable(column) else _follow(row, column)
    if isinstance(value, datetime):
        return value.isoformat(timespec="seconds")
    if isinstance(value, date):
        return value.isoformat()
    return value if isinstance(value, int | float | None) else str(value)


def _follow(value: Any, path: str) -> object:
    """None where the path ends early, as at a claim with no decision."""
    try:
        for name in path.split("."):
            value = None if value is None else getattr(value, name)
    except ObjectDoesNotExist:
        return None
    return value


def _under(path: str, *names: str) -> dict[str, Column]:
    return {name: f"{path}.{name}" for name in names}


def _each(part: str) -> Callable[[QuerySet[Cau], Disclosure], Iterator[list[object]]]:
    """A row for each `one` of a list in each dossier."""

    def rows(caus: QuerySet[Cau], asked: Disclosure) -> Iterator[list[object]]:
        for batch in dossiers(caus, asked):
            yield [
                SimpleNamespace(cau=dossier.cau, one=one)
                for dossier in batch
                for one in attrgetter(part)(dossier)
            ]

    return rows


def _operators(dossier: Dossier) -> str:
    return "; ".join(f"{one.type} ({one.force}): {one.words}" for one in dossier.case.operators)


def _comments(dossier: Dossier) -> str:
    return "\n\n".join(
        f"{comment.author}, {_cell(comment, 'at')}: {comment.text}" for comment in dossier.comments
    )


def _sources(_caus: QuerySet[Cau], asked: Disclosure) -> Iterator[list[Source]]:
    sources = Source.objects.select_related("trust").prefetch_related("aliases")
    for batch in in_batches(sources, _SOURCES):
        discretion = Discretion(asked)
        for source in batch:
            source.prior_reason = discretion.note(source.prior_reason)
            source.block_reason = discretion.note(source.block_reason)
        yield batch


_CLAIMS: dict[str, Column] = {
    "id": "cau.pk",
    "claim": "cau.normalized",
    "rating": "standing.decision",
    "decision": "standing.decision.pk",
    "decision_status": "standing.decision.status",
    **_under("case.snapshot", "verdict", "belief", "uncertainty", "contradiction_ratio"),
    **_under("case.snapshot", "evidence_density", "credibility"),
    "as_of": "cau.verification.as_of",
    **_under("cau", "language", "status", "role", "checkworthiness", "belief_prior"),
    "operators": _operators,
    "sentence": "cau.sentence_text",
    "document": "cau.document_id",
    "source": "cau.document.source",
    **_under("cau.version", "url", "date"),
    "assignee": "cau.assignment.user",
    "tags": lambda dossier: "; ".join(dossier.tags),
    "comments": _comments,
}
_EVIDENCE: dict[str, Column] = {
    "claim_id": "cau.pk",
    "claim": "cau.normalized",
    "passage": "one.passage.id",
    "text": "one.passage.text",
    "stance": "one.stance",
    "machine_stance": "one.edge.stance",
    "confidence": "one.edge.confidence",
    **_under("one", "in_rationale", "origin", "is_attached"),
    "overridden_by": "one.override.author",
    "override_reason": "one.override.reason",
    "document": "one.passage.document_id",
    "doc": "one.passage.external_id",
    "sentence": "one.passage.position",
    **_under("one.passage", "title", "source", "trust", "url", "date"),
    **_under("one.report", "off_the_record", "who"),
}
_DECISIONS: dict[str, Column] = {
    "decision": "one.decision.pk",
    "claim_id": "cau.pk",
    "claim": lambda row: row.one.basis["wording"],
    "rating": "one.decision",
    **_under("one.decision", "kind", "status", "verdict"),
    "machine_verdict": lambda row: row.one.basis["verdict"],
    **_under("one.decision", "reason", "analyst", "saved_at", "signed_by", "signed_at"),
    "public_note": "one.decision.public_note",
    **_under("one.decision.publication", "url", "date", "write_up"),
}
_SOURCE_COLUMNS: dict[str, Column] = {
    **{name: name for name in ("id", "name", "kind", "owner")},
    "domains": lambda source: "; ".join(source.domains),
    "aliases": lambda source: "; ".join(source.other_names),
    **{name: name for name in ("prior", "prior_reason", "is_blocked", "block_reason")},
    **_under("trust", "trust", "low", "high", "claims"),
}
_LIBRARY: dict[str, Column] = {
    "id": "document.external_id",
    "collection": "document.collection",
    "title": "title",
    "source": "source_name",
    **{name: name for name in ("author", "url", "date", "text")},
}
_DOCUMENTS: dict[str, Column] = {
    "document": "document_id",
    "version": "number",
    **_LIBRARY,
    **{name: name for name in ("language", "sha256", "retrieved_at")},
    **_under("document", "is_evidence", "is_checked", "is_confidential"),
    **_under("document", "retracted_at", "retraction_reason"),
    **_under("document.report", "off_the_record", "who"),
}

TABLES = {
    "claims": Table(_CLAIMS, dossiers),
    "evidence": Table(_EVIDENCE, _each("case.exhibits")),
    "decisions": Table(_DECISIONS, _each("coverage")),
    "sources": Table(_SOURCE_COLUMNS, _sources),
    "library": Table(_LIBRARY, lambda _caus, _asked: library_versions()),
    "documents": Table(_DOCUMENTS, lambda _caus, asked: every_version(asked)),
}
