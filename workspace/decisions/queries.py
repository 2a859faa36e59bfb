from dataclasses import dataclass
from typing import Any

from django.db.models import Prefetch, QuerySet

from claims.models import Cau
from workspace.accounts.models import User
from workspace.decisions.blindness import hidden_from
from workspace.decisions.models import Decision, Desk, Rating, Status

_WHOLE = Decision.objects.select_related("analyst", "signed_by", "publication").prefetch_related(
    "caus"
)
_LIVE = _WHOLE.exclude(status=Status.SUPERSEDED).order_by("-id")


@dataclass(frozen=True)
class Docket:
    """A CAU's decisions that have not been superseded. One may be both standing and published."""

    draft: Decision | None
    standing: Decision | None
    published: Decision | None

    @property
    def latest(self) -> Decision | None:
        return self.draft or self.standing

    @property
    def version(self) -> str:
        """What a save names, to show that its author has seen the latest."""
        return f"{self.latest.pk}.{self.latest.version}" if self.latest else "0"


def with_dockets() -> "Prefetch[Any]":
    return Prefetch("decisions", _LIVE, to_attr="live_decisions")


def docket_of(cau: Cau) -> Docket:
    live = cau.live_decisions if hasattr(cau, "live_decisions") else _LIVE.filter(caus=cau)
    return Docket(
        draft=next((each for each in live if each.status == Status.DRAFT), None),
        standing=next((each for each in live if each.status != Status.DRAFT), None),
        published=next((each for each in live if hasattr(each, "publication")), None),
    )


def visible_decisions(user: User) -> QuerySet[Decision]:
    return _WHOLE.exclude(caus__in=hidden_from(user))


def the_desk() -> Desk:
    return Desk.objects.get()


def scale() -> QuerySet[Rating]:
    return Rating.objects.filter(is_active=True)


def rating_for(finding: str) -> Rating | None:
    return scale().filter(finding=finding).order_by("-is_preferred", "position", "id").first()
