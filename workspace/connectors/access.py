"""The door and the services, as the desk's settings have them."""

import time
from dataclasses import dataclass
from datetime import timedelta

from django.db import transaction
from django.utils import timezone

from claims.sources import is_blocked
from evidence.connectors.door import Door
from evidence.connectors.faults import Failure, Fault
from evidence.connectors.service import Service
from workspace.connectors.catalogue import SERVICES
from workspace.connectors.models import AllowedHost, Connector
from workspace.connectors.queries import is_withheld

# A longer wait would hold up a worker, so the claim is left as not searched.
_PATIENCE = timedelta(seconds=20)
_LONGEST_REST = timedelta(hours=1)


class Withheld(Exception):
    """The connector has been turned off, or the document marked confidential."""


def desk_door() -> Door:
    return Door(set(AllowedHost.objects.values_list("name", flat=True)), is_blocked)


def service_for(connector: Connector, document_id: int) -> Service:
    """A service can be had only for a named document, whose mark is read before each request."""
    turns = _Turns(connector.name, document_id)
    build = SERVICES[connector.name]
    return build(desk_door(), turns, connector.address, connector.key, connector.contact)


@dataclass(frozen=True)
class _Turns:
    name: str
    document_id: int

    def take(self, interval: float) -> None:
        row = Connector.objects.filter(name=self.name)
        with transaction.atomic():
            free_at, now = row.select_for_update().get().free_at, timezone.now()
            turn = max(free_at, now)
            if turn - now > _PATIENCE:
                raise Failure(Fault.BUSY)
            row.update(free_at=turn + timedelta(seconds=interval))
        time.sleep((turn - now).total_seconds())
        if is_withheld(self.document_id) or not row.filter(is_on=True).exists():
            raise Withheld

    def postpone(self, seconds: float) -> None:
        until = timezone.now() + min(timedelta(seconds=seconds), _LONGEST_REST)
        Connector.objects.filter(name=self.name, free_at__lt=until).update(free_at=until)
