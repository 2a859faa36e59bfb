from argparse import ArgumentParser
from dataclasses import asdict
from itertools import tee
from typing import Any

from claims.analysis.pipeline import analyze_many
from claims.analysis.types import Analysis, Language, Proposition
from claims.readers.dates import exact_day
from claims.readers.statements import TextRow, read_texts
from claims.spans import text_of
from workspace.management.base import WorkspaceCommand, checked_rows


class Command(WorkspaceCommand):
    help = "Reads text into propositions and operators. It stores nothing."
    needs_database = False

    def add_arguments(self, parser: ArgumentParser) -> None:
        super().add_arguments(parser)
        parser.add_argument("file", help="Text, or JSON Lines rows {id, text, date?}.")
        parser.add_argument(
            "--structure", action="store_true", help="With --json, add each sentence's trees."
        )

    def handle(self, *args: Any, file: str, structure: bool, **options: Any) -> None:
        with checked_rows(file, read_texts, "texts") as given:
            rows, texts, dates = tee(given, 3)
            analyses = analyze_many(
                (row.text for row in texts), dates=(exact_day(row.date) for row in dates)
            )
            for row, analysis in zip(rows, analyses, strict=True):
                self.emit(_result(row, analysis, structure), _report(row, analysis))


def _result(row: TextRow, analysis: Analysis, structure: bool) -> dict[str, object]:
    result: dict[str, object] = {
        "id": row.id,
        "language": analysis.language,
        "analysed": analysis.language != Language.OTHER,
        "version": analysis.version,
        "operators": [asdict(operator) for operator in analysis.operators],
        "propositions": [_proposition(proposition) for proposition in analysis.propositions],
    }
    if structure:
        result["sentences"] = [asdict(sentence) for sentence in analysis.sentences]
    return result


def _proposition(proposition: Proposition) -> dict[str, object]:
    priors = proposition.priors
    shares = zip(proposition.bearings, priors.shares, strict=True)
    return {
        "span": proposition.span,
        "normalized": proposition.normalized,
        "role": proposition.role,
        "checkworthiness": proposition.checkworthiness,
        "belief_prior": priors.belief,
        "uncertainty_prior": priors.uncertainty,
        "attribution_weight": priors.attribution_weight,
        "uncheckable": proposition.uncheckable,
        "reports": proposition.reports,
        "operators": [asdict(bearing) | {"share": share} for bearing, share in shares],
        "quantities": [asdict(quantity) for quantity in proposition.quantities],
    }


def _report(row: TextRow, analysis: Analysis) -> str:
    if analysis.language == Language.OTHER:
        return f"{row.id}: not analysed, because it is neither English nor Korean."
    lines = [f"{row.id} ({analysis.language})"]
    for proposition in analysis.propositions:
        lines += [
            f"  {proposition.normalized}",
            f"    {proposition.uncheckable or proposition.role}, "
            f"check-worthiness {proposition.checkworthiness:.2f}, "
            f"belief prior {proposition.priors.belief:.2f}",
        ]
        for bearing in proposition.bearings:
            operator = analysis.operators[bearing.operator]
            speaker = f", by {operator.speaker}" if operator.speaker else ""
            lines.append(f"    {operator.type}: “{text_of(row.text, operator.cue)}”{speaker}")
    return "\n".join(lines)
