from typing import Any

from django.db.models import QuerySet
from rest_framework import serializers

from workspace.audit.models import Action, AuditEntry


class AuditFilter(serializers.Serializer[None]):
    actor = serializers.CharField(required=False, allow_blank=True)
    action = serializers.ChoiceField(Action.choices, required=False, allow_blank=True)
    object_type = serializers.CharField(required=False, allow_blank=True)
    object_id = serializers.CharField(required=False, allow_blank=True)


def audit_entries(wanted: dict[str, Any]) -> QuerySet[AuditEntry]:
    """Newest first. `wanted` is a validated `AuditFilter`."""
    given = {name: value for name, value in wanted.items() if value}
    return AuditEntry.objects.filter(**given).order_by("-number")
