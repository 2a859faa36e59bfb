"""Which CAUs a list shows, and in what order."""

from typing import Any

from django.db.models import Case, Exists, F, OuterRef, QuerySet, When
from django.db.models.functions import Coalesce
from rest_framework import serializers

from claims.models import Cau
from evidence.models import VERDICTS
from workspace.api.input import IdField, OptionalText
from workspace.review.queries import STANDING_DECISIONS, caus_with_outcomes


class QueueFilter(serializers.Serializer[None]):
    document = IdField(required=False)
    q = OptionalText(max_length=200, help_text="Words in the claim.")
    verdict = serializers.ChoiceField(VERDICTS, default="", allow_blank=True)
    decided = serializers.ChoiceField(["yes", "no"], default="", allow_blank=True)
    status = serializers.ChoiceField(Cau.Status.choices, default=Cau.Status.ACTIVE)


def filtered_caus(wanted: dict[str, Any]) -> QuerySet[Cau]:
    """`wanted` is a validated `QueueFilter`."""
    caus = caus_with_outcomes().filter(status=wanted["status"])
    for word in wanted["q"].split():
        caus = caus.filter(normalized__icontains=word)
    if "document" in wanted:
        caus = caus.filter(document=wanted["document"])
    if wanted["verdict"]:
        caus = caus.filter(verification__snapshot__verdict=wanted["verdict"])
    if wanted["decided"]:
        caus = caus.alias(decided=_decided()).filter(decided=wanted["decided"] == "yes")
    return caus


def by_need(caus: QuerySet[Cau]) -> QuerySet[Cau]:
    """Undecided first, then the check-worthy and uncertain. What was said leads its saying."""
    uncertainty = Coalesce("verification__snapshot__uncertainty", 0.0)
    saying = Exists(Cau.objects.filter(said_in=OuterRef("pk")))
    weight = Case(When(saying, then=0.4), default=1.0)
    need = F("checkworthiness") * (1 + uncertainty) * weight
    return caus.order_by(_decided(), need.desc(), "id")


def _decided() -> Exists:
    return Exists(STANDING_DECISIONS.filter(cau=OuterRef("pk")))
