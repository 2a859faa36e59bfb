"""What the bar at the top of every page shows."""

from django.http import HttpRequest

from workspace.accounts.models import User
from workspace.decisions.models import Status
from workspace.decisions.queries import visible_decisions
from workspace.live.events import position
from workspace.team.notifying import inbox_of


def counts(request: HttpRequest) -> dict[str, object]:
    user = getattr(request, "user", None)
    if not isinstance(user, User):
        return {}
    return {
        "own_stream": position(f"user/{user.pk}"),
        "unread": inbox_of(user).filter(is_read=False).count(),
        "to_sign": _to_sign(user) if user.is_supervisor else 0,
    }


def _to_sign(user: User) -> int:
    return visible_decisions(user).filter(status=Status.SUBMITTED).count()
