"""Short model-labelled sentences that trip a flat verifier. The tests hold them too."""

from pathlib import Path

from benchmarks.reading.scores import Figure, Row, Sample, analysed
from claims.analysis.types import Analysis
from claims.readers.lines import read_rows
from claims.spans import covers

_FOLDER = Path(__file__).parents[2] / "tests" / "claims" / "analysis"
CASE_FILES = ("operators", "more_operators")


def cases(sample: Sample) -> list[Figure]:
    figures = []
    for name in CASE_FILES:
        rows = read_cases(name)
        failed = [row["id"] for row, analysis in analysed(rows) if not _passes(row, analysis)]
        passed = len(rows) - len(failed)
        figures.append(Figure(f"Cases passed, {name}", passed, len(rows), " ".join(failed)))
    return figures


def read_cases(name: str) -> list[Row]:
    return [row.fields for row in read_rows(_FOLDER / f"{name}.jsonl")]


def types_over_word(case: Row, analysis: Analysis) -> set[str]:
    start = case["text"].index(case["word"])
    return {operator.type for operator in analysis.operators if covers(operator.scope, start)}


def _passes(case: Row, analysis: Analysis) -> bool:
    types = types_over_word(case, analysis)
    return types.issuperset(case["must"]) and types.isdisjoint(case["must_not"])
