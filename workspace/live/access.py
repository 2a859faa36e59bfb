"""Who may listen to which stream."""

from collections.abc import Callable
from typing import Any

from django.db.models import QuerySet

from claims.models import Cau, Document, Source
from workspace.accounts.models import User
from workspace.decisions.blindness import hidden_from
from workspace.jobs.queries import visible_jobs

STREAM_PATTERN = r"(?P<kind>job|document|cau|source|user)/(?P<pk>[1-9][0-9]{0,17})"

_VISIBLE: dict[str, Callable[[User], QuerySet[Any]]] = {
    "job": visible_jobs,
    "document": lambda user: Document.objects.all(),
    "cau": lambda user: Cau.objects.exclude(pk__in=hidden_from(user)),
    "source": lambda user: Source.objects.all(),
    "user": lambda user: User.objects.filter(pk=user.pk),
}


def may_listen(user: User, kind: str, pk: str) -> bool:
    return user.is_active and _VISIBLE[kind](user).filter(pk=pk).exists()
