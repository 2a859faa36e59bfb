"""Bringing a decision back for review when what it rested on changes. Call these `in_order`."""

from django.db.models import QuerySet

from claims.models import Cau, Document
from evidence.models import Snapshot
from workspace.accounts.actors import Automatic
from workspace.audit.models import Action
from workspace.decisions.models import Coverage, Decision, Status, Step
from workspace.decisions.steps import take_step
from workspace.team.notifying import notify_of_step

_IN_FORCE = (Status.SUBMITTED, Status.SIGNED_OFF)


def reopen_if_moved(cau: Cau, snapshot: Snapshot) -> None:
    in_force = Coverage.objects.filter(cau=cau, decision__status__in=_IN_FORCE)
    for coverage in in_force.select_related("decision", "reviewed").defer(
        "basis", "reviewed__inputs"
    ):
        seen = coverage.reviewed
        assert seen is not None
        if seen.cau_revision != snapshot.cau_revision:
            _reopen(coverage.decision, Step.Cause.REWORDED, cau.normalized)
        elif seen.verdict != snapshot.verdict:
            _reopen(coverage.decision, Step.Cause.MOVED, f"{seen.verdict} → {snapshot.verdict}")


def reopen_for_rewording(cau: Cau) -> None:
    for decision in cau.decisions.filter(status__in=_IN_FORCE):
        _reopen(decision, Step.Cause.REWORDED, cau.normalized)


def reopen_for_retraction(document: Document) -> None:
    for decision in _open_to_review().filter(passages__document=document).distinct():
        _reopen(decision, Step.Cause.RETRACTED, f"{document}: {document.retraction_reason}")


def reopen_for_new_version(document: Document) -> None:
    """Passages that the new version still holds have moved on to it. The rest were changed."""
    dropped = document.passages.filter(version__number=document.current.number - 1)
    for decision in _open_to_review().filter(passages__in=dropped).distinct():
        texts = decision.passages.filter(pk__in=dropped).values_list("text", flat=True)
        _reopen(decision, Step.Cause.CHANGED, f"{document}: {' '.join(texts)}")


def _open_to_review() -> QuerySet[Decision]:
    return Decision.objects.filter(status__in=[*_IN_FORCE, Status.REOPENED])


def _reopen(decision: Decision, cause: str, note: str) -> None:
    step = take_step(
        decision,
        Status.REOPENED,
        Action.DECISION_REOPENED,
        actor=Automatic(),
        cause=cause,
        note=note,
    )
    notify_of_step(step)
