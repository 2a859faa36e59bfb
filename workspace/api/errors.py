"""Every refusal has a `detail` that a person can read, and a stable `code`."""

from collections.abc import Iterator
from typing import Any

from django.core.exceptions import RequestDataTooBig, TooManyFilesSent
from django.utils.translation import gettext as _
from rest_framework.exceptions import ValidationError
from rest_framework.response import Response
from rest_framework.views import exception_handler

from claims.errors import BadValue, Collision, Conflict, NotAllowed, Problem, TooLarge

_STATUSES = {NotAllowed: 403, Conflict: 409, TooLarge: 413}


def explain_error(error: Exception, context: dict[str, Any]) -> Response | None:
    if isinstance(error, RequestDataTooBig | TooManyFilesSent):
        error = TooLarge(_("The request is too large."), _("Send it in smaller parts."))
    if isinstance(error, Problem):
        status = next((code for kind, code in _STATUSES.items() if isinstance(error, kind)), 400)
        versions = error.versions if isinstance(error, Collision) else {}
        return Response({"detail": str(error), "code": error.code, **versions}, status=status)
    response = exception_handler(error, context)
    if response is None:
        return None
    if isinstance(error, ValidationError) and isinstance(error.detail, dict):
        fields = {name: " ".join(_messages(faults)) for name, faults in error.detail.items()}
        detail = " ".join(f"{name}: {message}" for name, message in fields.items())
        response.data = {"detail": detail, "code": BadValue.code, "fields": fields}
    else:
        response.data["code"] = response.data["detail"].code
    return response


def _messages(faults: object) -> Iterator[str]:
    if isinstance(faults, dict | list):
        for fault in faults.values() if isinstance(faults, dict) else faults:
            yield from _messages(fault)
    else:
        yield str(faults)
