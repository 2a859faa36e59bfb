from typing import Any

from django.db.models import QuerySet
from rest_framework import serializers

from workspace.accounts.actors import Actor
from workspace.api.input import OptionalText, TimeField
from workspace.audit.models import Action, AuditEntry
from workspace.decisions.blindness import hidden_from

_ROUTINE = (Action.DRAFT_SAVED, Action.NOTIFICATIONS_READ)
_LOOKUPS = {
    "actor": "actor",
    "action": "action",
    "object_type": "object_type",
    "object_id": "object_id",
    "since": "at__gte",
    "until": "at__lt",
}


class AuditFilter(serializers.Serializer[None]):
    actor = OptionalText(
        max_length=150, help_text="A username, `command line` or `automatic check`."
    )
    action = serializers.ChoiceField(Action.choices, default="", allow_blank=True)
    object_type = OptionalText(max_length=40, help_text="Such as `cau`, `document` or `user`.")
    object_id = OptionalText(max_length=40)
    since = TimeField(required=False, help_text="The first moment to include.")
    until = TimeField(required=False, help_text="The first moment to leave out.")
    routine = serializers.BooleanField(
        default=True, help_text="Whether to include saved drafts and notifications marked as read."
    )


def audit_entries(wanted: dict[str, Any], user: Actor) -> QuerySet[AuditEntry]:
    """Newest first. `wanted` is a validated `AuditFilter`."""
    given = {lookup: wanted[name] for name, lookup in _LOOKUPS.items() if wanted.get(name)}
    hidden = [str(row["cau"]) for row in hidden_from(user)]
    entries = AuditEntry.objects.filter(**given).exclude(object_type="cau", object_id__in=hidden)
    if not (wanted["routine"] or wanted["action"]):
        entries = entries.exclude(action__in=_ROUTINE)
    return entries.defer("salts", "digests", "rewrites").order_by("-number")
