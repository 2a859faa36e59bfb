from django.db.models import Exists, OuterRef, QuerySet
from django.utils.translation import gettext as _

from claims.errors import Conflict
from claims.models import Cau, Document
from evidence.models import Snapshot, Verification
from workspace.accounts.actors import Actor
from workspace.connectors.models import Lookup
from workspace.decisions.blindness import hidden_from
from workspace.decisions.queries import with_dockets
from workspace.review.models import Report


def visible_caus(user: Actor) -> QuerySet[Cau]:
    """With their verdicts, decisions, tags and assignees, in a fixed number of queries."""
    lookups = Lookup.objects.filter(cau=OuterRef("pk"), cau_revision=OuterRef("revision"))
    return (
        Cau.objects.exclude(pk__in=hidden_from(user))
        .annotate(lookup_failed=Exists(lookups.exclude(fault="")))
        .select_related("verification__snapshot", "assignment__user")
        .defer("verification__snapshot__inputs")
        .prefetch_related(with_dockets(), "tags")
    )


def current_snapshot(cau: Cau) -> Snapshot | None:
    """None until the CAU has been verified in its present wording."""
    try:
        verification = cau.verification
    except Verification.DoesNotExist:
        return None
    return verification.snapshot if verification.cau_revision == cau.revision else None


def require_verdict(cau: Cau, *, active: bool = True) -> Snapshot:
    """Locks the CAU, and reads it afresh."""
    cau.refresh_from_db(from_queryset=Cau.objects.select_for_update())
    if active and cau.status != Cau.Status.ACTIVE:
        raise Conflict(_("This claim is no longer under review."), _("Reload the page."))
    if snapshot := current_snapshot(cau):
        return snapshot
    raise Conflict(_("This claim is still being checked."), _("Wait for its verdict."))


def require_on_the_record(document: Document) -> None:
    """Claims made from it would carry its words into the queue with no mark on them."""
    if Report.objects.filter(document=document, off_the_record=True).exists():
        raise Conflict(_("This was said off the record."), _("It can only serve as evidence."))
