"""Checking a JSON Lines row against the shape that a command expects."""

from typing import Annotated, Any, TypeVar

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    StrictInt,
    ValidationError,
    model_validator,
)

from claims.errors import BadRow, Problem
from claims.readers.dates import read_date
from claims.readers.lines import Row


def _storable(text: str) -> str:
    # PostgreSQL stores neither a NUL nor half a surrogate pair, and JSON can spell both.
    if "\0" in text or text.encode(errors="ignore").decode() != text:
        raise ValueError("it holds a character that is not text")
    return text


def _filled(text: str) -> str:
    if not text.strip():
        raise ValueError("it is empty")
    return text


def _date(value: object) -> str:
    try:
        return read_date(_storable(str(value)))
    except Problem as problem:
        raise ValueError(str(problem)) from problem


def _whole(value: object) -> object:
    """Pandas and spreadsheets write the id 1 as 1.0."""
    return int(value) if isinstance(value, float) and value.is_integer() else value


Text = Annotated[str, AfterValidator(_storable)]
FilledText = Annotated[Text, AfterValidator(_filled)]
Date = Annotated[str, BeforeValidator(_date)]
RowId = Annotated[StrictInt | FilledText, BeforeValidator(_whole)]


class Shape(BaseModel):
    """Unknown fields are ignored, a null is a missing field, and names may be in any case."""

    model_config = ConfigDict(frozen=True)

    @model_validator(mode="before")
    @classmethod
    def _tidy(cls, fields: dict[str, Any]) -> dict[str, Any]:
        given = {name: value for name, value in fields.items() if value is not None}
        return {name.strip().lower(): value for name, value in given.items()} | given


ShapeT = TypeVar("ShapeT", bound=Shape)


def check_row(row: Row, shape: type[ShapeT]) -> ShapeT:
    try:
        return shape.model_validate(row.fields)
    except ValidationError as error:
        fault = error.errors()[-1]
        field = f", “{fault['loc'][0]}”" if fault["loc"] else ""
        reason = fault["msg"].removeprefix("Value error, ").rstrip(".")
        raise BadRow(
            f"{row.place}{field}: {reason}.", f"Correct that {row.unit.lower()}."
        ) from error
