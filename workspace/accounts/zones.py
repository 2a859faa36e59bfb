"""The time zone that a request's times are shown in."""

from collections.abc import Callable
from functools import cache
from zoneinfo import available_timezones

from django.http import HttpRequest, HttpResponseBase
from django.utils import timezone

Respond = Callable[[HttpRequest], HttpResponseBase]


@cache
def known_zones() -> frozenset[str]:
    # Some systems list these two, which are not places.
    return frozenset(available_timezones() - {"localtime", "Factory"})


def zone_middleware(respond: Respond) -> Respond:
    """The person's own choice, or else their browser's zone, which theme.js reports, or UTC."""

    def respond_in_zone(request: HttpRequest) -> HttpResponseBase:
        wishes = getattr(request.user, "time_zone", ""), request.COOKIES.get("time_zone", "")
        with timezone.override(next((zone for zone in wishes if zone in known_zones()), "UTC")):
            return respond(request)

    return respond_in_zone
