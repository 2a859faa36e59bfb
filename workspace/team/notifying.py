from collections.abc import Iterable

from django.db.models import Q, QuerySet

from claims.models import Cau
from workspace.accounts.models import User
from workspace.decisions.blindness import hidden_from
from workspace.decisions.models import Step
from workspace.live.events import publish
from workspace.team.models import Comment, Notification


def notify(
    people: Iterable[User],
    kind: Notification.Kind,
    cau: Cau,
    *,
    by: str,
    comment: Comment | None = None,
    step: Step | None = None,
) -> None:
    """Nobody is told of what they did themselves."""
    for person in {person for person in people if person.is_active and person.username != by}:
        person.notifications.create(kind=kind, cau=cau, by=by, comment=comment, step=step)
        publish([f"user/{person.pk}"], "notification", {})


def notify_of_step(step: Step) -> None:
    """Tells the decision's authors, whoever signed it, and whoever its CAUs are assigned to."""
    decision = step.decision
    assignees = User.objects.filter(assignments__cau__decisions=decision)
    people = [*decision.authors.all(), *assignees, *filter(None, [decision.signed_by])]
    notify(people, Notification.Kind.STEP, decision.caus.all()[0], by=step.by, step=step)


def inbox_of(user: User) -> QuerySet[Notification]:
    shown = ~Q(cau__in=hidden_from(user)) | Q(kind=Notification.Kind.OPINION_ASKED)
    return user.notifications.filter(shown).select_related("cau", "comment", "step")
