"""What an import stores, and the shape that a row needs to become it."""

from dataclasses import dataclass
from itertools import accumulate
from typing import Annotated, Self

from pydantic import BeforeValidator, Field, field_validator, model_validator

from claims.documents import Content
from claims.fact_checks import Review
from claims.limits import MAX_EVIDENCE_CHARACTERS
from claims.readers.lines import Refusal
from claims.readers.rows import Date, RowId, Shape, Text


def _spelled(value: object) -> object:
    """Other programs give a name as a number, as an object that has one, or in a list."""
    given = value if isinstance(value, list) else [value]
    names = [each.get("name") or "" if isinstance(each, dict) else each for each in given]
    is_plain = all(type(name) in (str, int, float) for name in names)
    return ", ".join(str(name) for name in names if name != "") if is_plain else value


_Name = Annotated[Text, Field(max_length=200), BeforeValidator(_spelled)]


@dataclass(frozen=True)
class Entry:
    collection: str
    external_id: str
    content: Content
    # False if the id is only a file's name, an address or a hash. Then its content identifies it.
    is_named: bool = True
    # A claim from a test set, which is never evidence.
    is_claim: bool = False
    file: str = ""
    line: int | None = None
    is_confidential: bool = False


Item = Entry | Review | Refusal


class CorpusRow(Shape):
    id: RowId
    collection: _Name = ""
    title: Annotated[Text, Field(max_length=2000), BeforeValidator(_spelled)] = ""
    source: _Name = ""
    author: _Name = ""
    url: Annotated[Text, Field(max_length=2000)] = ""
    date: Date = ""
    text: Text = ""
    sentences: list[Text] = []
    lines: list[int] | None = None
    confidential: bool = False

    @field_validator("lines", mode="before")
    @classmethod
    def _only_numbers(cls, lines: object) -> object:
        """Any other field of this name is not ours, and is ignored like all that are unknown."""
        return lines if isinstance(lines, list) and all(type(n) is int for n in lines) else None

    @model_validator(mode="after")
    def _fits(self) -> Self:
        if len(str(self.id)) > 500:
            raise ValueError("its id has over 500 characters")
        if not self.body.strip():
            raise ValueError("it has no “text” and no “sentences”")
        if len(self.body) > MAX_EVIDENCE_CHARACTERS:
            raise ValueError(f"its text has over {MAX_EVIDENCE_CHARACTERS:,} characters")
        return self

    @property
    def body(self) -> str:
        return " ".join(self.sentences) or self.text

    def content(self) -> Content:
        starts = accumulate((len(sentence) + 1 for sentence in self.sentences), initial=0)
        spans = [(start, start + len(s)) for start, s in zip(starts, self.sentences, strict=False)]
        return Content(
            text=self.body,
            title=self.title.strip(),
            source=self.source.strip(),
            author=self.author.strip(),
            url=self.url.strip(),
            date=self.date,
            sentences=spans or None,
            lines=self.lines,
        )
