from typing import Any

from django.db.models import QuerySet
from django.http import QueryDict
from django.utils.translation import gettext as _
from drf_spectacular.utils import extend_schema
from rest_framework import mixins, serializers, viewsets
from rest_framework.decorators import action
from rest_framework.pagination import PageNumberPagination
from rest_framework.request import Request
from rest_framework.response import Response

from claims.errors import Conflict, Problem
from claims.models import Cau
from workspace.accounts.models import User
from workspace.accounts.permissions import signed_in
from workspace.accounts.queries import colleagues
from workspace.api.input import Ids, OptionalText, Related, validated
from workspace.api.pagination import paged
from workspace.audit.log import in_order
from workspace.decisions.drafting import Proposal, submit
from workspace.pages.lists import PAGE_SIZE
from workspace.queue.actions import assign, delete_view, save_view, set_tag
from workspace.queue.filters import QueueFilter, by_need, filtered_caus, query_of, with_need
from workspace.queue.models import SavedView
from workspace.review.base import caus_named
from workspace.review.correcting import check_again, set_dismissed
from workspace.review.queries import visible_caus
from workspace.review.serializers import CauSerializer
from workspace.spread.models import History
from workspace.spread.risk import with_risk


class BulkInput(serializers.Serializer[None]):
    caus = Ids(min_length=1)
    action = serializers.ChoiceField(
        ["assign", "tag", "untag", "approve", "check", "dismiss", "restore"]
    )
    assignee = Related(colleagues(), default=None, allow_null=True)
    tag = OptionalText(max_length=40)
    reason = OptionalText(max_length=5000)
    snapshots = Ids(default=None, help_text="For `approve`: the snapshots that you saw.")

    def validate(self, given: dict[str, Any]) -> dict[str, Any]:
        if given["action"] in ("tag", "untag") and not given["tag"]:
            raise serializers.ValidationError({"tag": self.error_messages["required"]})
        return given


class QueuedSerializer(CauSerializer):
    risk = serializers.FloatField(allow_null=True, help_text="Null with no observations.")
    risk_is_simulated = serializers.SerializerMethodField()

    def get_risk_is_simulated(self, cau: Any) -> bool:
        return bool(cau.history == History.SIMULATED)


class NumberedPages(PageNumberPagination):
    page_size = PAGE_SIZE


class Queue(viewsets.GenericViewSet[Cau]):
    """CAUs, those that most need a person first."""

    queryset = Cau.objects.none()
    serializer_class = QueuedSerializer
    pagination_class = NumberedPages

    @extend_schema(parameters=[QueueFilter], responses=QueuedSerializer(many=True))
    def list(self, request: Request) -> Response:
        wanted, user = validated(QueueFilter, request.query_params), signed_in(request)
        # Only ids are counted and skipped, which spares those rows the joins that risk needs.
        ids = by_need(filtered_caus(wanted, user)).values_list("pk", flat=True)
        whole = with_risk(by_need(with_need(visible_caus(user))))
        return paged(self, ids, QueuedSerializer, lambda page: whole.filter(pk__in=page))

    @extend_schema(request=BulkInput, responses={204: None})
    @action(detail=False, methods=["post"])
    def bulk(self, request: Request) -> Response:
        """Does one thing to each CAU, or to none if any is refused."""
        given, actor = validated(BulkInput, request.data), signed_in(request)
        with in_order():
            for cau in caus_named(given["caus"], actor):
                try:
                    _apply(cau, given, actor)
                except Problem as problem:
                    raise Conflict(
                        f"“{cau}” {problem.cause}", _("Nothing was changed. Leave that claim out.")
                    ) from problem
        return Response(status=204)


def _apply(cau: Cau, given: dict[str, Any], actor: User) -> None:
    match given["action"]:
        case "assign":
            assign(cau, given["assignee"], actor=actor)
        case "tag" | "untag":
            set_tag(cau, given["tag"], given["action"] == "tag", actor=actor)
        case "dismiss" | "restore":
            set_dismissed(cau, given["action"] == "dismiss", given["reason"], actor=actor)
        case "check":
            check_again(cau, actor=actor)
        case "approve":
            seen = _seen_snapshot(cau, given["snapshots"])
            # Version "0" is that of no decision, so nobody's draft or decision is replaced.
            proposal = Proposal(reason=given["reason"], version="0")
            submit(cau, proposal, snapshot=seen, actor=actor)


def _seen_snapshot(cau: Cau, shown: list[int] | None) -> int | None:
    if shown is None:
        return None
    if seen := cau.snapshots.filter(pk__in=shown).first():
        return seen.pk
    raise Conflict(_("The claim or its verdict changed while you were deciding."))


class SavedViewSerializer(serializers.ModelSerializer[SavedView]):
    query = OptionalText(max_length=2000, help_text="The queue's filters, as a query string.")

    class Meta:
        model = SavedView
        fields = ["id", "name", "query"]

    def validate_query(self, query: str) -> str:
        return query_of(validated(QueueFilter, QueryDict(query)))


class SavedViews(mixins.ListModelMixin, viewsets.GenericViewSet[SavedView]):
    queryset = SavedView.objects.none()
    serializer_class = SavedViewSerializer

    def get_queryset(self) -> QuerySet[SavedView]:
        return signed_in(self.request).views.all()

    def create(self, request: Request) -> Response:
        view = save_view(**validated(SavedViewSerializer, request.data), actor=signed_in(request))
        return Response(SavedViewSerializer(view).data, status=201)

    def destroy(self, request: Request, pk: str) -> Response:
        delete_view(self.get_object(), actor=signed_in(request))
        return Response(status=204)
