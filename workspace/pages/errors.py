"""The pages for a refused or failed request. Under /api/ the same words come as JSON."""

import sys

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.template.loader import render_to_string
from django.utils.translation import gettext as _

from workspace.accounts.permissions import ROLE_REFUSED
from workspace.operations.outages import is_outage


def message(request: HttpRequest, status: int, heading: str, advice: str) -> HttpResponse:
    if request.path.startswith("/api/"):
        return JsonResponse({"detail": f"{heading}. {advice}", "code": str(status)}, status=status)
    context = {"heading": heading, "advice": advice}
    if status >= 500:
        # Without the request, because finding its user needs the database, which may be the fault.
        return HttpResponse(render_to_string("message.html", context), status=status)
    return render(request, "message.html", context, status=status)


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    advice = _("Check the address. Behind a proxy, set CLAIM_WORKSPACE_URL to the public one.")
    return message(request, 400, _("That request was not understood"), advice)


def forbidden(request: HttpRequest, exception: Exception) -> HttpResponse:
    return message(request, 403, _("Not allowed"), str(ROLE_REFUSED))


def stale_form(request: HttpRequest, reason: str = "") -> HttpResponse:
    return message(request, 403, _("That form has expired"), _("Reload the page."))


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    return message(request, 404, _("Not found"), _("Check the address."))


def server_error(request: HttpRequest) -> HttpResponse:
    if (error := sys.exception()) and is_outage(error):
        advice = _(
            "The database is out of reach, or its disk is full. Tell an admin, and try again."
        )
        return message(request, 503, _("That could not be done just now"), advice)
    advice = _("Nothing was changed. Try again, or ask an admin to read the server's log.")
    return message(request, 500, _("Something went wrong"), advice)
