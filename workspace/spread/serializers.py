"""How the API shows spread. The pages show the same."""

from typing import Any

from drf_spectacular.utils import extend_schema_field, extend_schema_serializer
from rest_framework import serializers

from causal.bridge import features
from causal.spread import types
from causal.spread.published import studies
from workspace.spread import wording
from workspace.spread.diagram import elements_of
from workspace.spread.models import (
    Constraint,
    Graph,
    History,
    Match,
    Outlook,
    Scenario,
    Series,
    time_of,
)

_BASES = ["data", "published", "both"]


class Numbers(serializers.ListField):
    child = serializers.FloatField()


@extend_schema_field({"type": "array", "items": {"type": "string"}})
class Notes(serializers.ReadOnlyField):
    def to_representation(self, notes: tuple[types.Note, ...]) -> list[str]:
        return [wording.explained(note) for note in notes]


@extend_schema_field({"oneOf": [{"type": "string", "format": "date-time"}, {"type": "number"}]})
class Moment(serializers.ReadOnlyField):
    def to_representation(self, time: types.Time) -> str | float:
        return time if isinstance(time, int | float) else time.isoformat()


@extend_schema_field(bool)
class IsSimulated(serializers.ReadOnlyField):
    def to_representation(self, history: str) -> bool:
        return history == History.SIMULATED


class BandSerializer(serializers.Serializer[types.Band]):
    """The running total of reach at each coming step, with its 80% interval."""

    middle = Numbers()
    low = Numbers()
    high = Numbers()


class StudySerializer(serializers.Serializer[Any]):
    citation = serializers.CharField()
    url = serializers.CharField()
    design = serializers.CharField()
    finding = serializers.CharField()


class EffectSerializer(serializers.Serializer[types.Effect]):
    action = serializers.CharField()
    outcome = serializers.CharField()
    change = serializers.FloatField(help_text="Relative, one step later: -0.3 is 30% less.")
    ci = Numbers(help_text="95%.")
    basis = serializers.ChoiceField(_BASES)
    data_share = serializers.FloatField()
    treated_claims = serializers.IntegerField()
    unadjusted = serializers.FloatField(allow_null=True, help_text="A plain comparison's answer.")
    adjusted_for = serializers.JSONField(help_text="The adjustment set, as [column, lag] pairs.")
    adjustment = serializers.SerializerMethodField()
    studies = serializers.SerializerMethodField()
    notes = Notes()

    def get_adjustment(self, effect: types.Effect) -> str:
        return wording.adjustment(effect)

    @extend_schema_field(StudySerializer(many=True))
    def get_studies(self, effect: types.Effect) -> Any:
        return StudySerializer([studies()[key] for key in effect.studies], many=True).data


class DriverSerializer(serializers.Serializer[types.Driver]):
    name = serializers.CharField()
    change = serializers.FloatField(help_text="In further reach, for one standard deviation more.")
    ci = Numbers(help_text="95%.")
    basis = serializers.ChoiceField(_BASES)


class WindowSerializer(serializers.Serializer[Any]):
    history = serializers.ChoiceField(History.choices)
    simulated = IsSimulated(source="history")

    def get_fields(self) -> dict[str, Any]:
        return {"from": Moment(source="first"), "to": Moment(source="last"), **super().get_fields()}


class GraphSerializer(WindowSerializer):
    id = serializers.IntegerField()
    window = serializers.ChoiceField(Graph.Window.choices)
    learned_at = serializers.DateTimeField()
    features = serializers.CharField(help_text="The version of the bridge's features.")
    rows = serializers.IntegerField(source="model.rows")
    claims = serializers.IntegerField(source="model.claims")
    step_seconds = serializers.FloatField(source="model.step_seconds", allow_null=True)
    elements = serializers.SerializerMethodField()
    drivers = DriverSerializer(source="model.drivers", many=True)
    effects = EffectSerializer(source="model.effects", many=True)
    notes = Notes(source="model.notes")

    def get_elements(self, graph: Graph) -> dict[str, Any]:
        return elements_of(graph.model)


@extend_schema_serializer(many=False)
class GraphsSerializer(serializers.Serializer[Any]):
    results = GraphSerializer(many=True, help_text="The closest fit to the window is first.")
    covered = WindowSerializer(many=True, help_text="The times that there are observations for.")


class ConstraintSerializer(serializers.ModelSerializer[Constraint]):
    class Meta:
        model = Constraint
        fields = ["cause", "effect", "rule"]


