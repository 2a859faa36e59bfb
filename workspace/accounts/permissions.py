"""The role that a page or an API call asks for. Actions check again for themselves."""

from collections.abc import Callable
from functools import wraps
from typing import TYPE_CHECKING, Any

from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponseBase
from django.utils.translation import gettext_lazy as _
from rest_framework.permissions import SAFE_METHODS, BasePermission

from workspace.accounts.models import Role, User

if TYPE_CHECKING:
    from rest_framework.request import Request
    from rest_framework.views import APIView

View = Callable[..., HttpResponseBase]

ROLE_REFUSED = _("Your role does not allow this. Ask an admin.")


def signed_in(request: "HttpRequest | Request") -> User:
    if not isinstance(request.user, User):
        raise PermissionDenied
    return request.user


def requires(role: Role) -> Callable[[View], View]:
    def decorate(view: View) -> View:
        @wraps(view)
        def guarded(request: HttpRequest, **arguments: Any) -> HttpResponseBase:
            if not signed_in(request).holds(role):
                raise PermissionDenied
            return view(request, **arguments)

        return guarded

    return decorate


class HasRole(BasePermission):
    """Reads a view's `read_role` or `write_role`. Either is analyst unless the view says so."""

    message = ROLE_REFUSED

    def has_permission(self, request: "Request", view: "APIView") -> bool:
        needed = "read_role" if request.method in SAFE_METHODS else "write_role"
        role = getattr(view, needed, Role.ANALYST)
        return isinstance(request.user, User) and request.user.holds(role)
