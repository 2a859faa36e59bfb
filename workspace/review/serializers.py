"""How the API shows a CAU."""

from typing import Any

from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers

from claims.models import Cau
from evidence.models import VERDICTS, Snapshot, StanceOverride
from workspace.connectors.serializers import StandingSerializer
from workspace.decisions.queries import docket_of
from workspace.decisions.serializers import (
    DecisionSerializer,
    PublicationSerializer,
    StepSerializer,
)
from workspace.library.api import FactCheckSerializer
from workspace.review.case import Case
from workspace.review.fact_checks import prior_checks_of
from workspace.review.models import PriorCheck, Repeat, Report
from workspace.review.past import Past
from workspace.review.queries import current_snapshot
from workspace.review.repeats import repeats_of


class StateSerializer(serializers.ModelSerializer[Snapshot]):
    snapshot = serializers.IntegerField(source="pk")

    class Meta:
        model = Snapshot
        fields = [
            "snapshot",
            "verdict",
            "probabilities",
            "belief",
            "uncertainty",
            "contradiction_ratio",
            "evidence_density",
            "credibility",
            "truth",
            "version",
            "as_of",
            "recorded_at",
        ]


class CauSerializer(serializers.ModelSerializer[Cau]):
    verdict = serializers.SerializerMethodField()
    state = serializers.SerializerMethodField()
    decision = serializers.SerializerMethodField()
    assignee = serializers.IntegerField(source="assignment.user_id", allow_null=True)
    tags: Any = serializers.StringRelatedField(many=True)

    class Meta:
        model = Cau
        exclude = ["version", "reviewed"]

    @extend_schema_field(serializers.ChoiceField(VERDICTS, allow_null=True))
    def get_verdict(self, cau: Cau) -> str | None:
        snapshot = current_snapshot(cau)
        return snapshot.verdict if snapshot else None

    @extend_schema_field(StateSerializer(allow_null=True))
    def get_state(self, cau: Cau) -> Any:
        snapshot = current_snapshot(cau)
        return StateSerializer(snapshot).data if snapshot else None

    @extend_schema_field(DecisionSerializer(allow_null=True))
    def get_decision(self, cau: Cau) -> Any:
        decision = docket_of(cau).standing
        return DecisionSerializer(decision).data if decision else None


class OverrideSerializer(serializers.ModelSerializer[StanceOverride]):
    class Meta:
        model = StanceOverride
        fields = ["stance", "reason", "author", "recorded_at"]


class ReportSerializer(serializers.ModelSerializer[Report]):
    who = serializers.SerializerMethodField(help_text="Off the record, null for other analysts.")
    reporter: Any = serializers.StringRelatedField()

    class Meta:
        model = Report
        fields = ["id", "kind", "who", "off_the_record", "reporter"]

    def get_who(self, report: Report) -> str | None:
        return report.who if report.is_open_to(self.context["request"].user) else None


class RepeatSerializer(serializers.Serializer[Any]):
    cau = CauSerializer()
    status = serializers.ChoiceField(Repeat.Status.choices)


class PriorCheckSerializer(serializers.Serializer[PriorCheck]):
    fact_check = FactCheckSerializer()
    is_same = serializers.BooleanField(help_text="False if it rated a claim that is only similar.")


class ExhibitSerializer(serializers.Serializer[Any]):
    passage = serializers.IntegerField(source="passage.id")
    text = serializers.CharField(source="passage.text")
    document = serializers.IntegerField(source="passage.document_id")
    doc = serializers.CharField(source="passage.external_id", help_text="The imported id.")
    sentence = serializers.IntegerField(source="passage.position")
    title = serializers.CharField(source="passage.title")
    source: Any = serializers.CharField(source="passage.source")
    trust = serializers.FloatField(source="passage.trust", allow_null=True)
    url = serializers.CharField(source="passage.url")
    date = serializers.CharField(source="passage.date")
    origin = serializers.IntegerField()
    stance = serializers.CharField(help_text="A person's if there is one, else the machine's.")
    machine_stance = serializers.CharField(source="edge.stance")
    confidence = serializers.FloatField(source="edge.confidence")
    model = serializers.CharField(source="edge.model")
    override = OverrideSerializer(allow_null=True)
    needs_review = serializers.BooleanField()
    is_attached = serializers.BooleanField()
    report = ReportSerializer(allow_null=True)


class CaseSerializer(serializers.Serializer[Case]):
    evidence = ExhibitSerializer(source="exhibits", many=True)
    rationale = serializers.ListField(child=serializers.IntegerField(), help_text="Passage ids.")
    explanation = serializers.CharField(source="explanation.text", allow_null=True)
    lookups = StandingSerializer(many=True)
    graph = serializers.JSONField(source="elements", allow_null=True)


class WorkSerializer(serializers.Serializer[Any]):
    draft = DecisionSerializer(allow_null=True)
    published = DecisionSerializer(allow_null=True)
    decision_version = serializers.CharField(help_text="Send it as `version` with a decision.")
    repeats = RepeatSerializer(many=True)
    prior_checks = PriorCheckSerializer(many=True)


class CauDetailSerializer(CauSerializer):
    def get_fields(self) -> dict[str, Any]:
        return super().get_fields() | CaseSerializer().get_fields() | WorkSerializer().get_fields()

    def to_representation(self, cau: Cau) -> dict[str, Any]:
        docket, repeats = docket_of(cau), repeats_of(cau, self.context["request"].user)
        work = {
            "draft": docket.draft,
            "published": docket.published,
            "decision_version": docket.version,
            "repeats": [{"cau": other, "status": pair.status} for other, pair in repeats],
            "prior_checks": prior_checks_of(cau),
        }
        return {
            **CauSerializer(cau).data,
            **CaseSerializer(Case(cau, current_snapshot(cau)), context=self.context).data,
            **WorkSerializer(work).data,
        }


class PastStepSerializer(StepSerializer):
    rating = serializers.CharField(source="decision")
    reason = serializers.CharField(source="decision.reason")


class PastSerializer(serializers.Serializer[Past]):
    time = serializers.DateTimeField()
    normalized = serializers.CharField(source="revision.normalized", allow_null=True)
    operators = serializers.JSONField(source="revision.operators", allow_null=True)
    was_dismissed = serializers.BooleanField()
    state = StateSerializer(source="snapshot", allow_null=True)
    inputs = serializers.JSONField(source="snapshot.inputs", allow_null=True)
    decisions = PastStepSerializer(source="steps", many=True)
    publication = PublicationSerializer(allow_null=True)