class MatchSerializer(serializers.ModelSerializer[Match]):
    class Meta:
        model = Match
        fields = ["cau", "by"]


class SeriesSerializer(serializers.ModelSerializer[Series]):
    matches = MatchSerializer(many=True)

    class Meta:
        model = Series
        fields = ["id", "history", "kind", "text", "rows", "totals", "matches", "is_settled"]


class ForecastSerializer(serializers.Serializer[types.Forecast]):
    expected = serializers.FloatField()
    median = serializers.FloatField()
    interval = Numbers(help_text="80%.")
    curve = BandSerializer()
    unit = serializers.CharField(allow_null=True)
    basis = serializers.ChoiceField(["data", "assumed"])
    notes = Notes()


class ObservedStepSerializer(serializers.Serializer[Any]):
    time = Moment()
    values = serializers.DictField(child=serializers.FloatField())


class OutlookSerializer(serializers.ModelSerializer[Outlook]):
    simulated = IsSimulated(source="history")
    forecast = ForecastSerializer(source="expected")
    steps = serializers.SerializerMethodField(help_text="Measures, features and actions.")
    features = serializers.CharField(default=features.VERSION, help_text="Their version.")

    class Meta:
        model = Outlook
        fields = ["history", "simulated", "step_seconds", "steps", "features", "forecast"]

    @extend_schema_field(ObservedStepSerializer(many=True))
    def get_steps(self, outlook: Outlook) -> Any:
        steps = [{"time": time_of(outlook.history, at), "values": own} for at, own in outlook.steps]
        return ObservedStepSerializer(steps, many=True).data


class TakenSerializer(serializers.Serializer[Any]):
    id = serializers.IntegerField(allow_null=True, help_text="Null for a published decision.")
    action = serializers.ChoiceField(types.ACTION_KINDS)
    started_at = serializers.DateTimeField()
    ended_at = serializers.DateTimeField(allow_null=True)


class ClaimSpreadSerializer(serializers.Serializer[Any]):
    risk = serializers.FloatField(allow_null=True, help_text="Null with no observations.")
    falsity = serializers.FloatField()
    harm = serializers.FloatField()
    outlook = OutlookSerializer(allow_null=True)
    responses = TakenSerializer(many=True)


class PlannedSerializer(serializers.Serializer[Any]):
    action = serializers.ChoiceField([*types.ACTION_KINDS, "do_nothing"])
    cau = serializers.IntegerField(source="claim", allow_null=True)
    start = serializers.IntegerField()
    coverage = serializers.FloatField()
    cost = serializers.FloatField()


class RecommendationSerializer(PlannedSerializer):
    expected_risk_delta = serializers.FloatField()
    ci = Numbers()
    basis = serializers.ChoiceField(_BASES, allow_null=True)


class SubjectSerializer(serializers.Serializer[Any]):
    cau = serializers.IntegerField(source="claim")
    falsity = serializers.FloatField()
    harm = serializers.FloatField()
    held_true = serializers.BooleanField()


class ScenarioSerializer(serializers.ModelSerializer[Scenario]):
    expected_risk_delta = serializers.FloatField(
        source="outcome.expected_risk_delta", help_text="Below zero, the plan lowers risk."
    )
    ci = Numbers(source="outcome.ci", help_text="95%.")
    recommended_actions = RecommendationSerializer(
        source="outcome.recommended_actions",
        many=True,
        help_text="The best set for the budget, strongest first. Doing nothing is always last.",
    )
    risk = serializers.FloatField(source="outcome.risk", help_text="Without the plan.")
    cost = serializers.FloatField(source="outcome.cost")
    unit = serializers.CharField(source="outcome.unit", allow_null=True)
    basis = serializers.ChoiceField(_BASES, source="outcome.basis", allow_null=True)
    reach_basis = serializers.ChoiceField(["data", "assumed"], source="outcome.reach_basis")
    without_plan = BandSerializer(source="outcome.without_plan")
    with_plan = BandSerializer(source="outcome.with_plan")
    effects = EffectSerializer(source="outcome.effects", many=True)
    assumptions = serializers.SerializerMethodField()
    plan = PlannedSerializer(many=True)
    subjects = SubjectSerializer(many=True)
    seed = serializers.IntegerField(source="outcome.seed")
    simulated = IsSimulated(source="history")
    author: Any = serializers.StringRelatedField()

    class Meta:
        model = Scenario
        exclude = ["result", "caus"]

    def get_assumptions(self, scenario: Scenario) -> list[str]:
        return wording.assumptions(scenario)
