"""How the API shows where each service stands with a CAU."""

from rest_framework import serializers

from workspace.connectors.models import Name
from workspace.connectors.standings import Standing, State


class StandingSerializer(serializers.Serializer[Standing]):
    connector = serializers.ChoiceField(Name.choices)
    state = serializers.ChoiceField(State.choices)
    reason = serializers.CharField(help_text="Why it was not searched.")
    can_retry = serializers.BooleanField(help_text="By `POST /api/cau/{id}/check`.")
    queries = serializers.ListField(
        child=serializers.CharField(), source="lookup.queries", default=list
    )
    found = serializers.IntegerField(source="lookup.found", allow_null=True)
    at = serializers.DateTimeField(source="lookup.at", allow_null=True)
