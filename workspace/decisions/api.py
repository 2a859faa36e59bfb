from collections.abc import Callable
from typing import Any

from django.db.models import QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _
from drf_spectacular.utils import extend_schema, extend_schema_view
from rest_framework import serializers, viewsets
from rest_framework.decorators import action
from rest_framework.request import Request
from rest_framework.response import Response

from claims.errors import BadValue
from workspace.accounts.models import Role
from workspace.accounts.permissions import signed_in
from workspace.accounts.queries import colleagues
from workspace.api.input import IdField, Ids, OptionalText, Reason, Related, validated
from workspace.decisions import drafting, signing
from workspace.decisions.filters import DecisionFilter, filtered_decisions
from workspace.decisions.models import Decision, Finding
from workspace.decisions.opinions import ask_opinion
from workspace.decisions.queries import rating_for, scale
from workspace.decisions.serializers import DecisionDetailSerializer, DecisionSerializer
from workspace.review.base import CauCalls, caus_named

_WRITE_UP_CHARACTERS = 100_000


class VersionInput(serializers.Serializer[None]):
    version = OptionalText(max_length=40, help_text="The CAU's `decision_version`, as you saw it.")


class DraftInput(VersionInput):
    rating = Related(scale(), default=None, allow_null=True)
    verdict = serializers.ChoiceField(
        Finding.choices, default=None, help_text="In place of a rating."
    )
    reason = OptionalText(max_length=5000)
    also = Ids(default=None, help_text="The other CAUs that it covers.")
    withdraw = serializers.BooleanField(default=False, help_text="Withdraws what was published.")
    public_note = OptionalText(max_length=5000)
    write_up = OptionalText(max_length=_WRITE_UP_CHARACTERS)


class SubmissionInput(DraftInput):
    snapshot = IdField(default=None, help_text="The snapshot you saw.")


class CauDecisions(CauCalls):
    @extend_schema(request=SubmissionInput)
    @action(detail=True, methods=["post"])
    def decision(self, request: Request, pk: str) -> Response:
        """Submits a decision. With no rating, it approves the machine's verdict."""
        given = validated(SubmissionInput, request.data)
        snapshot = given.pop("snapshot")
        drafting.submit(
            self.cau(), self._proposal(given), snapshot=snapshot, actor=signed_in(request)
        )
        return self.shown()

    @extend_schema(request=DraftInput)
    @action(detail=True, methods=["put"])
    def draft(self, request: Request, pk: str) -> Response:
        proposal = self._proposal(validated(DraftInput, request.data))
        drafting.save_draft(self.cau(), proposal, actor=signed_in(request))
        return self.shown()

    @extend_schema(request=VersionInput)
    @action(detail=True, methods=["post"], url_path="draft/discard")
    def discard(self, request: Request, pk: str) -> Response:
        drafting.discard(
            self.cau(), **validated(VersionInput, request.data), actor=signed_in(request)
        )
        return self.shown()

    def _proposal(self, given: dict[str, Any]) -> drafting.Proposal:
        if (verdict := given.pop("verdict")) and not given["rating"]:
            given["rating"] = rating_for(verdict)
            if not given["rating"]:
                raise BadValue(
                    _("The scale has no rating for this verdict."), _("Choose a rating.")
                )
        if given["also"]:
            given["also"] = caus_named(given["also"], signed_in(self.request))
        return drafting.Proposal(**given)


class NoteInput(serializers.Serializer[None]):
    note = OptionalText(max_length=5000)


class NeededNoteInput(serializers.Serializer[None]):
    note = Reason()


class KeepingInput(NeededNoteInput):
    version = IdField(default=None, help_text="The decision's, as you saw it.")


class PublishingInput(serializers.Serializer[None]):
    url = serializers.URLField(max_length=2000)
    date = serializers.DateField(default=timezone.localdate)
    write_up = serializers.CharField(max_length=_WRITE_UP_CHARACTERS)


class ReviewerInput(serializers.Serializer[None]):
    reviewer = Related(colleagues())


@extend_schema_view(list=extend_schema(parameters=[DecisionFilter]))
class Decisions(viewsets.ReadOnlyModelViewSet[Decision]):
    queryset = Decision.objects.none()
    write_role = Role.SUPERVISOR

    def get_queryset(self) -> QuerySet[Decision]:
        query = self.request.query_params if self.action == "list" else {}
        return filtered_decisions(validated(DecisionFilter, query), signed_in(self.request))

    def get_serializer_class(self) -> type[DecisionSerializer]:
        return DecisionSerializer if self.action == "list" else DecisionDetailSerializer

    @extend_schema(request=NoteInput)
    @action(detail=True, methods=["post"], url_path="sign-off")
    def sign_off(self, request: Request, pk: str) -> Response:
        return self._act(signing.sign_off, NoteInput)

    @extend_schema(request=NeededNoteInput)
    @action(detail=True, methods=["post"], url_path="return")
    def send_back(self, request: Request, pk: str) -> Response:
        return self._act(signing.send_back, NeededNoteInput)

    @extend_schema(request=KeepingInput)
    @action(detail=True, methods=["post"])
    def keep(self, request: Request, pk: str) -> Response:
        """Signs again a decision that came back for review, and still holds."""
        return self._act(signing.keep, KeepingInput)

    @extend_schema(request=PublishingInput)
    @action(detail=True, methods=["post"])
    def publish(self, request: Request, pk: str) -> Response:
        return self._act(signing.publish, PublishingInput)

    @extend_schema(request=ReviewerInput)
    @action(detail=True, methods=["post"])
    def opinions(self, request: Request, pk: str) -> Response:
        """Asks a colleague for a blind second opinion."""
        return self._act(ask_opinion, ReviewerInput)

    def _act(
        self, act: Callable[..., object], shape: type[serializers.Serializer[None]]
    ) -> Response:
        act(self.get_object(), **validated(shape, self.request.data), actor=signed_in(self.request))
        return self.retrieve(self.request)
