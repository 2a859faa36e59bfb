"""A CAU as it stood at a moment, from rows that are never edited."""

from dataclasses import dataclass
from datetime import datetime

from claims.models import Cau, CauRevision
from evidence.models import Snapshot
from workspace.audit.models import Action, AuditEntry
from workspace.decisions.models import Publication, Status, Step


@dataclass(frozen=True)
class Past:
    time: datetime
    revision: CauRevision | None  # None if the CAU had yet to be found.
    was_dismissed: bool
    snapshot: Snapshot | None
    steps: list[Step]  # The last of each decision that had not been superseded.
    publication: Publication | None


def as_it_stood(cau: Cau, time: datetime) -> Past:
    revision = cau.revisions.filter(recorded_at__lte=time).order_by("number").last()
    snapshots = cau.snapshots.filter(
        recorded_at__lte=time, cau_revision=revision.number if revision else 0
    )
    steps = Step.objects.filter(decision__caus=cau, at__lte=time).select_related(
        "decision__analyst"
    )
    last_steps = {step.decision_id: step for step in steps}
    publications = Publication.objects.filter(decision__caus=cau, recorded_at__lte=time)
    dismissal = (
        AuditEntry.objects.filter(object_type="cau", object_id=str(cau.pk), at__lte=time)
        .filter(action__in=[Action.CAU_DISMISSED, Action.CAU_RESTORED])
        .order_by("number")
        .last()
    )
    return Past(
        time=time,
        revision=revision,
        was_dismissed=bool(dismissal and dismissal.action == Action.CAU_DISMISSED),
        snapshot=snapshots.order_by("id").last(),
        steps=[step for step in last_steps.values() if step.status != Status.SUPERSEDED],
        publication=publications.order_by("id").last(),
    )
