"""Every place that names a person by their username, and what each becomes without it."""

import re
from collections.abc import Iterator
from itertools import count
from typing import Any

from django.db.models import Model

from evidence.models import StanceOverride
from workspace.accounts.models import User
from workspace.audit.models import AuditEntry
from workspace.decisions.models import Coverage, Publication, Step
from workspace.jobs.models import Job
from workspace.privacy.masking import BLOT
from workspace.privacy.places import Change, Edit, changes_in, text, under
from workspace.team.models import Comment, Notification

BY_NAME: dict[type[Model], str] = {
    StanceOverride: "author",
    Step: "by",
    Publication: "published_by",
    Job: "started_by",
    Notification: "by",
    AuditEntry: "actor",
}


def is_anonymous(user: User) -> bool:
    is_renamed = bool(re.fullmatch(rf"former-{user.pk}(-\d+)?", user.username))
    return is_renamed and not (user.email or user.has_usable_password())


def former_name(user: User) -> str:
    """`former-ID`, unless someone has taken that for their own."""
    others = User.objects.exclude(pk=user.pk)
    names = (f"former-{user.pk}" + (f"-{n}" if n > 1 else "") for n in count(1))
    return next(name for name in names if not others.filter(username__iexact=name).exists())


def renaming(user: User, name: str) -> Iterator[Change]:
    def rename(value: str) -> str:
        return name if value == user.username else value

    for model, column in BY_NAME.items():
        theirs = model._default_manager.filter(**{column: user.username})
        yield from changes_in(theirs, {column: text}, rename)
    mention = _mentions(user, name)
    bases = dict.fromkeys(["basis", "later_bases"], under("by"))
    yield from changes_in(Coverage.objects.all(), bases, rename)
    yield from changes_in(Comment.objects.filter(text__contains="@"), {"text": text}, mention)

    def in_values(values: dict[str, Any], edit: Edit) -> dict[str, Any]:
        return under("comment")(under("assignee", "reviewer", "actor")(values, edit), mention)

    account = {"object_type": "user", "object_id": str(user.pk)}
    others = AuditEntry.objects.exclude(**account)
    yield from changes_in(others, {"before": in_values, "after": in_values}, rename)
    own, identity = AuditEntry.objects.filter(**account), under("email", "subject")
    yield from changes_in(own, {"label": text}, rename)
    yield from changes_in(own, {"before": identity, "after": identity}, lambda value: BLOT * 8)


def _mentions(user: User, name: str) -> Edit:
    """As comments are read for mentions: the longest username wins, and 님 may follow it."""
    names = sorted(User.objects.values_list("username", flat=True), key=len, reverse=True)
    mention = re.compile(rf"(?<![a-z0-9])@({'|'.join(map(re.escape, names))})(?![a-z0-9_])", re.I)

    def rename(found: re.Match[str]) -> str:
        return f"@{name}" if found[1].casefold() == user.username.casefold() else found[0]

    return lambda comment: mention.sub(rename, comment)
