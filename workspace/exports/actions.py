"""Every export goes on the record before its first byte is sent."""

from django.db.models import Model
from django.utils.translation import gettext as _

from claims.errors import BadValue, NotAllowed
from workspace.accounts.actors import Actor
from workspace.accounts.models import Role
from workspace.audit.log import action, record
from workspace.audit.models import Action
from workspace.decisions.queries import the_desk
from workspace.exports.discretion import NOTHING, Disclosure
from workspace.exports.models import Publisher, the_publisher


@action(Role.ANALYST)
def record_export(
    file: str, subject: Model, asked: Disclosure = NOTHING, *, actor: Actor, **details: object
) -> None:
    after = {"file": file, **details, **granted(asked, actor)}
    record(Action.EXPORTED, subject, actor=actor, after=after, reason=asked.reason)


def granted(asked: Disclosure, actor: Actor) -> dict[str, bool]:
    """What is disclosed, as an audit entry's fields. It refuses those who may not ask."""
    wishes = {"with_off_record": asked.off_record, "with_comments": asked.comments}
    fields = {name: True for name, is_wanted in wishes.items() if is_wanted}
    if fields and not actor.holds(Role.SUPERVISOR):
        raise NotAllowed(
            _("Only a supervisor can export off-record evidence or comments."),
            _("Leave them out, or ask a supervisor."),
        )
    if fields and not asked.reason.strip():
        raise BadValue(
            _("Exporting off-record evidence or comments needs a reason."),
            _("Give a reason, for the record."),
        )
    return fields


@action(Role.ADMIN)
def set_publisher(name: str, url: str, *, actor: Actor) -> Publisher:
    publisher = the_publisher()
    before = {"name": publisher.name, "url": publisher.url}
    publisher.name, publisher.url = name, url
    publisher.save()
    after = {"name": name, "url": url}
    record(Action.DESK_CHANGED, the_desk(), actor=actor, before=before, after=after)
    return publisher
