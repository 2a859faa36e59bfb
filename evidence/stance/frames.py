"""What a passage's operators do to the statement in it that answers a claim."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache

from claims.analysis.pipeline import analyze
from claims.analysis.types import (
    Analysis,
    Force,
    Language,
    Operator,
    OperatorType,
    Proposition,
    Uncheckable,
)
from claims.spans import text_of
from evidence.context import Context
from evidence.cues import Cue, find_cue
from evidence.options import Options
from evidence.retrieval.ranking import stem_set
from evidence.types import Claim, Note, NoteKind

HEARSAY = 0.1
# How much of a statement is left standing under each operator. The rest leave all of it: a
# negation or a quantifier is part of the statement, and the inference model reads it there.
_WEIGHTS = {
    Force.SAYS: 0.97,
    Force.ALLEGES: 0.2,
    Force.THINKS: 0.35,
    Force.WANTS: HEARSAY,
    Force.REPORTED: 0.3,
    Force.RUMOURED: HEARSAY,
    Force.POSSIBLE: 0.25,
    Force.PROBABLE: 0.5,
    Force.OPEN: 0.05,
    Force.OBLIGED: 0.35,
    Force.DENIES: 0.4,
    Force.FALSE: 0.97,
    Force.UNPROVEN: 0.05,
    Force.IF: 0.05,
    Force.THEN: 0.2,
}
_REVERSING = {Force.DENIES, Force.FALSE}
# A claim that is itself hedged or attributed is borne out by a passage that is, in the same way.
_ALIKE = (
    {Force.POSSIBLE, Force.PROBABLE, Force.ABLE},
    {Force.SAYS, Force.CONFIRMS, Force.ALLEGES, Force.THINKS, Force.REPORTED, Force.RUMOURED},
    {Force.IF, Force.THEN},
    {Force.WANTS, Force.OBLIGED},
)
_MAX_ANALYSED_CHARACTERS = 2_000
_NEARLY_AS_CLOSE = 0.85


@dataclass(frozen=True)
class Frame:
    weight: float = 1.0  # How far the passage stands behind the statement.
    reverses: bool = False  # It stands behind the opposite.
    statement: str = ""  # To be read in place of the passage, whose other words would mislead.
    speaker: str = ""
    notes: tuple[Note, ...] = ()

    @property
    def is_plain(self) -> bool:
        return self.weight > 0.9 and not self.reverses


@dataclass(frozen=True)
class _Statement:
    text: str  # That it was found in.
    analysis: Analysis
    proposition: Proposition


def read_frame(claim: Claim, context: Context, language: Language, options: Options) -> Frame:
    if language is Language.OTHER:
        return Frame(weight=HEARSAY, notes=(Note(NoteKind.NOT_ANALYSED),))
    if not options.operators:
        return Frame()
    statements = _closest(claim, list(_statements(context)), language)
    frames = [_frame(claim, statement, context, options) for statement in statements]
    if not frames:
        return _answered(Frame(), context, context.text)
    # "Posts say it fell, and the police confirm that it fell" stands on the police.
    frame, statement = max(zip(frames, statements, strict=True), key=lambda pair: pair[0].weight)
    if not frame.statement and frame.is_plain and any(map(_misleads, frames)):
        wording = statement.proposition.normalized
        return Frame(frame.weight, False, wording, frame.speaker, frame.notes)
    return frame


def _misleads(frame: Frame) -> bool:
    return frame.reverses or frame.weight <= _WEIGHTS[Force.ALLEGES]


def _statements(context: Context) -> Iterator[_Statement]:
    headline = [] if context.has_subject_title or not context.heading else [context.heading]
    for text in [context.body[:_MAX_ANALYSED_CHARACTERS], *headline]:
        analysis = analysed(text)
        yield from (_Statement(text, analysis, one) for one in analysis.propositions)


@lru_cache(maxsize=2048)
def analysed(text: str) -> Analysis:
    return analyze(text, score=False)


def _closest(claim: Claim, statements: list[_Statement], language: Language) -> list[_Statement]:
    """The statements that come closest to the claim's words, the closest first."""
    if language is not claim.language:
        return _innermost(claim, statements)
    wanted = stem_set(claim.text)

    def closeness(statement: _Statement) -> float:
        own = stem_set(statement.proposition.normalized)
        return len(own & wanted) / (len(wanted) + 0.25 * len(own) or 1)

    ranked = sorted(statements, key=closeness, reverse=True)
    if not ranked or not closeness(ranked[0]):
        return _innermost(claim, statements)
    near = [one for one in ranked if closeness(one) >= _NEARLY_AS_CLOSE * closeness(ranked[0])]
    return _innermost(claim, near)


