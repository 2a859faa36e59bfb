from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import timezone
from rest_framework import serializers

from workspace.accounts.models import Role, User
from workspace.accounts.permissions import requires, signed_in
from workspace.audit.models import Action
from workspace.audit.queries import AuditFilter, audit_entries
from workspace.audit.wording import MACHINES, OBJECTS, Line
from workspace.pages.lists import filters_from, page_of


class PageFilter(AuditFilter):
    routine = serializers.BooleanField(default=False)


@requires(Role.SUPERVISOR)
def audit_page(request: HttpRequest) -> HttpResponse:
    wanted = filters_from(request, PageFilter)
    page = page_of(request, audit_entries(wanted, signed_in(request)))
    people = User.objects.order_by("username").values_list("username", flat=True)
    context = {
        "page": page,
        "lines": [Line(entry) for entry in page],
        "wanted": wanted,
        "is_filtered": any(wanted.values()),
        "actions": sorted(Action.choices, key=lambda choice: str(choice[1])),
        "objects": OBJECTS.items(),
        "actors": [*((name, name) for name in people), *MACHINES.items()],
        "zone": timezone.get_current_timezone_name(),
    }
    return render(request, "audit/log.html", context)
