from django.db.models import QuerySet
from django.http import StreamingHttpResponse
from drf_spectacular.utils import extend_schema, extend_schema_view
from rest_framework import mixins, viewsets
from rest_framework.decorators import action
from rest_framework.request import Request
from rest_framework.response import Response

from workspace.accounts.models import Role
from workspace.accounts.permissions import signed_in
from workspace.api.input import validated
from workspace.exports.downloads import described_as, graph_response
from workspace.jobs.api import STARTED, started
from workspace.review.base import CauCalls, caus_named
from workspace.spread import actions, models, queries, requests, serializers
from workspace.spread.card import spread_shown_to
from workspace.spread.diagram import elements_of
from workspace.spread.scenarios import run_scenario


class Imports(viewsets.ViewSet):
    @extend_schema(request=requests.ImportInput, responses=STARTED)
    def create(self, request: Request) -> Response:
        """Imports observations or posts. When the job is done, graphs and risk are up to date."""
        given = validated(requests.ImportInput, request.data)
        return started(actions.start_import(**given, actor=signed_in(request)))


@extend_schema_view(list=extend_schema(parameters=[requests.SeriesFilter]))
class SeriesCalls(mixins.ListModelMixin, viewsets.GenericViewSet[models.Series]):
    """What was imported, with the CAUs that each series is matched to."""

    queryset = models.Series.objects.none()
    serializer_class = serializers.SeriesSerializer

    @property
    def write_role(self) -> Role:
        return Role.SUPERVISOR if self.action == "destroy" else Role.ANALYST

    def get_queryset(self) -> QuerySet[models.Series]:
        return queries.filtered_series(validated(requests.SeriesFilter, self.request.query_params))

    @extend_schema(request=requests.MatchInput)
    @action(detail=True, methods=["post"])
    def match(self, request: Request, pk: str) -> Response:
        """Says which CAUs the series is about."""
        series, actor = self.get_object(), signed_in(request)
        caus = caus_named(validated(requests.MatchInput, request.data)["caus"], actor)
        actions.set_matches(series, caus, actor=actor)
        return Response(self.get_serializer(models.Series.objects.get(pk=pk)).data)

    def destroy(self, request: Request, pk: str) -> Response:
        """Deletes the series and its observations. For supervisors."""
        actions.remove_series(self.get_object(), actor=signed_in(request))
        return Response(status=204)


class CauSpread(CauCalls):
    serializer_class = serializers.ClaimSpreadSerializer  # type: ignore[assignment]

    @action(detail=True)
    def spread(self, request: Request, pk: str) -> Response:
        """The claim's observed steps and their features, its forecast, risk and responses."""
        return Response(self.get_serializer(spread_shown_to(signed_in(request), self.cau())).data)

    @extend_schema(request=requests.HarmInput)
    @action(detail=True, methods=["post"])
    def harm(self, request: Request, pk: str) -> Response:
        """Sets the harm weight, by which risk is multiplied."""
        given = validated(requests.HarmInput, request.data)
        actions.set_harm(self.cau(), **given, actor=signed_in(request))
        return self.spread(request, pk)

    @extend_schema(request=requests.ResponseInput)
    @action(detail=True, methods=["post"])
    def responses(self, request: Request, pk: str) -> Response:
        """Records an action that was taken. To end one, send its start again with `ended_at`."""
        given = validated(requests.ResponseInput, request.data)
        actions.record_response(self.cau(), **given, actor=signed_in(request))
        return self.spread(request, pk)


class Responses(viewsets.GenericViewSet[models.Response]):
    queryset = models.Response.objects.all()
    serializer_class = serializers.TakenSerializer

    def destroy(self, request: Request, pk: str) -> Response:
        """Removes a response that was recorded by mistake."""
        response, actor = self.get_object(), signed_in(request)
        caus_named([response.cau_id], actor)
        actions.remove_response(response, actor=actor)
        return Response(status=204)


class Graphs(viewsets.GenericViewSet[models.Graph]):
    queryset = models.Graph.objects.filter(learned__isnull=False)
    pagination_class = None

    @extend_schema(parameters=[requests.WindowInput], responses=serializers.GraphsSerializer)
    def list(self, request: Request) -> Response:
        """The graphs that overlap the window, as Cytoscape elements, with their risk drivers."""
        wanted = validated(requests.WindowInput, request.query_params)
        graphs = queries.graphs_within(queries.history_for(wanted), wanted["from"], wanted["to"])
        found = {"results": graphs, "covered": queries.whole_graphs().defer("learned")}
        return Response(serializers.GraphsSerializer(found).data)

    @extend_schema(request=requests.WindowInput, responses=STARTED)
    def create(self, request: Request) -> Response:
        """Learns the graph of exactly this window."""
        wanted = validated(requests.WindowInput, request.data)
        window = queries.history_for(wanted), wanted["from"], wanted["to"]
        return started(actions.request_graph(*window, actor=signed_in(request)))

    @extend_schema(responses=described_as(["graphml"]))
    @action(detail=True)
    def graphml(self, request: Request, pk: str) -> StreamingHttpResponse:
        graph = self.get_object()
        name = "simulated-spread" if graph.history == models.History.SIMULATED else "spread"
        return graph_response(elements_of(graph.model), name, graph, actor=signed_in(request))


class Constraints(mixins.ListModelMixin, viewsets.GenericViewSet[models.Constraint]):
    """The edges that analysts require or forbid."""

    queryset = models.Constraint.objects.all()
    serializer_class = serializers.ConstraintSerializer

    @extend_schema(request=requests.ConstraintInput, responses=STARTED)
    def create(self, request: Request) -> Response:
        """Requires an edge, forbids it or frees it, and learns the graphs again."""
        given = validated(requests.ConstraintInput, request.data)
        return started(actions.set_constraint(**given, actor=signed_in(request)))


class Simulate(viewsets.ViewSet):
    @extend_schema(request=requests.ScenarioInput, responses=serializers.ScenarioSerializer)
    def create(self, request: Request) -> Response:
        """Runs a plan as a scenario, and saves it. Every field may be left out."""
        question = requests.question_from(validated(requests.ScenarioInput, request.data))
        scenario = run_scenario(question, actor=signed_in(request))
        return Response(serializers.ScenarioSerializer(scenario).data)


class Scenarios(viewsets.ReadOnlyModelViewSet[models.Scenario]):
    queryset = models.Scenario.objects.none()
    serializer_class = serializers.ScenarioSerializer

    def get_queryset(self) -> QuerySet[models.Scenario]:
        return queries.visible_scenarios(signed_in(self.request))
