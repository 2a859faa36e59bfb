"""Labelled claims and predictions: FEVER's formats, and the shapes that the workspace writes.

FEVER points to a sentence by its line in the page, and the workspace by its position among the
document's sentences. The two differ where a page was imported in part, so a `Numbering` converts.
"""

import json
import unicodedata
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Annotated, Any, TypeVar

from pydantic import (
    AliasChoices,
    BeforeValidator,
    Field,
    NonNegativeInt,
    field_validator,
    model_validator,
)

from claims.errors import BadRow, UnreadableFile
from claims.limits import MAX_CLAIM_CHARACTERS
from claims.readers.lines import read_rows
from claims.readers.rows import Date, FilledText, RowId, Shape, Text, check_row
from evidence.evaluation.labels import FEVER_LABELS, SIDES, By, Label
from evidence.evaluation.metrics import FEVER_EVIDENCE
from evidence.evaluation.types import Gold, Place, Prediction
from evidence.types import Stance, Verdict

_STANCES = {**SIDES, Verdict.NEI: Stance.UNCERTAIN}
_ROUNDING = 0.02  # What four probabilities can lose when given to two places.
_FEVER_ESCAPES = {"-LRB-": "(", "-RRB-": ")", "-LSB-": "[", "-RSB-": "]", "-COLON-": ":"}


def page_key(document: object) -> str:
    """One spelling of a page's id. FEVER escapes brackets, and composes accents unevenly."""
    key = unicodedata.normalize("NFC", str(document))
    for escape, character in _FEVER_ESCAPES.items():
        key = key.replace(escape, character)
    return key


@dataclass(frozen=True)
class Numbering:
    lines: Mapping[str, Sequence[int]] = field(default_factory=dict)  # By document id.

    def line(self, document: str, position: int) -> int:
        lines = self.lines.get(document, ())
        return lines[position] if position < len(lines) else position

    def place(self, document: str, position: int) -> Place:
        return page_key(document), self.line(document, position)


class Pointer(Shape):
    """`{doc, sentence}`, FEVER's `[page, line]`, or its `[annotation, evidence, page, line]`."""

    doc: RowId | None = None
    sentence: NonNegativeInt | None = None
    line: NonNegativeInt | None = None
    stance: Stance | Label | None = None
    by: By = By.PERSON

    @model_validator(mode="after")
    def _is_whole(self) -> "Pointer":
        if self.doc is not None and self.sentence is None and self.line is None:
            raise ValueError(f"it does not say which sentence of “{self.doc}” is meant")
        return self

    def place(self, numbering: Numbering) -> Place:
        if self.sentence is None:
            return page_key(self.doc), self.line or 0
        return numbering.place(str(self.doc), self.sentence)

    @property
    def side(self) -> Stance | None:
        return _STANCES.get(self.stance) if isinstance(self.stance, Verdict) else self.stance


def _as_fields(pointer: object) -> dict[str, Any]:
    if isinstance(pointer, list) and len(pointer) in (2, 4):
        return {"doc": pointer[-2], "line": pointer[-1]}
    if isinstance(pointer, dict) and "doc" in map(str.lower, pointer):
        return pointer
    raise ValueError("each sentence must be {doc, sentence} or [page, line]")


_Pointer = Annotated[Pointer, BeforeValidator(_as_fields)]


class OwnDocument(Shape):
    """The document that a desk's claim was found in."""

    collection: Text
    id: RowId
    text: Text = ""  # Given once for a run of its claims.

    @property
    def key(self) -> tuple[str, str]:
        return self.collection, str(self.id)


def _if_named(document: object) -> object:
    """Another data set may use the field for something else."""
    return document if isinstance(document, dict) and "collection" in document else None


class LabelledRow(Shape):
    id: RowId
    claim: Annotated[FilledText, Field(max_length=MAX_CLAIM_CHARACTERS)]
    label: Label | None = None  # FEVER's blind test set has none.
    evidence: list[list[_Pointer]] = []
    candidates: list[_Pointer] = []
    date: Date = ""
    disputed: bool = False  # FEVER has no label for it, so it comes as NEI with this beside it.
    label_by: By = By.PERSON
    evidence_by: By = By.PERSON
    document: Annotated[OwnDocument | None, BeforeValidator(_if_named)] = None

    @property
    def pointers(self) -> list[Pointer]:
        """FEVER gives an NEI claim one pointer, to no page."""
        every = (pointer for group in [*self.evidence, self.candidates] for pointer in group)
        return [pointer for pointer in every if pointer.doc is not None]

    def gold(self, numbering: Numbering) -> Gold:
        assert self.label is not None
        label = Verdict.DISPUTED if self.disputed and self.label is Verdict.NEI else self.label
        groups = [[one for one in group if one.doc is not None] for group in self.evidence]
        sets = [frozenset(one.place(numbering) for one in group) for group in groups if group]
        implied = _STANCES.get(label)
        alone = {place: implied for one in sets if len(one) == 1 and implied for place in one}
        stated = {one.place(numbering): one.side for one in self.pointers if one.side}
        return Gold(label, tuple(sets), alone | stated)


