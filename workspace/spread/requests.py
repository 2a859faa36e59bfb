"""What the calls about spread take."""

import math
from collections.abc import Mapping
from datetime import datetime, time
from typing import Any

from django.utils.dateparse import parse_date
from django.utils.translation import gettext as _
from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers

from causal.spread.columns import canonical
from causal.spread.types import ACTION_KINDS
from workspace.api.input import IdField, Ids, OptionalText, TimeField
from workspace.pages.lists import Search
from workspace.spread.models import Constraint, History
from workspace.spread.risk import HORIZON
from workspace.spread.scenarios import Question, Step

MOST_CLAIMS = 50
MOST_STEPS = 50
LONGEST_HORIZON = 365
_LARGEST_AMOUNT = 1e12


class Amount(serializers.FloatField):
    def __init__(self, max_value: float = _LARGEST_AMOUNT, **options: Any) -> None:
        super().__init__(min_value=0, max_value=max_value, **options)

    def to_internal_value(self, data: Any) -> float:
        if math.isnan(amount := super().to_internal_value(data)):
            self.fail("invalid")
        return amount


class ActionField(serializers.ChoiceField):
    def __init__(self, **options: Any) -> None:
        super().__init__(ACTION_KINDS, **options)

    def to_internal_value(self, data: Any) -> str:
        return super().to_internal_value(canonical(str(data)))


@extend_schema_field(str)
class WindowEnd(TimeField):
    """A step number, a time, or a day. The whole of a day is inside the window."""

    def __init__(self, hour: time) -> None:
        super().__init__(default=None, allow_null=True, help_text=self.__doc__)
        self._hour = hour

    def to_internal_value(self, value: Any) -> Any:
        if value == "":
            return None
        try:
            if day := parse_date(str(value)) if "-" in str(value)[1:] else None:
                return self.enforce_timezone(datetime.combine(day, self._hour))
            step = float(value)
        except (ValueError, TypeError, OverflowError):
            return super().to_internal_value(value)
        return step if abs(step) < _LARGEST_AMOUNT else self.fail("overflow")


class WindowInput(serializers.Serializer[None]):
    history = serializers.ChoiceField(
        History.choices,
        default="",
        allow_blank=True,
        help_text="By default the desk's own, and the example's only if there is none.",
    )

    def get_fields(self) -> dict[str, Any]:
        return {"from": WindowEnd(time.min), "to": WindowEnd(time.max), **super().get_fields()}

    def validate(self, given: dict[str, Any]) -> dict[str, Any]:
        start, end = given["from"], given["to"]
        if start is not None and end is not None and (type(start) is not type(end) or start > end):
            raise serializers.ValidationError({"to": _("Give a time of the same kind, and later.")})
        return given


class ImportInput(serializers.Serializer[None]):
    file = serializers.FileField(max_length=200)
    counts = serializers.ChoiceField(
        ["totals", "steps", "posts"],
        default="",
        allow_blank=True,
        help_text="Whether a row holds running totals, one step or one post. By default, judged.",
    )


class SeriesFilter(Search):
    matched = serializers.BooleanField(default=None, allow_null=True)
    cau = IdField(required=False)


class MatchInput(serializers.Serializer[None]):
    caus = Ids(default=list, help_text="All that it is about. It may be none.")


class ResponseInput(serializers.Serializer[None]):
    action = ActionField()
    started_at = TimeField(default=None, allow_null=True, help_text="By default, now.")
    ended_at = TimeField(default=None, allow_null=True)


class HarmInput(serializers.Serializer[None]):
    weight = Amount(1000)
    reason = OptionalText(max_length=5000)


class ConstraintInput(serializers.Serializer[None]):
    cause = serializers.CharField(max_length=200)
    effect = serializers.CharField(max_length=200)
    rule = serializers.ChoiceField(
        Constraint.Rule.choices, default="", allow_blank=True, help_text="Blank lifts the rule."
    )
    reason = OptionalText(max_length=5000)


class _Strict(serializers.Serializer[None]):
    """A misspelt field would otherwise give a sure answer to another question."""

    def to_internal_value(self, data: Any) -> Any:
        if isinstance(data, Mapping) and (unknown := data.keys() - self.fields.keys()):
            known = _("Unknown. The fields are: %(names)s.") % {"names": ", ".join(self.fields)}
            raise serializers.ValidationError({ascii(name)[1:-1]: known for name in unknown})
        return super().to_internal_value(data)


class StepInput(_Strict):
    action = ActionField()
    cau = IdField(default=None, allow_null=True, help_text="By default, each of `caus`.")
    start = serializers.IntegerField(
        default=0, min_value=0, max_value=LONGEST_HORIZON, help_text="In steps from now."
    )
    coverage = Amount(1, default=1.0, help_text="The share of the audience that it reaches.")
    cost = Amount(default=None, allow_null=True, help_text="For one claim.")


class CostsInput(_Strict):
    def get_fields(self) -> dict[str, Any]:
        return {kind: Amount(required=False) for kind in ACTION_KINDS}


class ScenarioInput(_Strict):
    caus = Ids(default=list, help_text="With none here or in the plan, the ten riskiest.")
    plan = serializers.ListField(child=StepInput(), default=list, max_length=MOST_STEPS)
    horizon = serializers.IntegerField(default=HORIZON, min_value=1, max_value=LONGEST_HORIZON)
    budget = Amount(default=None, allow_null=True, help_text="By default, the plan's cost.")
    costs = CostsInput(default=dict, help_text="Of each action, where the plan gives none.")
    seed = serializers.IntegerField(default=0, min_value=0, max_value=2**31 - 1)
    name = OptionalText(max_length=100)


def question_from(given: dict[str, Any]) -> Question:
    """`given` is a validated `ScenarioInput`."""
    question = Question(**{**given, "plan": [Step(**step) for step in given["plan"]]})
    if len(set(question.named)) > MOST_CLAIMS:
        limit = _("A scenario covers at most %(limit)s claims.") % {"limit": MOST_CLAIMS}
        raise serializers.ValidationError({"caus": limit})
    return question
