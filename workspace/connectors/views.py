from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from workspace.accounts.models import Role
from workspace.accounts.permissions import requires
from workspace.connectors.catalogue import SENDS, settings_of
from workspace.connectors.models import AllowedHost, Connector, Feed, Lookup
from workspace.connectors.queries import all_connectors
from workspace.pages.lists import page_of


@requires(Role.ADMIN)
def connectors_page(request: HttpRequest) -> HttpResponse:
    context = {
        "connectors": [
            (connector, SENDS[connector.name], settings_of(connector.name), _latest(connector))
            for connector in all_connectors()
        ],
        "page": page_of(request, Feed.objects.defer("seen").order_by("id")),
        "hosts": AllowedHost.objects.all(),
    }
    return render(request, "connectors/connectors.html", context)


def _latest(connector: Connector) -> Lookup | None:
    asked = Lookup.objects.filter(connector=connector.name, at__gte=connector.changed_at)
    return asked.order_by("at").last()
