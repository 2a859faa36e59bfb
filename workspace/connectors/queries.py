"""Which connectors are on, what they may see, and where each stands with a CAU."""

from dataclasses import dataclass
from datetime import datetime, timedelta

from django.db import models
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from claims.addresses import page_key
from claims.analysis.types import Language
from claims.errors import Conflict
from claims.models import Cau, Document
from claims.sources import is_blocked
from workspace.connectors.catalogue import SENDS, SERVICES, unset
from workspace.connectors.models import Connector, Lookup, Name
from workspace.jobs.models import Job, Kind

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


class State(models.TextChoices):
    SEARCHED = "searched", gettext_lazy("Searched")
    SEARCHING = "searching", gettext_lazy("Searching")
    NOT_SEARCHED = "not_searched", gettext_lazy("Not searched")


@dataclass(frozen=True)
class Standing:
    """Where one service stands with one CAU."""

    connector: Name
    state: State
    reason: str = ""  # Why it was not searched.
    lookup: Lookup | None = None
    can_retry: bool = False


def standings_of(cau: Cau) -> list[Standing]:
    """Of each service that is on, or was asked about the present wording."""
    on = {connector.name for connector in services_on()}
    made = {lookup.connector: lookup for lookup in cau.lookups.filter(cau_revision=cau.revision)}
    if not (on or made):
        return []
    obstacle, started = _obstacle(cau), _check_under_way(cau)
    standings = []
    for name in (Name(name) for name in SENDS if name in on or name in made):
        lookup, can_ask = made.get(name), name in on and not obstacle
        if lookup and not lookup.fault:
            standings.append(Standing(name, State.SEARCHED, lookup=lookup))
        elif can_ask and started and not (lookup and lookup.at > started):
            standings.append(Standing(name, State.SEARCHING))
        else:
            reason = lookup.error if lookup else obstacle or _("It has not been asked yet.")
            standings.append(Standing(name, State.NOT_SEARCHED, reason, lookup, can_ask))
    return standings


def _obstacle(cau: Cau) -> str:
    if is_withheld(cau.document_id):
        return _("The document is confidential.")
    if cau.language not in LANGUAGES:
        return _("The claim is in neither English nor Korean.")
    return "" if cau.status == Cau.Status.ACTIVE else _("This claim is no longer under review.")


def _check_under_way(cau: Cau) -> datetime | None:
    """When the latest unfinished job that asks the connectors about it was started."""
    checks = Job.objects.filter(
        document=cau.document_id,
        kind__in=[Kind.READ_DOCUMENT, Kind.CHECK_CAUS],
        state__in=Job.UNFINISHED,
    )
    own = (job for job in checks if cau.pk in job.arguments.get("caus", [cau.pk]))
    return max((job.created_at for job in own if not job.arguments.get("reindex")), default=None)
