"""Evidence from a file or a folder: a document for each JSON Lines row, or each text file."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import accumulate
from pathlib import Path
from typing import Annotated, Self

from pydantic import Field, model_validator

from claims.documents import Content
from claims.errors import BadRow, Problem, UnreadableFile
from claims.limits import MAX_EVIDENCE_CHARACTERS
from claims.readers.lines import ROW_SUFFIXES, Row, holds_rows, numbered_lines, parse_row
from claims.readers.rows import Date, RowId, Shape, Text, check_row
from claims.readers.statements import read_text

_SUFFIXES = (*ROW_SUFFIXES, ".txt", ".md")
_Name = Annotated[Text, Field(max_length=200)]


class CorpusRow(Shape):
    id: RowId
    title: Annotated[Text, Field(max_length=2000)] = ""
    source: _Name = ""
    author: _Name = ""
    url: Annotated[Text, Field(max_length=2000)] = ""
    date: Date = ""
    text: Text = ""
    sentences: list[Text] = []
    lines: list[int] | None = None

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


@dataclass(frozen=True)
class Entry:
    collection: str
    external_id: str
    content: Content


@dataclass(frozen=True)
class Refusal:
    file: str
    line: int | None
    reason: str


def read_corpus(path: Path, collection: str = "") -> Iterator[Entry | Refusal]:
    """Bad rows and a folder's bad files are refused one by one. A lone bad file raises."""
    if not path.is_dir():
        yield from _read_file(path, path.name, collection)
        return
    files = sorted(file for file in path.rglob("*") if file.is_file())
    names = [file.relative_to(path).as_posix() for file in files]
    visible = [name for name in names if "/." not in f"/{name}"]
    if not visible:
        raise UnreadableFile(f"The folder {path.name} has no files.", "Check the path.")
    for name in visible:
        try:
            yield from _read_file(path / name, name, collection)
        except Problem as problem:
            yield Refusal(name, None, str(problem))


def _read_file(path: Path, name: str, collection: str) -> Iterator[Entry | Refusal]:
    # Reading to the end first means that a cut-off or binary file adds nothing.
    if not sum(1 for _ in numbered_lines(path)):
        raise UnreadableFile(f"{name} is empty.", "Give a file that holds some text.")
    plain_name = name.removesuffix(".gz")
    if holds_rows(path):
        yield from _read_rows(path, name, collection or _without_suffix(plain_name))
    elif plain_name.lower().endswith(_SUFFIXES):
        fields = {"id": plain_name, "text": read_text(path, MAX_EVIDENCE_CHARACTERS)}
        yield Entry(
            collection or "texts", plain_name, check_row(Row(1, fields), CorpusRow).content()
        )
    else:
        raise UnreadableFile(
            f"{name} is not a kind of file that can be imported.",
            "Save it as JSON Lines (.jsonl), text (.txt) or Markdown (.md).",
        )


def _read_rows(path: Path, name: str, collection: str) -> Iterator[Entry | Refusal]:
    first_seen: dict[str, tuple[int, int]] = {}
    for number, line in numbered_lines(path):
        try:
            row = check_row(parse_row(number, line), CorpusRow)
            first_line, first_hash = first_seen.setdefault(str(row.id), (number, hash(row.body)))
            if first_hash != hash(row.body):
                raise BadRow(
                    f"Line {number} has the id of line {first_line}, and another text.",
                    "Give each document an id of its own.",
                )
        except BadRow as problem:
            yield Refusal(name, number, str(problem))
        else:
            yield Entry(collection, str(row.id), row.content())


def _without_suffix(name: str) -> str:
    return (name.rpartition(".")[0] or name)[-200:]
