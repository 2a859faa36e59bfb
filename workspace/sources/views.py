from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render

from claims.models import Source
from evidence.trust.types import PRIOR_CLAIMS, PRIOR_TRUST
from workspace.accounts.permissions import signed_in
from workspace.jobs.models import Job, Kind
from workspace.live.events import position
from workspace.pages.lists import Search, filters_from, page_of
from workspace.sources.queries import listed_sources, record_of

_IN_COMMON = {"kinds": Source.Kind.choices, "usual_prior": PRIOR_TRUST}


def sources_page(request: HttpRequest) -> HttpResponse:
    sources = listed_sources(filters_from(request, Search)["q"])
    context = {"page": page_of(request, sources), **_IN_COMMON}
    return render(request, "sources/list.html", context)


def source_page(request: HttpRequest, pk: int) -> HttpResponse:
    live = position(f"source/{pk}")
    source = get_object_or_404(Source.objects.select_related("trust"), pk=pk)
    last_change = Job.objects.filter(kind=Kind.APPLY_SOURCE, arguments__source=pk).order_by("id")
    context = {
        "live": live,
        "source": source,
        "documents": source.documents.count(),
        "page": page_of(request, record_of(source, signed_in(request))),
        "job": last_change.last(),
        "prior_claims": round(PRIOR_CLAIMS),
        **_IN_COMMON,
    }
    return render(request, "sources/source.html", context)
