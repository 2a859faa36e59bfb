"""What the API shows of events, links and narratives, and what it takes."""

from typing import Any

from django.utils.translation import gettext as _
from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers

from causal.narratives.types import Basis, Dimension
from claims.limits import MAX_CLAIM_CHARACTERS
from workspace.api.input import IdField, OptionalText
from workspace.review.requests import Change, Place
from workspace.review.serializers import CauSerializer
from workspace.stories.explanations import SIDES, explanations_of
from workspace.stories.models import EventMention, Judgement, Link
from workspace.stories.queries import Instance, Summary


class RuleSerializer(serializers.Serializer[None]):
    antecedent = serializers.CharField()
    consequent = serializers.CharField()


class EventStatementSerializer(RuleSerializer):
    general_antecedent = serializers.CharField()
    general_consequent = serializers.CharField()
    span = serializers.JSONField()
    quote = serializers.CharField()
    version = serializers.IntegerField()
    asserted = serializers.BooleanField()
    basis = serializers.ChoiceField(list(map(str, Basis)), allow_null=True)
    rule = serializers.CharField(allow_null=True)
    id = serializers.IntegerField(allow_null=True, help_text="Only an analyst's has one.")
    by = serializers.CharField(allow_null=True)


class EventDimensionSerializer(serializers.Serializer[None]):
    dimension = serializers.IntegerField()
    name = serializers.CharField()
    connective = serializers.CharField(source="dimension.connective")
    statements = EventStatementSerializer(many=True)
    replaced = EventStatementSerializer(many=True)


class EventMentionSerializer(serializers.ModelSerializer[EventMention]):
    version = serializers.IntegerField(source="version_number")

    class Meta:
        model = EventMention
        fields = ["id", "document", "version", "span", "extent", "sentence", "wording", "same_as"]


class ExplainedEventSerializer(EventMentionSerializer):
    dimensions = serializers.SerializerMethodField()

    class Meta(EventMentionSerializer.Meta):
        fields = [*EventMentionSerializer.Meta.fields, "dimensions"]

    @extend_schema_field(EventDimensionSerializer(many=True))
    def get_dimensions(self, event: EventMention) -> Any:
        return EventDimensionSerializer(explanations_of(event), many=True).data  # type: ignore[arg-type]


class CausalLinkSerializer(serializers.ModelSerializer[Link]):
    version = serializers.IntegerField(source="version.number")
    sentences = serializers.SerializerMethodField()
    status = serializers.ChoiceField(Judgement.Status.choices)
    rule = RuleSerializer()

    class Meta:
        model = Link
        exclude = ["vector", "gist", "rank"]

    def get_sentences(self, link: Link) -> list[dict[str, Any]]:
        return [{"span": span, "text": link.version.text[slice(*span)]} for span in link.sentences]


class NarrativeInstanceSerializer(serializers.Serializer[Instance]):
    link = CausalLinkSerializer()
    outlet = serializers.CharField(source="link.document.source", allow_null=True)
    caus = CauSerializer(many=True)
    debunk = serializers.IntegerField(
        source="debunk.pk",
        allow_null=True,
        help_text="The signed-off decision that this link is not real.",
    )


class NarrativeSerializer(serializers.Serializer[Summary]):
    id = serializers.IntegerField(source="narrative.pk")
    rule = RuleSerializer(source="first.rule")
    language = serializers.CharField(source="first.language")
    instances = serializers.IntegerField(source="narrative.instance_count")
    documents = serializers.IntegerField(source="narrative.document_count")
    sources = serializers.IntegerField(source="narrative.source_count")
    first_date = serializers.CharField(source="narrative.first_date")
    last_date = serializers.CharField(source="narrative.last_date")
    debunks = serializers.SerializerMethodField(help_text="Ids of signed-off decisions.")

    def get_debunks(self, summary: Summary) -> list[int]:
        return sorted({each.debunk.pk for each in summary.debunks if each.debunk})


class EventGraphSerializer(serializers.Serializer[None]):
    nodes = serializers.ListField(child=serializers.DictField())
    edges = serializers.ListField(child=serializers.DictField())


class LinkFilter(serializers.Serializer[None]):
    inferred = serializers.BooleanField(
        default=False, help_text="Also the links that no words state and no one has confirmed."
    )


class NarrativeFilter(serializers.Serializer[None]):
    q = OptionalText(max_length=200)
    cau = IdField(required=False, help_text="Only those that this claim is an instance of.")


class JudgementInput(Change):
    status = serializers.ChoiceField(Judgement.Status.choices)


class LinkClaimInput(serializers.Serializer[None]):
    normalized = OptionalText(
        max_length=MAX_CLAIM_CHARACTERS, help_text="Default: the link's own wording."
    )


class EventStatementInput(Change):
    """With `replaces` and no words, it leaves the dimension empty."""

    dimension = serializers.IntegerField(min_value=min(Dimension).value, max_value=len(Dimension))
    antecedent = OptionalText(max_length=MAX_CLAIM_CHARACTERS)
    consequent = OptionalText(max_length=MAX_CLAIM_CHARACTERS)
    general_antecedent = OptionalText(max_length=MAX_CLAIM_CHARACTERS)
    general_consequent = OptionalText(max_length=MAX_CLAIM_CHARACTERS)
    span = Place(default="", allow_blank=True, max_length=10 * MAX_CLAIM_CHARACTERS)
    replaces = serializers.BooleanField(
        default=False, help_text="In place of the machine's statements on this dimension."
    )
    previous = IdField(default=None, help_text="An analyst's statement that this one corrects.")

    def validate(self, given: dict[str, Any]) -> dict[str, Any]:
        if given["replaces"] and not any(given[name] for name in SIDES):
            return given | {"span": ""}
        general = SIDES[2:] if any(given[name] for name in SIDES[2:]) else ()
        faults = {name: _("Give both sides.") for name in (*SIDES[:2], *general) if not given[name]}
        if not given["span"]:
            faults["span"] = _("Quote the words that it rests on.")
        if faults:
            raise serializers.ValidationError(faults)
        return given


class EventStatementRemoval(Change):
    statement = IdField()


class NarrativeMemberInput(Change):
    link = IdField()
