from typing import Any

from django.db.models import Q, QuerySet
from drf_spectacular.utils import extend_schema
from rest_framework import serializers, viewsets
from rest_framework.decorators import action
from rest_framework.request import Request
from rest_framework.response import Response

from workspace.accounts.permissions import signed_in
from workspace.api.input import OptionalText, Related, validated
from workspace.decisions.blindness import blind_view
from workspace.decisions.models import Opinion
from workspace.decisions.opinions import cancel_opinion, give_opinion
from workspace.decisions.queries import scale, visible_decisions
from workspace.decisions.serializers import OpinionSerializer


class BlindOpinionSerializer(OpinionSerializer):
    claims = serializers.SerializerMethodField()

    def get_claims(self, opinion: Opinion) -> list[dict[str, Any]]:
        return blind_view(opinion)


class OpinionInput(serializers.Serializer[None]):
    rating = Related(scale())
    reason = OptionalText(max_length=5000)


class Opinions(viewsets.ReadOnlyModelViewSet[Opinion]):
    queryset = Opinion.objects.none()

    def get_queryset(self) -> QuerySet[Opinion]:
        user = signed_in(self.request)
        shown = Q(reviewer=user) | Q(decision__in=visible_decisions(user))
        return Opinion.objects.filter(shown).select_related("reviewer", "asked_by")

    def get_serializer_class(self) -> type[OpinionSerializer]:
        return OpinionSerializer if self.action == "list" else BlindOpinionSerializer

    @extend_schema(request=OpinionInput)
    @action(detail=True, methods=["post"])
    def give(self, request: Request, pk: str) -> Response:
        give_opinion(
            self.get_object(), **validated(OpinionInput, request.data), actor=signed_in(request)
        )
        return self.retrieve(request)

    @extend_schema(request=None)
    @action(detail=True, methods=["post"])
    def cancel(self, request: Request, pk: str) -> Response:
        cancel_opinion(self.get_object(), actor=signed_in(request))
        return self.retrieve(request)
