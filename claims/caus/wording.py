"""Reading a wording that an analyst wrote, so that its operators match what it says."""

from dataclasses import replace

from claims.analysis.pipeline import analyze
from claims.analysis.types import Analysis
from claims.caus.building import structure_of
from claims.caus.operators import CauOperator, operators_of, set_operators
from claims.models import Cau
from claims.readers.dates import exact_day
from claims.spans import overlap, shifted, size


def read_wording(cau: Cau) -> None:
    """Keeps the frames that the text put around the claim, and takes the rest from the wording.

    It does not save.
    """
    in_text = operators_of(cau) if cau.sentence["clauses"] else _place_in_text(cau)
    reading = analyze(cau.normalized)
    # A frame that the analyst wrote into the wording counts once, as part of the wording.
    own = [_as_in_text(operator, in_text) for operator in _worded_operators(cau, reading)]
    taken = {operator.cue for operator in own}
    frames = [operator for operator in in_text if not operator.worded and operator.cue not in taken]
    set_operators(cau, frames + own)
    cau.language, cau.analysis_version = reading.language, reading.version or "not analysed"
    cau.checkworthiness = max((p.checkworthiness for p in reading.propositions), default=0.0)


def _place_in_text(cau: Cau) -> list[CauOperator]:
    """Finds the sentence of a claim that was added by hand, and the operators that reach it."""
    text, span = cau.version.text, shifted(cau.span, 0)
    analysis = analyze(text, date=exact_day(cau.version.date), score=False)
    for sentence in analysis.sentences:
        if overlap([sentence.span], span) == size(span):
            cau.sentence = structure_of(sentence)
    return [
        CauOperator.found(operator, text, worded=bool(overlap(operator.cue, span)))
        for operator in analysis.operators
        if overlap(operator.cue, span) or overlap(operator.scope, span) > size(span) / 2
    ]


def _worded_operators(cau: Cau, reading: Analysis) -> list[CauOperator]:
    said = {number for proposition in reading.propositions for number in proposition.reports}
    bearing = {
        bearing.operator
        for number, proposition in enumerate(reading.propositions)
        if number not in said
        for bearing in proposition.bearings
    }
    return [
        CauOperator.found(reading.operators[number], cau.normalized, worded=True)
        for number in sorted(bearing)
    ]


def _as_in_text(own: CauOperator, in_text: list[CauOperator]) -> CauOperator:
    for operator in in_text:
        if (operator.force, operator.words.lower()) == (own.force, own.words.lower()):
            return replace(operator, worded=True)
    return replace(own, cue=(), scope=(), source=())
