from typing import Any

from django.db.models import Count
from django.db.models.functions import Substr
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render

from claims.models import Document
from workspace.accounts.models import User
from workspace.accounts.permissions import signed_in
from workspace.api.input import IdField
from workspace.jobs.models import Kind
from workspace.live.events import position
from workspace.pages.lists import Search, filters_from, page_of
from workspace.pages.marking import mark
from workspace.stories import queries
from workspace.stories.drawing import elements_of
from workspace.stories.explanations import explanations_of
from workspace.stories.models import Narrative, Reading
from workspace.stories.serializers import LinkFilter

_SOURCES_SHOWN = 20


class Selection(LinkFilter):
    link = IdField(default=0)
    event = IdField(default=0)


def events_page(request: HttpRequest, pk: int) -> HttpResponse:
    live = position(f"document/{pk}")
    document = get_object_or_404(Document.objects.select_related("source"), pk=pk)
    wanted = filters_from(request, Selection)
    reading = Reading.objects.filter(document=document).select_related("version").first()
    version = reading.version if reading else document.current
    page = page_of(request, queries.listed_links(document, inferred=wanted["inferred"]))
    events = document.mentions.defer("statements").order_by("id")
    context = {
        "live": live,
        "document": document,
        "version": version,
        "reading": reading,
        "job": document.jobs.filter(kind=Kind.READ_EVENTS).order_by("id").last(),
        "wanted": wanted,
        "page": page,
        "elements": elements_of(page),
        "inferred": queries.listed_links(document, inferred=True).count() - page.paginator.count,
        "runs": mark(version.text, [([e.span], e) for e in events.filter(version=version)]),
        "earlier_links": queries.earlier_links(document),
        "earlier_events": events.exclude(version=version).exclude(corrections=None),
        **_selected(document, wanted, signed_in(request)),
    }
    return render(request, "stories/events.html", context)


def narratives_page(request: HttpRequest) -> HttpResponse:
    found = queries.recurring(filters_from(request, Search)["q"])
    page = page_of(request, found.order_by("-last_date", "-id"))
    context = {"page": page, "summaries": queries.summaries(page, signed_in(request))}
    return render(request, "stories/narratives.html", context)


def narrative_page(request: HttpRequest, pk: int) -> HttpResponse:
    user, narrative = signed_in(request), get_object_or_404(Narrative, pk=pk)
    links = queries.instances().filter(narrative=narrative)
    page = page_of(request, queries.shown(links).order_by("date", "id"))
    sources = links.values("document__source", "document__source__name").annotate(count=Count("id"))
    months = links.values(month=Substr("date", 1, 7)).annotate(count=Count("id")).order_by("month")
    context = {
        "narrative": narrative,
        "summary": next(iter(queries.summaries(queries.narratives().filter(pk=pk), user)), None),
        "wordings": queries.first_in_each_language(links).order_by("id"),
        "page": page,
        "instances": queries.with_claims(page, user),
        "months": months,
        "busiest": max((month["count"] for month in months), default=1),
        "sources": sources.order_by("-count", "document__source__name")[:_SOURCES_SHOWN],
        "exclusions": narrative.exclusions.select_related("link", "by").order_by("id"),
    }
    return render(request, "stories/narrative.html", context)


def _selected(document: Document, wanted: dict[str, Any], user: User) -> dict[str, Any]:
    if links := queries.shown(document.links.filter(pk=wanted["link"])):
        (instance,) = queries.with_claims(links, user)
        told = queries.recurring().filter(pk=instance.link.narrative_id or 0)
        return {"instance": instance, "narrative": told.first()}
    if event := document.mentions.filter(pk=wanted["event"]).first():
        return {"event": event, "explanations": explanations_of(event)}
    return {}
