"""Bringing a decision back for review when what it rested on changes. Call these `in_order`."""

from django.db.models import QuerySet

from claims.models import Cau, Document, Source
from evidence.models import Snapshot
from workspace.accounts.actors import Automatic
from workspace.audit.models import Action
from workspace.decisions.models import Coverage, Decision, Status, Step
from workspace.decisions.steps import take_step
from workspace.team.notifying import notify_of_step

_UNDER_REVIEW = (Status.SUBMITTED, Status.SIGNED_OFF, Status.REOPENED)


def reopen_if_moved(cau: Cau, snapshot: Snapshot) -> None:
    covering = Coverage.objects.filter(cau=cau, decision__status__in=_UNDER_REVIEW)
    for coverage in covering.select_related("reviewed").only(
        "decision", "reviewed__verdict", "reviewed__cau_revision"
    ):
        seen = coverage.reviewed
        assert seen is not None
        if (seen.verdict, seen.cau_revision) == (snapshot.verdict, snapshot.cau_revision):
            continue
        covering.filter(pk=coverage.pk).update(reviewed=snapshot)
        if seen.verdict != snapshot.verdict:
            _reopen(coverage.decision, Step.Cause.MOVED, f"{seen.verdict} → {snapshot.verdict}")
        elif coverage.decision.status != Status.REOPENED:  # Re-analysis has read it another way.
            _reopen(coverage.decision, Step.Cause.REWORDED, cau.normalized)


def reopen_for_rewording(cau: Cau) -> None:
    for decision in _open_to_review().filter(caus=cau):
        _reopen(decision, Step.Cause.REWORDED, cau.normalized)


def reopen_for_retraction(document: Document) -> None:
    for decision in _open_to_review().filter(passages__document=document).distinct():
        _reopen(decision, Step.Cause.RETRACTED, f"{document}: {document.retraction_reason}")


def reopen_for_block(source: Source, documents: QuerySet[Document]) -> None:
    for decision in _open_to_review().filter(passages__document__in=documents).distinct():
        _reopen(decision, Step.Cause.BLOCKED, f"{source}: {source.block_reason}")


def reopen_for_new_version(document: Document) -> None:
    """Passages that the new version still holds have moved on to it. The rest were changed."""
    dropped = document.passages.filter(version__number=document.current.number - 1)
    for decision in _open_to_review().filter(passages__in=dropped).distinct():
        texts = decision.passages.filter(pk__in=dropped).values_list("text", flat=True)
        _reopen(decision, Step.Cause.CHANGED, f"{document}: {' '.join(texts)}")


def _open_to_review() -> QuerySet[Decision]:
    return Decision.objects.filter(status__in=_UNDER_REVIEW)


def _reopen(decision: Decision, cause: str, note: str) -> None:
    is_news = decision.status != Status.REOPENED or cause != Step.Cause.MOVED
    step = take_step(
        decision,
        Status.REOPENED,
        Action.DECISION_REOPENED,
        actor=Automatic(),
        cause=cause,
        note=note,
    )
    if is_news:
        notify_of_step(step)
