"""Where each service stands with a CAU: whether it has been asked and, if not, why."""

from dataclasses import dataclass
from datetime import datetime

from django.db import models
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from claims.models import Cau
from workspace.connectors.catalogue import SENDS
from workspace.connectors.models import Lookup, Name
from workspace.connectors.queries import LANGUAGES, is_withheld, services_on
from workspace.jobs.models import Job, Kind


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
