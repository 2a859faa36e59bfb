from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache

from workspace.accounts.models import ApiToken, Role, User
from workspace.accounts.permissions import requires, signed_in
from workspace.accounts.totp import make_offer
from workspace.accounts.zones import known_zones


@requires(Role.ADMIN)
def people_page(request: HttpRequest) -> HttpResponse:
    people = User.objects.select_related("invitation").prefetch_related("authenticator_set")
    context = {
        "people": people.order_by("-is_active", "username"),
        "tokens": ApiToken.objects.select_related("user").order_by("user__username", "pk"),
        "roles": Role.choices,
    }
    return render(request, "accounts/people.html", context)


@never_cache
def account_page(request: HttpRequest) -> HttpResponse:
    user = signed_in(request)
    context = {"zones": sorted(known_zones()), "offer": None if user.has_totp else make_offer(user)}
    return render(request, "accounts/account.html", context)


def api_docs_page(request: HttpRequest) -> HttpResponse:
    return render(request, "api/docs.html")
