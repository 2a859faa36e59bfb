"""Checking what a request sends."""

from datetime import MAXYEAR, MINYEAR, UTC, datetime
from typing import Any

from django.db.models import QuerySet
from django.utils.translation import gettext_lazy as _
from rest_framework import serializers
from rest_framework.exceptions import ParseError
from rest_framework.parsers import JSONParser

from claims.errors import BadValue
from claims.readers.dates import read_date


class JsonParser(JSONParser):
    def parse(self, *args: Any, **kwargs: Any) -> Any:
        try:
            return super().parse(*args, **kwargs)
        except RecursionError as error:
            raise ParseError(_("The JSON is nested too deeply.")) from error


def validated(shape: type[serializers.Serializer[Any]], data: Any) -> dict[str, Any]:
    serializer = shape(data=data)
    serializer.is_valid(raise_exception=True)
    return dict(serializer.validated_data)


class IdField(serializers.IntegerField):
    def __init__(self, **options: Any) -> None:
        super().__init__(min_value=0, max_value=2**63 - 1, **options)


class OptionalText(serializers.CharField):
    """Missing, null and blank all mean that it is not known."""

    def __init__(self, **options: Any) -> None:
        super().__init__(default="", allow_blank=True, allow_null=True, **options)

    def run_validation(self, data: Any = serializers.empty) -> str:
        return super().run_validation(data) or ""


class TypedDate(OptionalText):
    def to_internal_value(self, data: Any) -> str:
        try:
            return read_date(super().to_internal_value(data))
        except BadValue as problem:
            raise serializers.ValidationError(str(problem)) from problem


class Reason(serializers.CharField):
    def __init__(self, **options: Any) -> None:
        missing = _("Give a reason, for the record.")
        messages = {"required": missing, "blank": missing}
        super().__init__(max_length=5000, error_messages=messages, **options)


class ReasonSerializer(serializers.Serializer[None]):
    reason = Reason()


class TimeField(serializers.DateTimeField):
    def enforce_timezone(self, value: datetime) -> datetime:
        try:
            time = super().enforce_timezone(value).astimezone(UTC)
        except OverflowError:
            self.fail("overflow")
        # An export's filters are shown again later, in any zone, which must not overflow either.
        if time.year in (MINYEAR, MAXYEAR):
            self.fail("overflow")
        return time


class Ids(serializers.ListField):
    def __init__(self, **options: Any) -> None:
        super().__init__(child=IdField(), max_length=200, **options)


class Related(serializers.PrimaryKeyRelatedField[Any]):
    def __init__(self, queryset: QuerySet[Any], **options: Any) -> None:
        super().__init__(queryset=queryset, pk_field=IdField(), **options)
