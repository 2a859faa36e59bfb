from argparse import ArgumentParser
from dataclasses import asdict
from itertools import tee
from typing import Any

from claims.analysis.types import Language
from claims.readers.dates import last_day
from claims.readers.statements import ClaimRow, read_claims
from evidence.index import sync_index
from evidence.types import Stance
from evidence.verify import Outcome, verify_claims
from workspace.management.base import WorkspaceCommand, checked_rows

_PASSAGES_SHOWN = 3


class Command(WorkspaceCommand):
    help = "Gives a verdict on each claim, from the imported evidence. It stores nothing."

    def add_arguments(self, parser: ArgumentParser) -> None:
        super().add_arguments(parser)
        parser.add_argument("file", help="A claim a line, or JSON Lines rows {id, claim, date?}.")

    def handle(self, *args: Any, file: str, **options: Any) -> None:
        with checked_rows(file, read_claims, "claims") as claims:
            sync_index()
            rows, ahead = tee(claims)
            dated = ((row.claim, last_day(row.date) if row.date else None) for row in ahead)
            for row, outcome in zip(rows, verify_claims(dated), strict=True):
                self.emit(_result(row, outcome), _report(row, outcome))


def _result(row: ClaimRow, outcome: Outcome) -> dict[str, object]:
    return {
        "id": row.id,
        "verdict": outcome.verdict,
        "probabilities": dict(outcome.probabilities),
        "evidence": [
            {
                "doc": cited.passage.external_id,
                "sentence": cited.passage.position,
                "stance": cited.stance,
                "text": cited.passage.text,
                "source": cited.passage.source,
            }
            for cited in outcome.evidence
        ],
        "language": outcome.language,
        "parts": [
            {
                "normalized": part.normalized,
                "role": part.role,
                "outermost": part.outermost,
                "verdict": part.assessment.verdict,
                "probabilities": dict(part.assessment.probabilities),
                "state": asdict(part.assessment.state),
            }
            for part in outcome.parts
        ],
    }


def _report(row: ClaimRow, outcome: Outcome) -> str:
    lines = [
        f"{row.id}: {outcome.verdict} ({outcome.probabilities[outcome.verdict]:.0%})  {row.claim}"
    ]
    if outcome.language == Language.OTHER:
        lines.append("    Not analysed, because it is neither English nor Korean.")
    if len(outcome.parts) > 1:
        lines += [
            f"    part {part.assessment.verdict}: {part.normalized}" for part in outcome.parts
        ]
    telling = [cited for cited in outcome.evidence if cited.stance != Stance.UNCERTAIN]
    for cited in (telling or outcome.evidence)[:_PASSAGES_SHOWN]:
        passage = cited.passage
        lines.append(
            f"    {cited.stance} [{passage.external_id}, {passage.position}]: {passage.text}"
        )
    return "\n".join(lines)
