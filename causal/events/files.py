"""The files that the `events` command reads: plain text, or JSON Lines."""

from collections.abc import Iterator
from pathlib import Path
from typing import Annotated, Self

from pydantic import Field, model_validator

from claims.limits import MAX_CHECKED_CHARACTERS
from claims.readers.rows import FilledText, RowId, Shape
from claims.readers.statements import read_shaped_texts
from claims.spans import Span


class GivenEvent(Shape):
    id: RowId
    span: Span


class EventsRow(Shape):
    id: RowId
    text: Annotated[FilledText, Field(max_length=MAX_CHECKED_CHARACTERS)]
    events: list[GivenEvent] | None = None

    @model_validator(mode="after")
    def _check_events(self) -> Self:
        for event in self.events or ():
            if not 0 <= event.span[0] < event.span[1] <= len(self.text):
                raise ValueError(f"the span of event {event.id} is not a range of the text")
        if len(self.given_ids) < len(self.events or ()):
            raise ValueError("two of its events have the same id")
        return self

    @property
    def spans(self) -> dict[str, Span] | None:
        return None if self.events is None else {str(one.id): one.span for one in self.events}

    @property
    def given_ids(self) -> dict[str, int | str]:
        return {str(one.id): one.id for one in self.events or ()}


def read_event_texts(path: Path) -> Iterator[EventsRow]:
    return read_shaped_texts(path, EventsRow)
