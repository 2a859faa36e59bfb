import re
import unicodedata

from claims.models import Cau
from workspace.accounts.models import Role, User
from workspace.audit.log import action, record
from workspace.audit.models import Action
from workspace.live.events import announce_cau, publish
from workspace.team.models import Comment, Notification
from workspace.team.notifying import inbox_of, notify


@action(Role.ANALYST)
def add_comment(cau: Cau, text: str, *, actor: User) -> Comment:
    comment = cau.comments.create(author=actor, text=text)
    record(Action.COMMENTED, cau, actor=actor, after={"comment": text})
    notify(_mentioned(text), Notification.Kind.MENTIONED, cau, by=actor.username, comment=comment)
    announce_cau(cau)
    return comment


@action(Role.ANALYST)
def mark_read(up_to: int | None, *, actor: User) -> None:
    """`up_to` is the last notification that was seen, so that a later one stays unread."""
    unread = inbox_of(actor).filter(is_read=False)
    if count := (unread if up_to is None else unread.filter(pk__lte=up_to)).update(is_read=True):
        record(Action.NOTIFICATIONS_READ, actor, actor=actor, after={"notifications": count})
        publish([f"user/{actor.pk}"], "notification", {})


def _mentioned(text: str) -> list[User]:
    people = {person.username.casefold(): person for person in User.objects.all()}
    names = "|".join(map(re.escape, sorted(people, key=len, reverse=True)))
    # Korean puts 님 or a particle straight after a name, so only a Latin letter or digit runs on.
    mention = re.compile(rf"(?<![a-z0-9])@({names})(?![a-z0-9_])")
    return [
        people[name] for name in mention.findall(unicodedata.normalize("NFKC", text).casefold())
    ]
