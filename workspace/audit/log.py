"""What every action is made of: a role check, one transaction, and an audit entry."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import wraps
from typing import ParamSpec, TypeVar, cast

from django.db import connection, models, transaction
from django.dispatch import Signal
from django.utils import timezone

from claims.errors import NotAllowed
from workspace.accounts.actors import Actor
from workspace.accounts.models import Role
from workspace.accounts.permissions import ROLE_REFUSED
from workspace.audit.chain import Rewrite, digests_of, is_sealed, mac_of, new_salt, seal_of
from workspace.audit.models import Action, AuditEntry, AuditHead

P = ParamSpec("P")
T = TypeVar("T")

# Sent at the end of a transaction that is in order, for derived rows that must commit with it.
committing = Signal()


@contextmanager
def in_order() -> Iterator[None]:
    """A transaction that waits for every action before it, so that what it reads stays so.

    Whatever may write an audit entry takes this lock before any other, which rules out deadlock.
    """
    is_outermost = not connection.in_atomic_block
    with transaction.atomic():
        AuditHead.objects.select_for_update().get()
        yield
        if is_outermost:
            committing.send(sender=None)


def action(role: Role) -> Callable[[Callable[P, T]], Callable[P, T]]:
    """Marks a write by a person, who is its keyword argument `actor`."""

    def decorate(write: Callable[P, T]) -> Callable[P, T]:
        @wraps(write)
        def act(*args: P.args, **kwargs: P.kwargs) -> T:
            if not cast(Actor, kwargs["actor"]).holds(role):
                raise NotAllowed(str(ROLE_REFUSED))
            with in_order():
                return write(*args, **kwargs)

        return act

    return decorate


def record(
    what: Action,
    subject: models.Model,
    *,
    actor: Actor,
    before: Mapping[str, object] | None = None,
    after: Mapping[str, object] | None = None,
    reason: str = "",
    rewrites: Sequence[Rewrite] = (),
) -> None:
    head = AuditHead.objects.select_for_update().get()
    entry = AuditEntry(
        number=head.number + 1,
        at=timezone.now(),
        action=what,
        object_type=subject._meta.model_name or "",
        object_id=str(subject.pk),
        actor=actor.username,
        label=str(subject),
        before=dict(before or {}),
        after=dict(after or {}),
        reason=reason,
        rewrites=list(rewrites) or None,
        salts={name: new_salt() for name in AuditEntry.FREE_TEXT},
    )
    entry.digests = digests_of(entry)
    entry.mac = mac_of(entry, head.mac)
    entry.save(force_insert=True)
    # A head that was tampered with keeps its broken seal, or this entry would hide the cut.
    if is_sealed(head):
        head.seal = seal_of(entry.number, entry.mac)
    head.number, head.mac = entry.number, entry.mac
    head.save()
