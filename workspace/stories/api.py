"""The calls on a document's events, on causal links, and on narratives."""

from collections.abc import Callable
from functools import partial
from typing import Any

from django.db.models import F, QuerySet
from django.http import HttpResponseBase
from django.shortcuts import get_object_or_404
from drf_spectacular.utils import extend_schema
from rest_framework import mixins, viewsets
from rest_framework.decorators import action
from rest_framework.request import Request
from rest_framework.response import Response

from claims.models import Document
from workspace.accounts.permissions import signed_in
from workspace.api.input import validated
from workspace.api.pagination import paged
from workspace.exports.downloads import described_as, graph_response
from workspace.jobs.api import STARTED, CreatedSerializer, started
from workspace.review.base import caus_named
from workspace.review.words import spans_of
from workspace.stories import actions, queries
from workspace.stories import serializers as shapes
from workspace.stories.drawing import elements_of
from workspace.stories.models import Correction, EventMention, Judgement, Link, Narrative

ID = "[0-9]{1,18}"


class _OfADocument(viewsets.GenericViewSet[Any]):
    lookup_value_regex = ID

    def document(self) -> Document:
        return get_object_or_404(Document, pk=self.kwargs["document"])


class DocumentEvents(mixins.ListModelMixin, _OfADocument):
    queryset = EventMention.objects.none()
    serializer_class = shapes.EventMentionSerializer

    def get_queryset(self) -> QuerySet[EventMention]:
        return self.document().mentions.annotate(version_number=F("version__number"))

    @extend_schema(request=None, responses=STARTED)
    def create(self, request: Request, document: str) -> Response:
        """Finds the document's events and their causes. Ids and people's work stay."""
        return started(actions.request_events(self.document(), actor=signed_in(request)))

    @extend_schema(responses=shapes.ExplainedEventSerializer)
    def retrieve(self, request: Request, document: str, pk: str) -> Response:
        """An event, with its ten dimensions."""
        return Response(shapes.ExplainedEventSerializer(self.get_object()).data)

    @extend_schema(request=shapes.EventStatementInput, responses=shapes.ExplainedEventSerializer)
    @action(detail=True, methods=["post"])
    def statements(self, request: Request, document: str, pk: str) -> Response:
        """Adds a statement on one dimension, or corrects one."""
        event, given = self.get_object(), validated(shapes.EventStatementInput, request.data)
        previous, reason = given.pop("previous"), given.pop("reason")
        given["span"] = spans_of(given["span"], event.version.text, event.span[0])
        correction = Correction(event=event, version=event.version, **given)
        actions.correct_statement(correction, previous, reason, actor=signed_in(request))
        return self.retrieve(request, document, pk)

    @extend_schema(request=shapes.EventStatementRemoval, responses=shapes.ExplainedEventSerializer)
    @action(detail=True, methods=["post"], url_path="statements/remove")
    def remove_statement(self, request: Request, document: str, pk: str) -> Response:
        """Withdraws an analyst's statement."""
        event, given = self.get_object(), validated(shapes.EventStatementRemoval, request.data)
        actor = signed_in(request)
        actions.withdraw_statement(event, given["statement"], given["reason"], actor=actor)
        return self.retrieve(request, document, pk)