def _innermost(claim: Claim, statements: list[_Statement]) -> list[_Statement]:
    """A saying has all the words of what was said, and answers only a claim about a saying."""
    if any(force in _ALIKE[1] for force in claim.forces):
        return statements
    spans = {(one.text, one.proposition.span) for one in statements}
    return [
        one
        for one in statements
        if not any(
            (one.text, one.analysis.propositions[said].span) in spans
            for said in one.proposition.reports
        )
    ]


def _frame(claim: Claim, statement: _Statement, context: Context, options: Options) -> Frame:
    weight, reverses, speaker, notes = 1.0, False, "", []
    operators = _operators(claim, statement, options)
    is_rejected = any(operator.force is Force.FALSE for operator in operators)
    for operator in operators:
        voice = operator.speaker or text_of(statement.text, operator.source)
        speaker = voice or speaker
        factor = _WEIGHTS.get(operator.force, 1.0)
        if operator.force in _WEIGHTS or voice:
            notes.append(Note(operator.force, text_of(statement.text, operator.cue)))
        if options.source_prior and find_cue(Cue.WEAK_SPEAKER, voice):
            factor = min(factor, HEARSAY)
            notes.append(Note(NoteKind.WEAK_SPEAKER, voice))
        # In "a post falsely claims", it is the writer who speaks, and the post's weakness is moot.
        if not (is_rejected and operator.force in _ALIKE[1]):
            weight *= factor
        reverses ^= operator.force in _REVERSING
    if statement.proposition.uncheckable is Uncheckable.QUESTION:
        weight *= _WEIGHTS[Force.OPEN]
        notes.append(Note(NoteKind.QUESTION))
    wording = statement.proposition.normalized
    frame = Frame(
        weight,
        reverses,
        wording if reverses else "",
        "" if is_rejected else speaker,
        tuple(dict.fromkeys(notes)),
    )
    return _answered(frame, context, wording, _sentence_after(statement, context))


def _operators(claim: Claim, statement: _Statement, options: Options) -> Sequence[Operator]:
    """Those that bear on the statement, less those that the claim has too."""
    operators = statement.analysis.operators
    if not options.structure:
        return operators
    own = set(claim.forces).union(*(alike for alike in _ALIKE if alike & set(claim.forces)))
    return [
        operator
        for bearing in statement.proposition.bearings
        for operator in [operators[bearing.operator]]
        if not (bearing.worded and _is_read_in_place(operator, own))
        and not (operator.force in own and operator.type is OperatorType.CONDITION)
    ]


def _is_read_in_place(operator: Operator, own: set[Force]) -> bool:
    is_the_statement = operator.type is OperatorType.ATTRIBUTION or operator.force in _REVERSING
    return operator.force in own or is_the_statement


def _sentence_after(statement: _Statement, context: Context) -> str | None:
    """What follows the statement's sentence, where that is not what follows the passage."""
    is_in_antecedent = statement.proposition.predicate[0] < len(context.antecedent)
    return context.text if statement.text != context.heading and is_in_antecedent else None


def _answered(frame: Frame, context: Context, wording: str, after: str | None = None) -> Frame:
    """The frame, once the next sentence has had its say."""
    after = after or context.after
    if frame.reverses:
        return frame
    if rejection := find_cue(Cue.REJECTS, after):
        return Frame(
            _WEIGHTS[Force.FALSE], True, wording, "", (Note(NoteKind.DEBUNKED, rejection),)
        )
    if doubt := find_cue(Cue.DOUBTS, after):
        notes = (*frame.notes, Note(NoteKind.DOUBTED, doubt))
        return Frame(min(frame.weight, HEARSAY), speaker=frame.speaker, notes=notes)
    return frame
