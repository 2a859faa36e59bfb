from typing import Any

from django.db.models import QuerySet
from django.shortcuts import get_object_or_404
from django.utils.translation import gettext as _
from drf_spectacular.utils import extend_schema, extend_schema_view
from rest_framework import viewsets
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
from workspace.jobs.api import CreatedSerializer, StartedSerializer, started
from workspace.review import correcting, deciding, requests
from workspace.review.queries import caus_with_outcomes
from workspace.review.queue import QueueFilter, filtered_caus
from workspace.review.serializers import CauDetailSerializer, CauSerializer, StateSerializer

_STARTED = {202: StartedSerializer}


@extend_schema_view(list=extend_schema(parameters=[QueueFilter]))
class Caus(viewsets.ReadOnlyModelViewSet[Cau]):
    queryset = Cau.objects.none()

    def get_queryset(self) -> QuerySet[Cau]:
        if self.action == "list":
            return filtered_caus(validated(QueueFilter, self.request.query_params))
        return caus_with_outcomes()

    def get_serializer_class(self) -> type[CauSerializer]:
        return CauSerializer if self.action == "list" else CauDetailSerializer

    @extend_schema(request=requests.NewCauInput, responses={202: CreatedSerializer})
    def create(self, request: Request) -> Response:
        """Adds a claim that the analysis missed."""
        given = validated(requests.NewCauInput, request.data)
        document = get_object_or_404(Document, pk=given["document"])
        text = document.current.text
        span = requests.spans_of(given["span"], text, given["near"])
        if not 0 < size(span) <= MAX_CLAIM_CHARACTERS:
            raise BadValue(_("Select the words of one claim."))
        wording = given["normalized"] or text_of(text, span)
        cau, job = correcting.add_cau(document, span, wording, actor=signed_in(request))
        return started(job, id=cau.pk)

    @extend_schema(request=requests.DecisionInput)
    @action(detail=True, methods=["post"])
    def decision(self, request: Request, pk: str) -> Response:
        """Approves or overrides the verdict."""
        given = validated(requests.DecisionInput, request.data)
        deciding.decide(self._cau(), **given, actor=signed_in(request))
        return self.retrieve(request)

    @extend_schema(request=requests.StanceInput)
    @action(detail=True, methods=["post"])
    def stance(self, request: Request, pk: str) -> Response:
        """Overrides a passage's stance. The reply holds the recomputed verdict."""
        given = validated(requests.StanceInput, request.data)
        if given["stance"] == "machine":
            given["stance"] = None
        deciding.override_stance(self._cau(), **given, actor=signed_in(request))
        return self.retrieve(request)

    @extend_schema(request=requests.WordingInput, responses=_STARTED)
    @action(detail=True, methods=["post"])
    def wording(self, request: Request, pk: str) -> Response:
        given = validated(requests.WordingInput, request.data)
        wording = given.pop("normalized")
        return started(correcting.reword(self._cau(), wording, **given, actor=signed_in(request)))

    @extend_schema(request=requests.OperatorInput, responses=_STARTED)
    @action(detail=True, methods=["post"])
    def operator(self, request: Request, pk: str) -> Response:
        """Adds an operator, or replaces the one at `index`."""
        cau, given = self._cau(), validated(requests.OperatorInput, request.data)
        operator = requests.operator_from(given, cau, _operator_at(cau, given["index"]))
        return self._correct(cau, given, operator)

    @extend_schema(request=requests.OperatorRemoval, responses=_STARTED)
    @action(detail=True, methods=["post"], url_path="operator/remove")
    def remove_operator(self, request: Request, pk: str) -> Response:
        cau, given = self._cau(), validated(requests.OperatorRemoval, request.data)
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

    @extend_schema(request=None, responses=_STARTED)
    @action(detail=True, methods=["post"])
    def check(self, request: Request, pk: str) -> Response:
        """Searches for evidence again."""
        return started(correcting.check_again(self._cau(), actor=signed_in(request)))

    @extend_schema(responses=StateSerializer(many=True))
    @action(detail=True)
    def snapshots(self, request: Request, pk: str) -> Response:
        """The CAU's state over time."""
        page = self.paginate_queryset(self._cau().snapshots.defer("inputs"))
        return self.get_paginated_response(StateSerializer(page, many=True).data)

    def _cau(self) -> Cau:
        """With nothing prefetched, so that an action reads what is so under its lock."""
        return Cau.objects.get(pk=self.get_object().pk)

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
        correcting.set_dismissed(self._cau(), dismissed, reason, actor=signed_in(self.request))
        return self.retrieve(self.request)


def _operator_at(cau: Cau, index: int | None) -> CauOperator | None:
    operators = operators_of(cau)
    if index is not None and index >= len(operators):
        raise Conflict(_("This claim has no such operator."), _("Reload the page."))
    return None if index is None else operators[index]
