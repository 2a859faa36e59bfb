"""Who has a CAU open. Pages say so over plain HTTP, which works behind any proxy."""

from datetime import timedelta

from django.utils import timezone

from claims.models import Cau
from workspace.accounts.models import User
from workspace.live.events import publish

# A browser slows a hidden tab's timers to one a minute.
_STAYS_FOR = timedelta(seconds=90)


def arrive(cau: Cau, user: User) -> None:
    was_here = user in present_at(cau)
    cau.presence.update_or_create(user=user, defaults={"seen_at": timezone.now()})
    gone, _ = cau.presence.filter(seen_at__lte=timezone.now() - _STAYS_FOR).delete()
    if gone or not was_here:
        # A page passes over news of its own user, so others' going must not be in that name.
        publish([f"cau/{cau.pk}"], "presence", {} if gone else {"user": user.pk})


def leave(cau: Cau, user: User) -> None:
    cau.presence.filter(user=user).delete()
    publish([f"cau/{cau.pk}"], "presence", {"user": user.pk})


def present_at(cau: Cau) -> list[User]:
    recent = cau.presence.filter(seen_at__gt=timezone.now() - _STAYS_FOR)
    return [presence.user for presence in recent.select_related("user").order_by("id")]
