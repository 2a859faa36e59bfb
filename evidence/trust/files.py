"""The rows that the `trust` command reads and writes."""

import unicodedata
from collections.abc import Hashable, Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Annotated, Any

from pydantic import AfterValidator, Field, field_validator

from claims.errors import BadRow, UnreadableFile
from claims.readers.lines import read_rows
from claims.readers.rows import RowId, Shape, check_row
from evidence.evaluation.labels import Label
from evidence.trust.types import Assertion, Link
from evidence.types import Verdict

_PLACES = 6


def _stance(verdict: Verdict) -> Verdict:
    if verdict is Verdict.DISPUTED:
        raise ValueError("one source's stance is SUPPORTED, REFUTED or NEI")
    return verdict


class AssertionRow(Shape):
    claim_id: RowId
    source: RowId
    stance: Annotated[Label, AfterValidator(_stance)]
    truth: bool | None = None
    object: RowId | None = None
    text: str | None = None
    origin: RowId | None = None
    entailment: Annotated[float, Field(ge=0, le=1)] | None = None

    @field_validator("truth", "object", "origin", "entailment", mode="before")
    @classmethod
    def _empty_cell(cls, value: Any) -> Any:
        return None if isinstance(value, str) and not value.strip() else value

    @field_validator("text", mode="before")
    @classmethod
    def _words_only(cls, value: Any) -> str | None:
        return value if isinstance(value, str) else None


@dataclass
class _File:
    """Claims and sources are keyed by name, so 7 and "7" are one. Each keeps its first spelling."""

    claims: dict[Hashable, RowId] = field(default_factory=dict)
    sources: dict[Hashable, RowId] = field(default_factory=dict)
    assertions: list[Assertion] = field(default_factory=list)
    truths: dict[Hashable, bool] = field(default_factory=dict)
    objects: dict[Hashable, str] = field(default_factory=dict)
    wordings: dict[Hashable, str] = field(default_factory=dict)

    def add(self, line: int, row: AssertionRow) -> None:
        claim, source = _name(row.claim_id), _name(row.source).casefold()
        self.claims.setdefault(claim, row.claim_id)
        self.sources.setdefault(source, row.source)
        if row.truth is not None and self.truths.setdefault(claim, row.truth) != row.truth:
            raise _contradiction(line, row, "truth")
        if row.object is not None:
            if self.objects.setdefault(claim, _name(row.object)) != _name(row.object):
                raise _contradiction(line, row, "object")
            if row.text and row.stance is Verdict.SUPPORTED:
                self.wordings[claim] = min(self.wordings.get(claim, row.text), row.text)
        if row.stance is not Verdict.NEI:
            link = None if row.entailment is None else Link(row.entailment)
            origin = None if row.origin is None else _name(row.origin)
            affirms = row.stance is Verdict.SUPPORTED
            self.assertions.append(Assertion(claim, source, affirms, link, origin))


def trust_file(path: Path) -> Iterator[dict[str, Any]]:
    """`{claim_id, belief}` for each claim, then `{source, trust, interval}` for each source."""
    from evidence.trust.jelta import describe, learn  # SciPy stays out of the web process.

    file = _read(path)
    objects = {claim: file.objects.get(claim) for claim in file.claims}
    learned = learn(file.assertions, file.truths, objects, file.wordings)
    for claim, claim_id in file.claims.items():
        yield {"claim_id": claim_id, "belief": round(learned.beliefs[claim], _PLACES)}
    for name, source in file.sources.items():
        trust = learned.sources.get(name) or describe()
        yield {
            "source": source,
            "trust": round(trust.trust, _PLACES),
            "interval": [round(end, _PLACES) for end in trust.interval],
            "claims": trust.claims,
        }


def _read(path: Path) -> _File:
    file = _File()
    for row in read_rows(path):
        file.add(row.line, check_row(row, AssertionRow))
    if not file.claims:
        raise UnreadableFile(
            f"{path.name} is empty.", "Give rows that each have a claim_id, a source and a stance."
        )
    return file


def _name(id: RowId) -> str:
    return " ".join(unicodedata.normalize("NFC", str(id)).split())


def _contradiction(line: int, row: AssertionRow, what: str) -> BadRow:
    return BadRow(
        f"Line {line} gives claim “{row.claim_id}” another {what} than an earlier line does.",
        f"Give each claim one {what}.",
    )
