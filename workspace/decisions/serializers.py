from typing import Any

from rest_framework import serializers

from workspace.decisions.models import Coverage, Decision, Opinion, Publication, Rating, Step


class RatingSerializer(serializers.ModelSerializer[Rating]):
    label: Any = serializers.CharField(source="__str__", read_only=True)
    name = serializers.CharField(max_length=60, allow_blank=True, default="")
    truth = serializers.BooleanField(allow_null=True, default=None)
    position = serializers.IntegerField(min_value=0, max_value=1000, default=0)

    class Meta:
        model = Rating
        fields = "__all__"


class StepSerializer(serializers.ModelSerializer[Step]):
    class Meta:
        model = Step
        exclude = ["id"]


class PublicationSerializer(serializers.ModelSerializer[Publication]):
    class Meta:
        model = Publication
        fields = "__all__"


class DecisionSerializer(serializers.ModelSerializer[Decision]):
    label: Any = serializers.CharField(source="__str__", help_text="The rating's name.")
    analyst: Any = serializers.StringRelatedField()
    signed_by: Any = serializers.StringRelatedField(allow_null=True)
    publication = PublicationSerializer(allow_null=True)

    class Meta:
        model = Decision
        exclude = ["passages", "authors", "rating_name"]


class CoverageSerializer(serializers.ModelSerializer[Coverage]):
    class Meta:
        model = Coverage
        fields = ["cau", "basis", "later_bases"]


class OpinionSerializer(serializers.ModelSerializer[Opinion]):
    reviewer: Any = serializers.StringRelatedField()
    asked_by: Any = serializers.StringRelatedField()

    class Meta:
        model = Opinion
        fields = "__all__"


class DecisionDetailSerializer(DecisionSerializer):
    coverage = CoverageSerializer(many=True)
    steps = StepSerializer(many=True)
    opinions = OpinionSerializer(many=True)
