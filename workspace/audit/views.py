from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from workspace.accounts.models import Role, User
from workspace.accounts.permissions import requires
from workspace.audit.models import Action
from workspace.audit.queries import AuditFilter, audit_entries
from workspace.pages.lists import filters_from, page_of


@requires(Role.SUPERVISOR)
def audit_page(request: HttpRequest) -> HttpResponse:
    wanted = filters_from(request, AuditFilter)
    context = {
        "page": page_of(request, audit_entries(wanted)),
        "wanted": wanted,
        "actions": Action.choices,
        "people": User.objects.order_by("username"),
    }
    return render(request, "audit/log.html", context)
