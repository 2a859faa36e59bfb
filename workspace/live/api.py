"""The same events over plain HTTP, for a client behind a proxy that drops websockets."""

from django.http import Http404
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from workspace.accounts.permissions import signed_in
from workspace.api.input import validated
from workspace.live.access import may_listen
from workspace.live.events import events_after
from workspace.live.models import Event


class AfterSerializer(serializers.Serializer[None]):
    after = serializers.IntegerField(min_value=0, max_value=10**9, default=0)


class EventSerializer(serializers.ModelSerializer[Event]):
    class Meta:
        model = Event
        fields = ["number", "kind", "data"]


class Events(APIView):
    @extend_schema(parameters=[AfterSerializer], responses=EventSerializer(many=True))
    def get(self, request: Request, kind: str, pk: str) -> Response:
        if not may_listen(signed_in(request), kind, pk):
            raise Http404
        after = validated(AfterSerializer, request.query_params)["after"]
        return Response(events_after(f"{kind}/{pk}", after, signed_in(request)))
