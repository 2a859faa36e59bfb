"""Cues, scopes and speakers, by word. A row's operators of the wanted types are pooled."""

from collections.abc import Iterable, Mapping
from dataclasses import asdict
from typing import Any

from benchmarks.reading.scores import Figure, Sample, Tally, analysed, words_in
from claims.analysis.types import OperatorType


def negation(sample: Sample) -> list[Figure]:
    tallies = _tally(sample, "conandoyle_neg", "negation", {OperatorType.NEGATION})
    return [
        tallies["cue"].figure("Negation cue", 0.88),
        tallies["scope"].figure("Negation scope", 0.80),
    ]


def hedge(sample: Sample) -> list[Figure]:
    tallies = _tally(sample, "bioscope", "hedge", {OperatorType.MODALITY})
    return [tallies["cue"].figure("Hedge cue", 0.78), tallies["scope"].figure("Hedge scope")]


def attribution(sample: Sample) -> list[Figure]:
    types = {OperatorType.ATTRIBUTION, OperatorType.EVIDENTIALITY}
    tallies = _tally(sample, "polnear", "attribution", types)
    return [
        tallies["scope"].figure("Attributed content", 0.80),
        tallies["source"].figure("Speaker", 0.75),
        tallies["cue"].figure("Attribution cue"),
    ]


def _tally(sample: Sample, name: str, label: str, types: set[OperatorType]) -> dict[str, Tally]:
    tallies = {role: Tally() for role in ("cue", "scope", "source")}
    for row, analysis in analysed(sample.rows(name)):
        predicted = [asdict(operator) for operator in analysis.operators if operator.type in types]
        gold = [span for span in row["spans"] if span["type"] == label]
        for role, tally in tallies.items():
            tally.add(_words(row["text"], predicted, role), _words(row["text"], gold, role))
    return tallies


def _words(text: str, operators: Iterable[Mapping[str, Any]], role: str) -> set[int]:
    words: set[int] = set()
    for operator in operators:
        own_cue = words_in(text, operator["cue"]) if role == "scope" else set()
        words |= words_in(text, operator.get(role, ())) - own_cue
    return words
