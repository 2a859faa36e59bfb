"""What admins do to sources. A job then carries each change to documents and verdicts."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass

from django.db.models import Q
from django.utils.translation import gettext as _

from claims.errors import AlreadyDone, Conflict
from claims.models import Alias, Source
from workspace.accounts.actors import Actor
from workspace.accounts.models import Role
from workspace.audit.log import action, record
from workspace.audit.models import Action
from workspace.decisions.reopening import reopen_for_block
from workspace.jobs.models import Job, Kind
from workspace.jobs.queue import start_job, start_job_once


@dataclass(frozen=True)
class Details:
    name: str
    kind: str = ""
    owner: str = ""
    aliases: Sequence[str] = ()
    domains: Sequence[str] = ()


def details_of(source: Source) -> Details:
    return Details(source.name, source.kind, source.owner, source.other_names, source.domains)


@action(Role.ADMIN)
def add_source(details: Details, *, actor: Actor) -> Source:
    source = Source()
    _save(source, details)
    record(Action.SOURCE_ADDED, source, actor=actor, after=asdict(details_of(source)))
    if details.aliases or details.domains:
        _apply(source, actor)
    return source


@action(Role.ADMIN)
def change_source(source: Source, details: Details, *, actor: Actor) -> None:
    """An old name becomes an alias, or the next import under it would escape a prior or a block."""
    source.refresh_from_db()
    before = asdict(details_of(source))
    _save(source, details, formerly=[source.name] if source.documents.exists() else [])
    if (after := asdict(details_of(source))) != before:
        record(Action.SOURCE_CHANGED, source, actor=actor, before=before, after=after)
        _apply(source, actor)


@action(Role.ADMIN)
def set_prior(source: Source, prior: float | None, reason: str, *, actor: Actor) -> Job:
    source.refresh_from_db()
    before = {"prior": source.prior}
    source.prior, source.prior_reason = prior, reason if prior else ""
    source.save()
    after = {"prior": prior}
    record(Action.SOURCE_PRIOR_SET, source, actor=actor, before=before, after=after, reason=reason)
    return _apply(source, actor)


@action(Role.ADMIN)
def set_blocked(source: Source, blocked: bool, reason: str, *, actor: Actor) -> Job:
    source.refresh_from_db()
    if source.is_blocked == blocked:
        raise AlreadyDone
    source.is_blocked, source.block_reason = blocked, reason if blocked else ""
    source.save()
    what = Action.SOURCE_BLOCKED if blocked else Action.SOURCE_UNBLOCKED
    record(what, source, actor=actor, reason=reason)
    if blocked:
        reopen_for_block(source, source.documents.all())
    return _apply(source, actor, block_changed=True)


@action(Role.ADMIN)
def request_trust(*, actor: Actor) -> Job:
    job = start_job_once(Kind.LEARN_TRUST, by=actor.username)
    record(Action.TRUST_REQUESTED, job, actor=actor)
    return job


def _apply(source: Source, actor: Actor, *, block_changed: bool = False) -> Job:
    return start_job(
        Kind.APPLY_SOURCE, by=actor.username, source=source.pk, block_changed=block_changed
    )


def _save(source: Source, details: Details, formerly: Sequence[str] = ()) -> None:
    # Where one word is given as both, the domain covers the alias.
    names = {name.lower(): (name, False) for name in [*formerly, *details.aliases]}
    names.pop(details.name.lower(), None)
    names |= {domain: (domain, True) for domain in details.domains}
    if Source.objects.filter(name__iexact=details.name).exclude(pk=source.pk).exists():
        raise Conflict(
            _("There is already a source called “%(name)s”.") % {"name": details.name},
            _("Edit that one, or choose another name."),
        )
    for name in [details.name, *(name for name, _is_domain in names.values())]:
        _require_unclaimed(name, source)
    source.name, source.kind, source.owner = details.name, details.kind, details.owner
    source.save()
    source.aliases.all().delete()
    Alias.objects.bulk_create(
        Alias(source=source, name=name, is_domain=is_domain) for name, is_domain in names.values()
    )


def _require_unclaimed(name: str, source: Source) -> None:
    """A source that only an import has named can be taken over. One that an admin set up cannot."""
    others = Source.objects.exclude(pk=source.pk)
    set_up = others.filter(Q(aliases__isnull=False) | Q(prior__isnull=False) | Q(is_blocked=True))
    holder = others.filter(aliases__name__iexact=name).first()
    if holder := holder or set_up.filter(name__iexact=name).first():
        raise Conflict(
            _("“%(name)s” already belongs to the source “%(source)s”.")
            % {"name": name, "source": holder},
            _("Edit that source first."),
        )
