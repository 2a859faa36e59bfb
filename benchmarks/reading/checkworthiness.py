"""Which sentences are worth checking: those whose best proposition reaches the threshold."""

from pathlib import Path

import yaml

from benchmarks.reading.scores import Figure, Row, Sample, Tally, analysed
from claims.analysis.checkworthiness import WORTH_CHECKING


def checkworthiness(sample: Sample) -> list[Figure]:
    tallies: dict[str, Tally] = {}
    for row, analysis in analysed([*sample.rows("checkthat24_en"), *invented()], score=True):
        worthy = any(one.checkworthiness >= WORTH_CHECKING for one in analysis.propositions)
        tally = tallies.setdefault(row["id"].partition(":")[0], Tally())
        tally.add([row["id"]] if worthy else [], [row["id"]] if row["label"] else [])
    return [
        tally.figure(f"Check-worthiness, {part},", 0.78 if part == "dev-test" else None)
        for part, tally in sorted(tallies.items())
    ]


def invented() -> list[Row]:
    """Model-labelled sentences on health, science and local news, in both languages."""
    sets = yaml.safe_load(Path(__file__).with_suffix(".yaml").read_text(encoding="utf-8"))
    return [
        {"id": f"invented {language}:{text}", "text": text, "label": label == "worthy"}
        for language, labelled in sets.items()
        for label, texts in labelled.items()
        for text in texts
    ]
