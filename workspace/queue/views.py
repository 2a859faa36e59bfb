from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from rest_framework import serializers

from claims.models import Cau, Document
from workspace.accounts.permissions import signed_in
from workspace.api.input import IdField
from workspace.decisions.blindness import owed_by
from workspace.pages.lists import filters_from, page_of
from workspace.queue.choices import filter_choices
from workspace.queue.filters import (
    QueueFilter,
    by_need,
    filtered_caus,
    next_after,
    query_of,
)
from workspace.spread.risk import with_risk


class Place(serializers.Serializer[None]):
    """Where the CAU that is being left stood in the queue when it was opened."""

    left = IdField(default=0)
    need = serializers.FloatField(default=100)


def queue_page(request: HttpRequest) -> HttpResponse:
    if not Cau.objects.exists():
        evidence = Document.objects.filter(is_evidence=True).count()
        return render(request, "queue/welcome.html", {"evidence": evidence})
    user, wanted = signed_in(request), filters_from(request, QueueFilter)
    caus = with_risk(by_need(filtered_caus(wanted, user))).select_related("document__source")
    context = {
        "page": page_of(request, caus),
        "wanted": wanted,
        "query": query_of(wanted),
        **filter_choices(),
        "views": user.views.all(),
        "owed": owed_by(user),
    }
    return render(request, "queue/queue.html", context)


def next_page(request: HttpRequest) -> HttpResponse:
    user, wanted = signed_in(request), filters_from(request, QueueFilter)
    caus = filtered_caus(wanted, user)
    cau = next_after(caus, **filters_from(request, Place), user=user)
    address = reverse("cau", args=[cau.pk]) if cau else reverse("queue")
    return redirect(f"{address}?{query_of(wanted)}".removesuffix("?"))
