"""The calls that read a CAU, and correct how its text was read."""

from typing import Any

from django.db.models import F
from django.shortcuts import get_object_or_404
from django.utils.translation import gettext as _
from drf_spectacular.utils import extend_schema
from rest_framework.decorators import action
from rest_framework.request import Request
from rest_framework.response import Response

from claims.caus.operators import CauOperator, operators_of
from claims.errors import BadValue, Conflict
from claims.limits import MAX_CLAIM_CHARACTERS
from claims.models import Cau, Document
from claims.spans import size, text_of
from workspace.accounts.permissions import signed_in
from workspace.api.input import validated
from workspace.api.pagination import Pages, paged
from workspace.jobs.api import STARTED, CreatedSerializer, started
from workspace.queue.filters import QueueFilter, filtered_caus
from workspace.review import correcting, requests
from workspace.review.base import CauCalls, caus_named
from workspace.review.past import as_it_stood
from workspace.review.repeats import judge_repeat
from workspace.review.serializers import CauSerializer, PastSerializer, StateSerializer
from workspace.review.words import spans_of


class BySlot(Pages):
    """The same order, by the id in the table that is filtered, so SQLite stops at a full page."""

    ordering = "slot_id"


class Caus(CauCalls):
    pagination_class = BySlot

    @extend_schema(parameters=[QueueFilter], responses=CauSerializer(many=True))
    def list(self, request: Request) -> Response:
        caus = filtered_caus(validated(QueueFilter, request.query_params), signed_in(request))
        return paged(self, caus.annotate(slot_id=F("slot__cau")), CauSerializer)

    def retrieve(self, request: Request, pk: str) -> Response:
        return self.shown()

    @extend_schema(request=requests.NewCauInput, responses={202: CreatedSerializer})
    def create(self, request: Request) -> Response:
        """Adds a claim that the analysis missed."""
        given = validated(requests.NewCauInput, request.data)
        document = get_object_or_404(Document, pk=given["document"])
        text = document.current.text
        span = spans_of(given["span"], text, given["near"])
        if not 0 < size(span) <= MAX_CLAIM_CHARACTERS:
            raise BadValue(_("Select the words of one claim."))
        wording = given["normalized"] or text_of(text, span)
        cau, job = correcting.add_cau(document, span, wording, actor=signed_in(request))
        return started(job, id=cau.pk)

    @extend_schema(request=requests.WordingInput, responses=STARTED)
    @action(detail=True, methods=["post"])
    def wording(self, request: Request, pk: str) -> Response:
        given = validated(requests.WordingInput, request.data)
        wording = given.pop("normalized")
        return started(correcting.reword(self.cau(), wording, **given, actor=signed_in(request)))

    @extend_schema(request=requests.OperatorInput, responses=STARTED)
    @action(detail=True, methods=["post"])
    def operator(self, request: Request, pk: str) -> Response:
        """Adds an operator, or replaces the one at `index`."""
        cau, given = self.cau(), validated(requests.OperatorInput, request.data)
        operator = requests.operator_from(given, cau, _operator_at(cau, given["index"]))
        return self._correct(cau, given, operator)

    @extend_schema(request=requests.OperatorRemoval, responses=STARTED)
    @action(detail=True, methods=["post"], url_path="operator/remove")
    def remove_operator(self, request: Request, pk: str) -> Response:
        cau, given = self.cau(), validated(requests.OperatorRemoval, request.data)
        _operator_at(cau, given["index"])
        return self._correct(cau, given, None)

    @extend_schema(request=requests.Change)
    @action(detail=True, methods=["post"])
    def dismiss(self, request: Request, pk: str) -> Response:
        return self._set_dismissed(True)

    @extend_schema(request=requests.Change)
    @action(detail=True, methods=["post"])
    def restore(self, request: Request, pk: str) -> Response:
        return self._set_dismissed(False)

    @extend_schema(request=None, responses=STARTED)
    @action(detail=True, methods=["post"])
    def check(self, request: Request, pk: str) -> Response:
        """Searches for evidence again."""
        return started(correcting.check_again(self.cau(), actor=signed_in(request)))

    @extend_schema(responses=StateSerializer(many=True))
    @action(detail=True, pagination_class=Pages)
    def snapshots(self, request: Request, pk: str) -> Response:
        """The CAU's state over time."""
        return paged(self, self.cau().snapshots.defer("inputs"), StateSerializer)

    @extend_schema(parameters=[requests.Moment], responses=PastSerializer)
    @action(detail=True)
    def past(self, request: Request, pk: str) -> Response:
        """The CAU as it stood at a moment."""
        time = validated(requests.Moment, request.query_params)["time"]
        return Response(PastSerializer(as_it_stood(self.cau(), time)).data)

    @extend_schema(request=requests.RepeatInput)
    @action(detail=True, methods=["post"])
    def repeat(self, request: Request, pk: str) -> Response:
        """Links a suggested repeat, turns it down, or undoes either."""
        given, actor = validated(requests.RepeatInput, request.data), signed_in(request)
        (other,) = caus_named([given["other"]], actor)
        judge_repeat(self.cau(), other, given["status"], actor=actor)
        return self.shown()

    def _correct(self, cau: Cau, given: dict[str, Any], operator: CauOperator | None) -> Response:
        job = correcting.correct_operator(
            cau,
            given["index"],
            operator,
            given["reason"],
            revision=given["revision"] or cau.revision,
            actor=signed_in(self.request),
        )
        return started(job)

    def _set_dismissed(self, dismissed: bool) -> Response:
        reason = validated(requests.Change, self.request.data)["reason"]
        correcting.set_dismissed(self.cau(), dismissed, reason, actor=signed_in(self.request))
        return self.shown()


def _operator_at(cau: Cau, index: int | None) -> CauOperator | None:
    operators = operators_of(cau)
    if index is not None and index >= len(operators):
        raise Conflict(_("This claim has no such operator."), _("Reload the page."))
    return None if index is None else operators[index]
