import unicodedata

from claims.models import Cau
from workspace.accounts.models import Role, User
from workspace.audit.log import action, record
from workspace.audit.models import Action
from workspace.live.events import announce_cau
from workspace.queue.models import Assignment, SavedView
from workspace.team.models import Notification
from workspace.team.notifying import notify


@action(Role.ANALYST)
def assign(cau: Cau, assignee: User | None, *, actor: User) -> None:
    before = User.objects.filter(assignments__cau=cau).first()
    if before == assignee:
        return
    Assignment.objects.filter(cau=cau).delete()
    if assignee:
        Assignment.objects.create(cau=cau, user=assignee)
        notify([assignee], Notification.Kind.ASSIGNED, cau, by=actor.username)
    was, now = ({"assignee": str(person or "")} for person in (before, assignee))
    record(Action.CAU_ASSIGNED, cau, actor=actor, before=was, after=now)
    announce_cau(cau)


@action(Role.ANALYST)
def set_tag(cau: Cau, name: str, wanted: bool, *, actor: User) -> None:
    name = " ".join(unicodedata.normalize("NFC", name).lower().split())[:40]
    before = [tag.name for tag in cau.tags.all()]
    if (name in before) == wanted:
        return
    if wanted:
        cau.tags.create(name=name)
    else:
        cau.tags.filter(name=name).delete()
    after = [tag.name for tag in cau.tags.all()]
    record(Action.CAU_TAGGED, cau, actor=actor, before={"tags": before}, after={"tags": after})
    announce_cau(cau)


@action(Role.ANALYST)
def save_view(name: str, query: str, *, actor: User) -> SavedView:
    """A view of the same name is replaced."""
    view, _ = actor.views.update_or_create(name=name, defaults={"query": query})
    record(Action.VIEW_SAVED, view, actor=actor, after={"query": query})
    return view


@action(Role.ANALYST)
def delete_view(view: SavedView, *, actor: User) -> None:
    record(Action.VIEW_DELETED, view, actor=actor, before={"query": view.query})
    view.delete()
