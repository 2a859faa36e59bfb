from typing import Any

from django.http import Http404
from drf_spectacular.utils import OpenApiParameter, extend_schema, extend_schema_view
from rest_framework import mixins, serializers, viewsets
from rest_framework.decorators import action
from rest_framework.request import Request
from rest_framework.response import Response

from evidence.connectors.pages import MAX_ADDRESS_CHARACTERS
from workspace.accounts.models import Role
from workspace.accounts.permissions import signed_in
from workspace.api.input import validated
from workspace.connectors import actions, pasting
from workspace.connectors.models import AllowedHost, Connector, Feed, Name
from workspace.connectors.queries import all_connectors, connector_named
from workspace.imports.models import Use
from workspace.jobs.api import STARTED, started
from workspace.review.base import CauCalls


class ConnectorSerializer(serializers.ModelSerializer[Connector]):
    has_key = serializers.BooleanField(read_only=True)

    class Meta:
        model = Connector
        fields = ["name", "is_on", "address", "contact", "has_key"]


class ConnectorInput(serializers.Serializer[None]):
    # Null by default, because a form that leaves it out would otherwise say false.
    is_on = serializers.BooleanField(default=None, allow_null=True)
    address = serializers.CharField(
        max_length=MAX_ADDRESS_CHARACTERS,
        required=False,
        allow_blank=True,
        help_text="Blank for the usual one. A new address needs the key again.",
    )
    key = serializers.CharField(
        max_length=500, required=False, allow_blank=True, help_text="It is never shown again."
    )
    contact = serializers.CharField(max_length=200, required=False, allow_blank=True)
    allow = serializers.BooleanField(
        default=False, help_text="Allows its host, if that is private."
    )


_NAMED = extend_schema(parameters=[OpenApiParameter("name", str, "path", enum=Name.values)])


@extend_schema_view(retrieve=_NAMED, partial_update=_NAMED, destroy=_NAMED)
class Connectors(viewsets.GenericViewSet[Connector]):
    queryset = Connector.objects.none()
    serializer_class = ConnectorSerializer
    pagination_class = None
    lookup_field = "name"
    read_role = write_role = Role.ADMIN

    def list(self, request: Request) -> Response:
        return Response(ConnectorSerializer(all_connectors(), many=True).data)

    def retrieve(self, request: Request, name: str) -> Response:
        return Response(ConnectorSerializer(connector_named(_known(name))).data)

    @extend_schema(request=ConnectorInput)
    def partial_update(self, request: Request, name: str) -> Response:
        given = validated(ConnectorInput, request.data)
        actions.change_connector(_known(name), **given, actor=signed_in(request))
        return self.retrieve(request, name)

    def destroy(self, request: Request, name: str) -> Response:
        """Turns it off, and forgets its address, key and contact."""
        actions.reset_connector(_known(name), actor=signed_in(request))
        return Response(status=204)


class HostSerializer(serializers.ModelSerializer[AllowedHost]):
    name = serializers.CharField(max_length=260, help_text="`host`, or `host:port`.")

    class Meta:
        model = AllowedHost
        fields = ["id", "name"]


class AllowedHosts(mixins.ListModelMixin, viewsets.GenericViewSet[AllowedHost]):
    """The private and loopback hosts that may be dialled."""

    queryset = AllowedHost.objects.all()
    serializer_class = HostSerializer
    read_role = write_role = Role.ADMIN

    def create(self, request: Request) -> Response:
        host = actions.allow_host(
            **validated(HostSerializer, request.data), actor=signed_in(request)
        )
        return Response(HostSerializer(host).data, status=201)

    def destroy(self, request: Request, pk: str) -> Response:
        actions.remove_host(self.get_object(), actor=signed_in(request))
        return Response(status=204)


class Minutes(serializers.IntegerField):
    def __init__(self, **options: Any) -> None:
        super().__init__(
            min_value=5, max_value=7 * 24 * 60, help_text="Between readings.", **options
        )


class AddressInput(serializers.Serializer[None]):
    url = serializers.CharField(max_length=MAX_ADDRESS_CHARACTERS)


class FeedInput(AddressInput):
    minutes = Minutes(default=60)


class ScheduleInput(serializers.Serializer[None]):
    is_on = serializers.BooleanField(default=None, allow_null=True)
    minutes = Minutes(required=False)


class FeedSerializer(serializers.ModelSerializer[Feed]):
    error = serializers.CharField(help_text="Why its last reading failed, if it did.")

    class Meta:
        model = Feed
        fields = ["id", "url", "title", "is_on", "minutes", "due_at", "read_at", "taken", "error"]


class Feeds(viewsets.ReadOnlyModelViewSet[Feed]):
    """RSS and Atom feeds, whose entries join the library."""

    queryset = Feed.objects.defer("seen")
    serializer_class = FeedSerializer
    read_role = write_role = Role.ADMIN

    @extend_schema(request=FeedInput)
    def create(self, request: Request) -> Response:
        feed = actions.add_feed(**validated(FeedInput, request.data), actor=signed_in(request))
        return Response(FeedSerializer(feed).data, status=201)

    @extend_schema(request=ScheduleInput)
    def partial_update(self, request: Request, pk: str) -> Response:
        given = validated(ScheduleInput, request.data)
        actions.change_feed(self.get_object(), **given, actor=signed_in(request))
        return self.retrieve(request)

    def destroy(self, request: Request, pk: str) -> Response:
        actions.remove_feed(self.get_object(), actor=signed_in(request))
        return Response(status=204)

    @extend_schema(request=None, responses=STARTED)
    @action(detail=True, methods=["post"])
    def read(self, request: Request, pk: str) -> Response:
        return started(actions.request_feed(self.get_object(), actor=signed_in(request)))


class PageInput(AddressInput):
    use = serializers.ChoiceField(
        Use.choices, default=Use.CHECK, help_text="Only an admin adds evidence."
    )
    confidential = serializers.BooleanField(
        default=False, help_text="Its claims never reach a connector."
    )


class Pages(viewsets.ViewSet):
    @extend_schema(request=PageInput, responses=STARTED)
    def create(self, request: Request) -> Response:
        """Fetches a page. The job's result has its `document`, and the `job` that checks it."""
        given = validated(PageInput, request.data)
        return started(pasting.request_page(**given, actor=signed_in(request)))


class CauPages(CauCalls):
    @extend_schema(request=AddressInput, responses=STARTED)
    @action(detail=True, methods=["post"])
    def pages(self, request: Request, pk: str) -> Response:
        """Fetches a page as evidence for this CAU alone."""
        given = validated(AddressInput, request.data)
        return started(pasting.request_page_for(self.cau(), **given, actor=signed_in(request)))


def _known(name: str) -> str:
    if name not in Name.values:
        raise Http404
    return name
