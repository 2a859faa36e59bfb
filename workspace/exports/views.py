from django.core.exceptions import BadRequest, PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.views.decorators.cache import never_cache
from rest_framework import serializers

from claims.errors import BadValue, NotAllowed
from workspace.accounts.permissions import signed_in
from workspace.api.input import IdField
from workspace.exports.discretion import Disclosure
from workspace.exports.files import view_report
from workspace.exports.models import the_publisher
from workspace.exports.requests import ClaimFilter, DisclosureInput
from workspace.pages.lists import filters_from
from workspace.queue.choices import filter_choices
from workspace.queue.filters import filtered_caus
from workspace.review.queries import visible_caus


class OneClaim(serializers.Serializer[None]):
    claim = IdField(required=False)


def exports_page(request: HttpRequest) -> HttpResponse:
    if claim := filters_from(request, OneClaim).get("claim"):
        cau = get_object_or_404(visible_caus(signed_in(request)), pk=claim)
        return render(request, "exports/claim.html", {"cau": cau})
    wanted = filters_from(request, ClaimFilter)
    context = {
        "wanted": wanted,
        "count": filtered_caus(wanted, signed_in(request)).count(),
        **filter_choices(),
        "publisher": the_publisher(),
    }
    return render(request, "exports/exports.html", context)


@never_cache
def report_page(request: HttpRequest, pk: int) -> HttpResponse:
    user, asked = signed_in(request), Disclosure(**filters_from(request, DisclosureInput))
    cau = get_object_or_404(visible_caus(user), pk=pk)
    try:
        return HttpResponse(view_report(cau, asked, actor=user))
    except NotAllowed as refusal:
        raise PermissionDenied from refusal
    except BadValue as refusal:
        raise BadRequest from refusal