class DocumentLinks(mixins.RetrieveModelMixin, _OfADocument):
    queryset = Link.objects.none()
    serializer_class = shapes.CausalLinkSerializer

    def get_queryset(self) -> QuerySet[Link]:
        return queries.shown(self.document().links.all())

    @extend_schema(parameters=[shapes.LinkFilter], responses=shapes.CausalLinkSerializer(many=True))
    def list(self, request: Request, document: str) -> Response:
        return paged(self, self._listed(), shapes.CausalLinkSerializer)

    @extend_schema(parameters=[shapes.LinkFilter], responses=shapes.EventGraphSerializer)
    @action(detail=False)
    def graph(self, request: Request, document: str) -> Response:
        """The links as Cytoscape elements."""
        return Response(elements_of(self._listed()))

    @extend_schema(parameters=[shapes.LinkFilter], responses=described_as(["graphml"]))
    @action(detail=False)
    def graphml(self, request: Request, document: str) -> HttpResponseBase:
        elements = elements_of(self._listed())
        return graph_response(elements, "events", self.document(), actor=signed_in(request))

    @extend_schema(request=shapes.JudgementInput)
    @action(detail=True, methods=["post"])
    def judgement(self, request: Request, document: str, pk: str) -> Response:
        """Confirms that the text draws the link, rejects it, or undoes either."""
        link, given = self.get_object(), validated(shapes.JudgementInput, request.data)
        status = Judgement.Status(given["status"])
        actions.judge_link(link, status, given["reason"], actor=signed_in(request))
        return self.retrieve(request)

    @extend_schema(request=shapes.LinkClaimInput, responses={202: CreatedSerializer})
    @action(detail=True, methods=["post"])
    def cau(self, request: Request, document: str, pk: str) -> Response:
        """Makes the link a claim, "A caused B", which is then verified."""
        link, given = self.get_object(), validated(shapes.LinkClaimInput, request.data)
        cau, job = actions.claim_link(link, given["normalized"], actor=signed_in(request))
        return started(job, id=cau.pk)

    def _listed(self) -> QuerySet[Link]:
        wanted = validated(shapes.LinkFilter, self.request.query_params)
        return queries.listed_links(self.document(), **wanted)


class Narratives(viewsets.GenericViewSet[Any]):
    queryset = Narrative.objects.none()
    serializer_class = shapes.NarrativeSerializer
    lookup_value_regex = ID

    def get_queryset(self) -> QuerySet[Narrative]:
        return queries.narratives()

    @extend_schema(
        parameters=[shapes.NarrativeFilter], responses=shapes.NarrativeSerializer(many=True)
    )
    def list(self, request: Request) -> Response:
        """The stories that two or more documents tell."""
        wanted, user = validated(shapes.NarrativeFilter, request.query_params), signed_in(request)
        found = queries.recurring(wanted["q"])
        if "cau" in wanted:
            (cau,) = caus_named([wanted["cau"]], user)
            found = found.filter(pk__in=queries.narrative_ids(cau))
        return paged(self, found, shapes.NarrativeSerializer, partial(queries.summaries, user=user))

    def retrieve(self, request: Request, pk: str) -> Response:
        (summary,) = queries.summaries([self.get_object()], signed_in(request))
        return Response(self.get_serializer(summary).data)

    @extend_schema(responses=shapes.NarrativeInstanceSerializer(many=True))
    @action(detail=True)
    def instances(self, request: Request, pk: str) -> Response:
        links = queries.shown(queries.instances().filter(narrative=self.get_object().pk))
        with_claims = partial(queries.with_claims, user=signed_in(request))
        return paged(self, links, shapes.NarrativeInstanceSerializer, with_claims)

    @extend_schema(request=shapes.NarrativeMemberInput, responses={204: None})
    @action(detail=True, methods=["post"], url_path="take-out")
    def take_out(self, request: Request, pk: str) -> Response:
        """Says that an instance tells another story."""
        return self._change(actions.take_out)

    @extend_schema(request=shapes.NarrativeMemberInput, responses={204: None})
    @action(detail=True, methods=["post"], url_path="put-back")
    def put_back(self, request: Request, pk: str) -> Response:
        return self._change(actions.put_back)

    def _change(self, act: Callable[..., None]) -> Response:
        narrative = get_object_or_404(Narrative, pk=self.kwargs["pk"])
        given = validated(shapes.NarrativeMemberInput, self.request.data)
        link = get_object_or_404(Link, pk=given["link"])
        act(narrative, link, given["reason"], actor=signed_in(self.request))
        return Response(status=204)
