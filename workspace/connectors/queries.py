"""Which connectors are on, and what they may see and fetch."""

from datetime import datetime, timedelta

from django.db import models
from django.utils import timezone
from django.utils.translation import gettext as _

from claims.addresses import page_key
from claims.analysis.types import Language
from claims.errors import Conflict
from claims.models import Cau, Document
from claims.sources import is_blocked
from workspace.connectors.catalogue import SENDS, SERVICES, unset
from workspace.connectors.models import Connector, Name

FRESH_FOR = timedelta(days=1)
LANGUAGES = (Language.ENGLISH, Language.KOREAN)


def all_connectors() -> list[Connector]:
    stored = Connector.objects.in_bulk()
    return [stored.get(name) or unset(name) for name in SENDS]


def connector_named(name: str) -> Connector:
    return Connector.objects.filter(name=name).first() or unset(name)


def services_on() -> list[Connector]:
    """The connectors that see claims, in the order that they are asked."""
    on = Connector.objects.filter(is_on=True).in_bulk()
    return [on[name] for name in SERVICES if name in on]


def pages_are_on() -> bool:
    return connector_named(Name.PAGES).is_on


def is_withheld(document_id: int) -> bool:
    """Read afresh each time, so that a mark made during a job holds from its next request."""
    secret = models.Q(is_confidential=True) | models.Q(report__isnull=False)
    return Document.objects.filter(secret, pk=document_id).exists()


def require_open_to_outside(cau: Cau) -> None:
    if is_withheld(cau.document_id):
        raise Conflict(_("This claim is confidential."), _("Search the library alone."))
    if not services_on():
        raise Conflict(_("No connector is on."), _("Search the library alone."))


def is_ruled_out(url: str) -> bool:
    """A fresh copy would otherwise bring a retracted or blocked page back as evidence."""
    withdrawn = models.Q(retracted_at__isnull=False) | models.Q(source__is_blocked=True)
    known = Document.objects.filter(withdrawn, latest__page_key=page_key(url) or None)
    return is_blocked(url) or known.exists()


def fresh_since(connector: Connector) -> datetime:
    """What it answered before this is asked again."""
    return max(timezone.now() - FRESH_FOR, connector.changed_at)
