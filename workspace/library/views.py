from typing import Any

from django.db.models import Count, OuterRef, QuerySet, Subquery
from django.db.models.functions import Coalesce, Substr
from django.http import FileResponse, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from rest_framework import serializers

from claims.limits import MAX_CHECKED_CHARACTERS
from claims.models import Cau, Document, Screenshot
from claims.spans import size
from workspace.accounts.permissions import signed_in
from workspace.api.input import IdField
from workspace.jobs.models import Job, Kind
from workspace.jobs.queries import visible_jobs
from workspace.library.fact_checks import fact_checks_about
from workspace.library.queries import documents_holding
from workspace.live.events import position
from workspace.pages.files import send_file
from workspace.pages.lists import Search, filters_from, page_of
from workspace.pages.marking import mark
from workspace.review.queries import visible_caus


class DocumentFilter(Search):
    source: Any = IdField(required=False)


class PlaceFilter(serializers.Serializer[None]):
    version = IdField(default=0)
    passage = IdField(default=0)


def paste_page(request: HttpRequest) -> HttpResponse:
    context = {
        "limit": f"{MAX_CHECKED_CHARACTERS:,}",
        "has_evidence": Document.objects.filter(is_evidence=True).exists(),
    }
    return render(request, "library/paste.html", context)


def documents_page(request: HttpRequest) -> HttpResponse:
    active = Cau.objects.filter(document=OuterRef("pk"), status=Cau.Status.ACTIVE)
    # A join would count the claims of every document, to show those of fifty.
    claims = Subquery(active.values("document").annotate(count=Count("pk")).values("count"))
    documents = _listed(request).filter(is_checked=True).annotate(claims=Coalesce(claims, 0))
    return render(request, "library/documents.html", {"page": page_of(request, documents)})


def library_page(request: HttpRequest) -> HttpResponse:
    context = {
        "page": page_of(request, _listed(request).filter(is_evidence=True, is_attached=False)),
        "imports": visible_jobs(signed_in(request)).filter(kind=Kind.IMPORT_FILE)[:3],
    }
    return render(request, "library/library.html", context)


def fact_checks_page(request: HttpRequest) -> HttpResponse:
    fact_checks = fact_checks_about(filters_from(request, Search)["q"])
    return render(request, "library/fact_checks.html", {"page": page_of(request, fact_checks)})


def document_page(request: HttpRequest, pk: int) -> HttpResponse:
    live = position(f"document/{pk}")
    document = get_object_or_404(Document.objects.select_related("source"), pk=pk)
    wanted = filters_from(request, PlaceFilter)
    passage = document.passages.filter(pk=wanted["passage"]).first()
    asked_for = document.versions.filter(number=wanted["version"]).first()
    version = passage.version if passage else asked_for or document.current
    caus = sorted(visible_caus(signed_in(request)).filter(version=version), key=_place)
    active = [cau for cau in caus if cau.status == Cau.Status.ACTIVE]
    # Where claims overlap, the words belong to the narrowest.
    marks: list[tuple[list[list[int]], Cau | None]] = [
        (cau.span, cau) for cau in sorted(active, key=lambda cau: size(cau.span))
    ]
    if passage:
        marks.insert(0, ([[passage.start, passage.end]], None))
    context = {
        "live": live,
        "document": document,
        "version": version,
        "versions": document.versions.only("number", "document").order_by("number"),
        "runs": mark(version.text, marks),
        "passage": passage,
        "caus": active,
        "set_aside": [cau for cau in caus if cau.status != Cau.Status.ACTIVE],
        "job": _latest_reading(document),
    }
    return render(request, "library/document.html", context)


def screenshot_file(request: HttpRequest, pk: int) -> FileResponse:
    return send_file(get_object_or_404(Screenshot, pk=pk).image)


def _listed(request: HttpRequest) -> QuerySet[Document]:
    wanted = filters_from(request, DocumentFilter)
    documents = documents_holding(wanted["q"])
    if "source" in wanted:
        documents = documents.filter(source=wanted["source"])
    return (
        documents.select_related("source", "latest")
        .defer("latest__text", "latest__sentences")
        .annotate(opening=Substr("latest__text", 1, 120))
        .order_by("-id")
    )


def _place(cau: Cau) -> tuple[int, int]:
    return cau.sentence["span"][0], cau.pk


def _latest_reading(document: Document) -> Job | None:
    return document.jobs.filter(kind=Kind.READ_DOCUMENT).order_by("id").last()
