from django.conf import settings
from django.http import HttpRequest
from django.urls import reverse


def public_link(request: HttpRequest, name: str, *arguments: str) -> str:
    """A page's full address. Behind a proxy, the request's host and scheme may be inner ones."""
    return request.build_absolute_uri(settings.PUBLIC_URL + reverse(name, args=arguments))
