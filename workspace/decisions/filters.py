"""Which decisions a list shows."""

from typing import Any

from django.db.models import QuerySet
from rest_framework import serializers

from workspace.accounts.models import User
from workspace.api.input import IdField
from workspace.decisions.models import Decision, Status
from workspace.decisions.queries import visible_decisions


class DecisionFilter(serializers.Serializer[None]):
    status = serializers.ChoiceField([*Status.values, "published"], default="", allow_blank=True)
    cau = IdField(required=False)


def filtered_decisions(wanted: dict[str, Any], user: User) -> QuerySet[Decision]:
    decisions = visible_decisions(user)
    if "cau" in wanted:
        decisions = decisions.filter(caus=wanted["cau"])
    if wanted["status"] == "published":
        return decisions.exclude(publication=None).exclude(status=Status.SUPERSEDED)
    return decisions.filter(status=wanted["status"]) if wanted["status"] else decisions
