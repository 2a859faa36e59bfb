"""The files that can be exported, by name. The API and the command both come through here."""

from collections.abc import Iterable
from typing import Any

from django.db.models import QuerySet
from django.utils.translation import gettext as _

from claims.errors import Conflict
from claims.models import Cau
from workspace.accounts.actors import Actor
from workspace.decisions.queries import the_desk
from workspace.exports.actions import record_export
from workspace.exports.annotations import annotation_rows
from workspace.exports.claim_review import claim_review, data_feed
from workspace.exports.discretion import Disclosure
from workspace.exports.dossiers import Dossier, dossiers
from workspace.exports.formats.graphml import graphml
from workspace.exports.formats.text import csv_file, json_lines
from workspace.exports.formats.xlsx import xlsx_file
from workspace.exports.library import corpus_row, library_versions
from workspace.exports.report import case_report
from workspace.exports.tables import TABLES
from workspace.queue.filters import filtered_caus
from workspace.review.sentence import clause_elements

# Those that the queue's filters narrow, and that there is one of for each claim.
OF_CLAIMS = (
    *(f"{name}.{kind}" for name in ("claims", "evidence", "decisions") for kind in ("csv", "xlsx")),
    "annotations.jsonl",
)
DESK_FILES = (
    *OF_CLAIMS,
    *(f"{name}.{kind}" for name in ("sources", "library", "documents") for kind in ("csv", "xlsx")),
    "library.jsonl",
    "claimreview.jsonld",
)
CLAIM_FILES = (
    *OF_CLAIMS,
    "claimreview.jsonld",
    "report.html",
    "evidence.graphml",
    "clauses.graphml",
)


def export_desk(
    file: str, wanted: dict[str, Any], asked: Disclosure, *, actor: Actor
) -> Iterable[bytes]:
    """`wanted` is a validated `ClaimFilter`. Nothing is read until the chunks are."""
    filters = {name: value for name, value in wanted.items() if value and file in OF_CLAIMS}
    if "q" in filters:
        filters["query"] = filters.pop("q")
    record_export(file, the_desk(), asked, actor=actor, **filters)
    if file == "claimreview.jsonld":
        return data_feed(actor)
    if file == "library.jsonl":
        return json_lines(map(corpus_row, batch) for batch in library_versions())
    return _rows(file, filtered_caus(wanted, actor), asked)


def export_claim(file: str, cau: Cau, asked: Disclosure, *, actor: Actor) -> Iterable[bytes]:
    """A file that cannot be made is refused before it goes on the record."""
    chunks = (
        _rows(file, Cau.objects.filter(pk=cau.pk), asked)
        if file in OF_CLAIMS
        else [_whole(file, cau, asked, actor)]
    )
    record_export(file, cau, asked, actor=actor)
    return chunks


def view_report(cau: Cau, asked: Disclosure, *, actor: Actor) -> str:
    """The page is made to be printed, so opening it is an export."""
    page = case_report(_dossier_of(cau, asked), asked, actor, standalone=False)
    record_export("report.html", cau, asked, actor=actor)
    return page


def _rows(file: str, caus: QuerySet[Cau], asked: Disclosure) -> Iterable[bytes]:
    name, kind = file.split(".")
    if name == "annotations":
        return json_lines(annotation_rows(caus, asked))
    columns, batches = list(TABLES[name].columns), TABLES[name].cells(caus, asked)
    return csv_file(columns, batches) if kind == "csv" else xlsx_file(name, columns, batches)


def _whole(file: str, cau: Cau, asked: Disclosure, actor: Actor) -> bytes:
    if file == "claimreview.jsonld":
        return claim_review(cau)
    if file == "clauses.graphml":
        return graphml(clause_elements(cau))
    dossier = _dossier_of(cau, asked)
    if file == "report.html":
        return case_report(dossier, asked, actor, standalone=True).encode()
    if elements := dossier.case.elements:
        return graphml(elements)
    raise Conflict(_("This claim is still being checked."), _("Wait for its verdict."))


def _dossier_of(cau: Cau, asked: Disclosure) -> Dossier:
    return next(dossiers(Cau.objects.filter(pk=cau.pk), asked))[0]
