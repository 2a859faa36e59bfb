import re
from typing import Any

from django.core.validators import DomainNameValidator
from django.db.models import QuerySet
from drf_spectacular.utils import extend_schema
from rest_framework import serializers, viewsets
from rest_framework.decorators import action
from rest_framework.request import Request
from rest_framework.response import Response

from claims.addresses import host_of
from claims.models import Source
from evidence.models import HeldOutTrust, SourceTrust
from workspace.accounts.models import Role
from workspace.accounts.permissions import signed_in
from workspace.api.input import OptionalText, ReasonSerializer, validated
from workspace.api.pagination import paged
from workspace.jobs.api import STARTED, started
from workspace.sources import actions
from workspace.sources.queries import listed_sources, record_of

_MOST_NAMES = 100


class Names(serializers.ListField):
    """A list, or the text of a box that has one on each line."""

    separator = re.compile(r"[\r\n]+")

    def __init__(self, **options: Any) -> None:
        options.setdefault("child", serializers.CharField(max_length=200))
        super().__init__(default=list, max_length=_MOST_NAMES, **options)

    def to_internal_value(self, data: Any) -> list[Any]:
        if isinstance(data, str):
            data = [name for name in self.separator.split(data) if name.strip()]
        return super().to_internal_value(data)


class Domain(serializers.CharField):
    def to_internal_value(self, data: Any) -> str:
        typed = super().to_internal_value(data)
        domain = host_of(typed if "//" in typed else f"//{typed}").removeprefix("*.")
        DomainNameValidator()(domain)
        return domain


class Domains(Names):
    separator = re.compile(r"[\s,;]+")


class TrustSerializer(serializers.ModelSerializer[SourceTrust]):
    class Meta:
        model = SourceTrust
        exclude = ["source"]


class DetailsSerializer(serializers.Serializer[Any]):
    name = serializers.CharField(max_length=200)
    kind = serializers.ChoiceField(Source.Kind.choices, default="", allow_blank=True)
    owner = OptionalText(max_length=200)
    aliases = Names()
    domains = Domains(child=Domain(max_length=200))


class SourceSerializer(serializers.ModelSerializer[Source]):
    aliases = serializers.ListField(child=serializers.CharField(), source="other_names")
    domains = serializers.ListField(child=serializers.CharField())
    trust = TrustSerializer(allow_null=True)

    class Meta:
        model = Source
        fields = "__all__"


class PriorSerializer(ReasonSerializer):
    # One admin's word never makes a source certain, or worthless: blocking is for that.
    prior = serializers.FloatField(
        min_value=0.05, max_value=0.95, default=None, allow_null=True, help_text="Null clears it."
    )


class EarnedSerializer(serializers.ModelSerializer[HeldOutTrust]):
    normalized = serializers.CharField(source="cau.normalized")

    class Meta:
        model = HeldOutTrust
        fields = ["cau", "normalized", "affirms", "right", "wrong"]


class Sources(viewsets.ReadOnlyModelViewSet[Source]):
    queryset = Source.objects.select_related("trust")
    serializer_class = SourceSerializer
    write_role = Role.ADMIN

    def get_queryset(self) -> QuerySet[Source]:
        return listed_sources() if self.action == "list" else super().get_queryset()

    @extend_schema(request=DetailsSerializer)
    def create(self, request: Request) -> Response:
        details = actions.Details(**validated(DetailsSerializer, request.data))
        source = actions.add_source(details, actor=signed_in(request))
        return Response(SourceSerializer(source).data, status=201)

    @extend_schema(request=DetailsSerializer)
    def update(self, request: Request, pk: str) -> Response:
        """Replaces its details: a field that is left out is cleared."""
        details = actions.Details(**validated(DetailsSerializer, request.data))
        actions.change_source(self.get_object(), details, actor=signed_in(request))
        return self.retrieve(request)

    @extend_schema(responses=EarnedSerializer(many=True))
    @action(detail=True)
    def claims(self, request: Request, pk: str) -> Response:
        """The claims behind its trust."""
        return paged(self, record_of(self.get_object(), signed_in(request)), EarnedSerializer)

    @extend_schema(request=PriorSerializer, responses=STARTED)
    @action(detail=True, methods=["post"])
    def prior(self, request: Request, pk: str) -> Response:
        given = validated(PriorSerializer, request.data)
        return started(actions.set_prior(self.get_object(), **given, actor=signed_in(request)))

    @extend_schema(request=ReasonSerializer, responses=STARTED)
    @action(detail=True, methods=["post"])
    def block(self, request: Request, pk: str) -> Response:
        """Its documents stay readable, and stop counting as evidence."""
        return self._set_blocked(request, True)

    @extend_schema(request=ReasonSerializer, responses=STARTED)
    @action(detail=True, methods=["post"])
    def unblock(self, request: Request, pk: str) -> Response:
        return self._set_blocked(request, False)

    @extend_schema(request=None, responses=STARTED)
    @action(detail=False, methods=["post"])
    def trust(self, request: Request) -> Response:
        """Learns source trust again."""
        return started(actions.request_trust(actor=signed_in(request)))

    def _set_blocked(self, request: Request, blocked: bool) -> Response:
        reason = validated(ReasonSerializer, request.data)["reason"]
        source = self.get_object()
        return started(actions.set_blocked(source, blocked, reason, actor=signed_in(request)))
