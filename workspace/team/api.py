from typing import Any

from django.db.models import QuerySet
from drf_spectacular.utils import extend_schema
from rest_framework import mixins, serializers, viewsets
from rest_framework.decorators import action
from rest_framework.request import Request
from rest_framework.response import Response

from workspace.accounts.permissions import signed_in
from workspace.api.input import IdField, validated
from workspace.api.pagination import paged
from workspace.decisions.serializers import StepSerializer
from workspace.review.base import CauCalls
from workspace.team import presence
from workspace.team.actions import add_comment, mark_read
from workspace.team.models import Comment, Notification
from workspace.team.notifying import inbox_of


class CommentSerializer(serializers.ModelSerializer[Comment]):
    author: Any = serializers.StringRelatedField()
    text = serializers.CharField(max_length=5000, help_text="`@name` notifies a colleague.")

    class Meta:
        model = Comment
        fields = ["id", "author", "text", "at"]


class PresenceSerializer(serializers.Serializer[None]):
    people = serializers.ListField(child=serializers.CharField())


class CauDiscussion(CauCalls):
    @extend_schema(responses=CommentSerializer(many=True))
    @action(detail=True)
    def comments(self, request: Request, pk: str) -> Response:
        return paged(self, self.cau().comments.select_related("author"), CommentSerializer)

    @extend_schema(request=CommentSerializer, responses={201: CommentSerializer})
    @comments.mapping.post
    def comment(self, request: Request, pk: str) -> Response:
        given = validated(CommentSerializer, request.data)
        comment = add_comment(self.cau(), **given, actor=signed_in(request))
        return Response(CommentSerializer(comment).data, status=201)

    @extend_schema(request=None, responses=PresenceSerializer)
    @action(detail=True, methods=["put", "delete"])
    def presence(self, request: Request, pk: str) -> Response:
        """Says that you have the CAU open, or have left it, and lists who is there."""
        cau = self.cau()
        (presence.arrive if request.method == "PUT" else presence.leave)(cau, signed_in(request))
        return Response({"people": [str(person) for person in presence.present_at(cau)]})


class NotificationSerializer(serializers.ModelSerializer[Notification]):
    comment = CommentSerializer(allow_null=True)
    step = StepSerializer(allow_null=True)

    class Meta:
        model = Notification
        exclude = ["user"]


class ReadSerializer(serializers.Serializer[None]):
    up_to = IdField(default=None, help_text="The last id that you saw. Default: all.")


class Notifications(mixins.ListModelMixin, viewsets.GenericViewSet[Notification]):
    queryset = Notification.objects.none()
    serializer_class = NotificationSerializer

    def get_queryset(self) -> QuerySet[Notification]:
        return inbox_of(signed_in(self.request)).select_related("comment__author")

    @extend_schema(request=ReadSerializer, responses={204: None})
    @action(detail=False, methods=["post"])
    def read(self, request: Request) -> Response:
        mark_read(**validated(ReadSerializer, request.data), actor=signed_in(request))
        return Response(status=204)
