"""How the API shows a CAU."""

from typing import Any

from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers

from claims.models import Cau
from evidence.models import VERDICTS, Snapshot, StanceOverride
from workspace.review.case import Case
from workspace.review.models import Decision
from workspace.review.queries import current_snapshot, standing_decision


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


class DecisionSerializer(serializers.ModelSerializer[Decision]):
    analyst: Any = serializers.StringRelatedField()
    machine_verdict = serializers.CharField(source="snapshot.verdict")

    class Meta:
        model = Decision
        fields = "__all__"


class CauSerializer(serializers.ModelSerializer[Cau]):
    verdict = serializers.SerializerMethodField()
    state = serializers.SerializerMethodField()
    decision = serializers.SerializerMethodField()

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
        decision = standing_decision(cau)
        return DecisionSerializer(decision).data if decision else None


class OverrideSerializer(serializers.ModelSerializer[StanceOverride]):
    class Meta:
        model = StanceOverride
        fields = ["stance", "reason", "author", "recorded_at"]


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


class CaseSerializer(serializers.Serializer[Case]):
    evidence = ExhibitSerializer(source="exhibits", many=True)
    rationale = serializers.ListField(child=serializers.IntegerField(), help_text="Passage ids.")
    explanation = serializers.CharField(source="explanation.text", allow_null=True)
    graph = serializers.JSONField(source="elements", allow_null=True)


class CauDetailSerializer(CauSerializer):
    def get_fields(self) -> dict[str, Any]:
        return super().get_fields() | CaseSerializer().get_fields()

    def to_representation(self, cau: Cau) -> dict[str, Any]:
        return {**CauSerializer(cau).data, **CaseSerializer(Case(cau)).data}
