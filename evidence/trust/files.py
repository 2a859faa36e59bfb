"""The rows that the `trust` command reads and writes."""

from collections.abc import Hashable, Iterator
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, Field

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
    object: RowId | Literal[""] = ""
    origin: RowId | None = None
    entailment: Annotated[float, Field(ge=0, le=1)] | None = None


def trust_file(path: Path) -> Iterator[dict[str, Any]]:
    """`{claim_id, belief}` for each claim, then `{source, trust, interval}` for each source."""
    from evidence.trust.jelta import describe, learn  # SciPy stays out of the web process.

    assertions: list[Assertion] = []
    truths: dict[Hashable, bool] = {}
    objects: dict[Hashable, Hashable] = {}
    claims: dict[Hashable, None] = {}
    sources: dict[Hashable, None] = {}
    for line in read_rows(path):
        row = check_row(line, AssertionRow)
        claims[row.claim_id] = sources[row.source] = None
        if row.truth is not None and truths.setdefault(row.claim_id, row.truth) != row.truth:
            raise _contradiction(line.line, row, "truth")
        if row.object != "" and objects.setdefault(row.claim_id, row.object) != row.object:
            raise _contradiction(line.line, row, "object")
        if row.stance is not Verdict.NEI:
            assertions.append(_assertion(row))
    if not claims:
        raise UnreadableFile(
            f"{path.name} is empty.", "Give rows that each have a claim_id, a source and a stance."
        )
    learned = learn(assertions, truths, {claim: objects.get(claim) for claim in claims})
    for claim in claims:
        yield {"claim_id": claim, "belief": round(learned.beliefs[claim], _PLACES)}
    for source in sources:
        trust = learned.sources.get(source) or describe()
        yield {
            "source": source,
            "trust": round(trust.trust, _PLACES),
            "interval": [round(end, _PLACES) for end in trust.interval],
            "claims": trust.claims,
        }


def _assertion(row: AssertionRow) -> Assertion:
    link = None if row.entailment is None else Link(row.entailment)
    return Assertion(row.claim_id, row.source, row.stance is Verdict.SUPPORTED, link, row.origin)


def _contradiction(line: int, row: AssertionRow, field: str) -> BadRow:
    return BadRow(
        f"Line {line} gives claim “{row.claim_id}” another {field} than an earlier line does.",
        f"Give each claim one {field}.",
    )
