"""Who may listen to which stream."""

from claims.models import Cau, Document, Source
from workspace.accounts.models import User
from workspace.decisions.blindness import hidden_from
from workspace.jobs.queries import visible_jobs

STREAM_PATTERN = r"(?P<kind>job|document|cau|source|user)/(?P<pk>[1-9][0-9]{0,17})"


def may_listen(user: User, kind: str, pk: str) -> bool:
    visible = {
        "job": visible_jobs(user),
        "document": Document.objects.all(),
        "cau": Cau.objects.exclude(pk__in=hidden_from(user)),
        "source": Source.objects.all(),
        "user": User.objects.filter(pk=user.pk),
    }
    return user.is_active and visible[kind].filter(pk=pk).exists()
