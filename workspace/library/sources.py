"""What admins do to sources."""

from django.utils.translation import gettext as _

from claims.errors import Conflict
from claims.models import Cau, Source
from workspace.accounts.actors import Actor
from workspace.accounts.models import Role
from workspace.audit.log import action, record
from workspace.audit.models import Action
from workspace.jobs.models import Job, Kind
from workspace.jobs.queue import start_job, start_job_once


@action(Role.ADMIN)
def add_source(name: str, owner: str, *, actor: Actor) -> Source:
    source = _saved(Source(name=name, owner=owner))
    record(Action.SOURCE_ADDED, source, actor=actor, after=_described(source))
    return source


@action(Role.ADMIN)
def change_source(source: Source, name: str, owner: str, *, actor: Actor) -> Source:
    source.refresh_from_db()
    before = _described(source)
    source.name, source.owner = name, owner
    if _described(source) != before:
        record(
            Action.SOURCE_CHANGED,
            _saved(source),
            actor=actor,
            before=before,
            after=_described(source),
        )
        citing = Cau.objects.filter(citations__document__source=source).distinct()
        start_job(Kind.RECOMPUTE, by=actor.username, caus=list(citing.values_list("id", flat=True)))
    return source


@action(Role.ADMIN)
def request_trust(*, actor: Actor) -> Job:
    job = start_job_once(Kind.LEARN_TRUST, by=actor.username)
    record(Action.TRUST_REQUESTED, job, actor=actor)
    return job


def _saved(source: Source) -> Source:
    if Source.objects.filter(name__iexact=source.name).exclude(pk=source.pk).exists():
        raise Conflict(
            _("There is already a source called “%(name)s”.") % {"name": source.name},
            _("Edit that one, or choose another name."),
        )
    source.save()
    return source


def _described(source: Source) -> dict[str, object]:
    return {"name": source.name, "owner": source.owner}