class PredictedRow(Shape):
    id: RowId | None = None
    predicted_label: Label = Field(validation_alias=AliasChoices("predicted_label", "verdict"))
    predicted_evidence: list[_Pointer] = Field(
        validation_alias=AliasChoices("predicted_evidence", "evidence")
    )
    probabilities: dict[Label, Annotated[float, Field(ge=0, le=1)]] | None = None

    @field_validator("probabilities")
    @classmethod
    def _add_up(cls, probabilities: dict[Verdict, float]) -> dict[Verdict, float]:
        if probabilities and abs((total := sum(probabilities.values())) - 1) > _ROUNDING:
            raise ValueError(f"they add up to {total:g}, not 1")
        return probabilities

    def prediction(self, numbering: Numbering) -> Prediction:
        cited = self.predicted_evidence
        stances = {one.place(numbering): one.side for one in cited if one.side}
        return Prediction(
            verdict=self.predicted_label,
            evidence=tuple(one.place(numbering) for one in cited),
            probabilities=self.probabilities,
            stances=stances or None,
        )


RowT = TypeVar("RowT", LabelledRow, PredictedRow)


def read_labelled(path: Path, *, may_be_blind: bool = False) -> list[LabelledRow]:
    rows = _read(path, LabelledRow)
    unlabelled = [line for line, row in rows.items() if row.label is None]
    if unlabelled and not (may_be_blind and len(unlabelled) == len(rows)):
        raise BadRow(
            f"Line {unlabelled[0]} has no “label”.",
            "Label every claim. To predict for a file with no labels, give --write-predictions.",
        )
    return _with_own_texts(list(rows.values()))


def labelled_by_people(claims: Sequence[LabelledRow]) -> list[LabelledRow]:
    """Without the verdicts, evidence and stances that the model gave, and would only repeat."""
    return [
        row.model_copy(
            update={
                "evidence": row.evidence if row.evidence_by is By.PERSON else [],
                "candidates": [one for one in row.candidates if one.by is By.PERSON],
            }
        )
        for row in claims
        if row.label_by is By.PERSON
    ]


def read_predictions(
    path: Path, claims: Sequence[LabelledRow], limit: int | None = None
) -> list[PredictedRow]:
    """One for each claim, up to the limit, matched by id or, as in FEVER's scorer, by order."""
    rows = list(_read(path, PredictedRow).values())
    if all(row.id is None for row in rows):
        if len(rows) not in (len(claims), len(claims[:limit])):
            raise BadRow(
                f"{path.name} has {len(rows):,} predictions for {len(claims):,} claims.",
                "Give each prediction its claim's id.",
            )
        return rows[:limit]
    by_id = {str(row.id): row for row in rows}
    if missing := [claim.id for claim in claims[:limit] if str(claim.id) not in by_id]:
        raise BadRow(
            f"{path.name} has no prediction for claim “{missing[0]}”.", "Give one for every claim."
        )
    return [by_id[str(claim.id)] for claim in claims[:limit]]


def fever_line(claim: LabelledRow, predicted: Prediction, numbering: Numbering) -> str:
    """A line of a FEVER submission, from a prediction that is numbered by position."""
    cited = predicted.evidence[:FEVER_EVIDENCE]
    row = {
        "id": claim.id,
        "predicted_label": FEVER_LABELS[predicted.verdict],
        "predicted_evidence": [[doc, numbering.line(doc, position)] for doc, position in cited],
    }
    return json.dumps(row, ensure_ascii=False) + "\n"


def _with_own_texts(rows: list[LabelledRow]) -> list[LabelledRow]:
    """A document's text reaches each of its claims, however few of them are then run."""
    whole = {row.document.key: row.document for row in rows if row.document and row.document.text}
    return [
        row.model_copy(update={"document": whole.get(row.document.key, row.document)})
        if row.document
        else row
        for row in rows
    ]


def _read(path: Path, shape: type[RowT]) -> dict[int, RowT]:
    """The rows by line."""
    rows = {row.line: check_row(row, shape) for row in read_rows(path)}
    if not rows:
        raise UnreadableFile(f"{path.name} is empty.", "Give a file with one claim on each line.")
    first_line: dict[str, int] = {}
    for line, row in rows.items():
        if row.id is not None and (first := first_line.setdefault(str(row.id), line)) != line:
            raise BadRow(
                f"Line {line} of {path.name} has the id of line {first}.",
                "Give each claim an id of its own.",
            )
    return rows
