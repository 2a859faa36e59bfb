"""Blind second opinions."""

from django.db.models import QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from claims.errors import AlreadyDone, Conflict, NotAllowed
from workspace.accounts.models import Role, User
from workspace.accounts.permissions import ROLE_REFUSED
from workspace.accounts.queries import colleagues
from workspace.audit.log import action
from workspace.audit.models import Action
from workspace.decisions.models import Decision, Opinion, Rating, Status, Step
from workspace.decisions.steps import record_decision
from workspace.team.models import Notification
from workspace.team.notifying import notify


def unacquainted(decision: Decision) -> QuerySet[User]:
    """The people with no part in it, or in any other decision on its claims."""
    related = Decision.objects.filter(caus__in=decision.caus.all())
    return (
        colleagues()
        .exclude(pk__in=related.values("authors"))
        .exclude(username__in=Step.objects.filter(decision__in=related).values("by"))
        .exclude(opinions__decision__in=related)
    )


@action(Role.SUPERVISOR)
def ask_opinion(decision: Decision, reviewer: User, *, actor: User) -> Opinion:
    decision.refresh_from_db()
    if decision.status in (Status.DRAFT, Status.SUPERSEDED) or not decision.rating_id:
        raise Conflict(
            _("Only a submitted rating can be given a second opinion."), _("Reload the page.")
        )
    if reviewer == actor or not unacquainted(decision).contains(reviewer):
        raise Conflict(
            _("%(name)s has already seen this decision, or been asked.") % {"name": reviewer},
            _("Choose someone else."),
        )
    opinion = decision.opinions.create(reviewer=reviewer, asked_by=actor)
    record_decision(
        Action.OPINION_REQUESTED, decision, actor=actor, after={"reviewer": str(reviewer)}
    )
    notify([reviewer], Notification.Kind.OPINION_ASKED, decision.caus.all()[0], by=actor.username)
    return opinion


@action(Role.ANALYST)
def give_opinion(opinion: Opinion, rating: Rating, reason: str, *, actor: User) -> None:
    if opinion.reviewer != actor:
        raise NotAllowed(_("This opinion was asked of someone else."))
    _require_owed(opinion)
    opinion.rating, opinion.rating_name, opinion.verdict = rating, rating.name, rating.finding
    opinion.reason, opinion.given_at = reason, timezone.now()
    opinion.save()
    decision = opinion.decision
    record_decision(
        Action.OPINION_GIVEN, decision, actor=actor, after={"opinion": str(opinion)}, reason=reason
    )
    told = [opinion.asked_by, *decision.authors.all()]
    notify(told, Notification.Kind.OPINION_GIVEN, decision.caus.all()[0], by=actor.username)


@action(Role.ANALYST)
def cancel_opinion(opinion: Opinion, *, actor: User) -> None:
    """The reviewer may decline. Either way, it then counts for nothing."""
    if opinion.reviewer != actor and not actor.is_supervisor:
        raise NotAllowed(str(ROLE_REFUSED))
    _require_owed(opinion)
    after = {"reviewer": str(opinion.reviewer)}
    record_decision(Action.OPINION_CANCELLED, opinion.decision, actor=actor, after=after)
    opinion.is_cancelled = True
    opinion.save()


def _require_owed(opinion: Opinion) -> None:
    opinion.refresh_from_db()
    if opinion.given_at or opinion.is_cancelled:
        raise AlreadyDone
