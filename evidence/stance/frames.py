"""What a passage's operators do to the statement in it that answers a claim."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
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
from claims.spans import overlap, text_of
from evidence.comparison import Comparison, Detail, Outcome, compare
from evidence.comparison.words import stems
from evidence.context import Context
from evidence.cues import Cue, find_cue
from evidence.options import Options
from evidence.retrieval.ranking import share_in, stem_set
from evidence.stance.accusations import accusation
from evidence.types import Claim, Note, NoteKind

HEARSAY = 0.1
# How much of a statement is left standing under each operator. The rest leave all of it: a
# negation or a quantifier is part of the statement, and the inference model reads it there.
_WEIGHTS = {
    Force.SAYS: 0.97,
    Force.ALLEGES: 0.2,
    Force.THINKS: 0.3,
    Force.WANTS: HEARSAY,
    Force.REPORTED: 0.25,
    Force.RUMOURED: HEARSAY,
    Force.POSSIBLE: 0.25,
    Force.PROBABLE: 0.35,
    Force.OPEN: 0.05,
    Force.OBLIGED: 0.3,
    Force.DENIES: 0.35,
    Force.FALSE: 0.97,
    Force.UNPROVEN: 0.05,
    Force.IF: 0.05,
    Force.THEN: 0.2,
}
_QUOTING = {Force.SAYS, Force.ALLEGES, Force.THINKS, Force.WANTS}
_REVERSING = {Force.DENIES, Force.FALSE}
# A claim that is itself hedged or attributed is borne out by a passage that is, in the same way.
_ALIKE = (
    {Force.POSSIBLE, Force.PROBABLE, Force.ABLE},
    {Force.SAYS, Force.CONFIRMS, Force.ALLEGES, Force.THINKS, Force.REPORTED, Force.RUMOURED},
    {Force.IF, Force.THEN},
    {Force.WANTS, Force.OBLIGED},
)
_MAX_ANALYSED_CHARACTERS = 2_000
_MUCH, _NEARLY_ALL = 1 / 3, 0.8  # Shares of a claim's words.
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
    if language is claim.language and (speaker := _absent_speaker(claim, context)):
        return Frame(HEARSAY, notes=(Comparison(Detail.NAME, Outcome.ABSENT, speaker).note,))
    if charge := accusation(claim.text, context.body):
        return Frame(_WEIGHTS[Force.ALLEGES], notes=(Note(Force.ALLEGES, charge),))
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


def _absent_speaker(claim: Claim, context: Context) -> str:
    """Whom the claim quotes, if the passage does not mention them.

    Such a passage may settle what was said, and cannot settle whether it was said.
    """
    if _QUOTING.isdisjoint(claim.forces):
        return ""
    analysis, text = analysed(claim.text), f"{context.before} {context.wording}"
    outermost = (one for one in analysis.operators if one.parent is None and one.force in _QUOTING)
    speaker = next((one.speaker for one in outermost), "")
    head = stems(speaker)[-1:]
    is_named = any(
        one.outcome is Outcome.AGREES and speaker.endswith(one.claimed)
        for one in compare(speaker, text)
    )
    return "" if is_named or stem_set(text).issuperset(head) else speaker


def _misleads(frame: Frame) -> bool:
    return frame.reverses or frame.weight <= _WEIGHTS[Force.ALLEGES]


def _statements(context: Context) -> Iterator[_Statement]:
    headline = [] if context.has_subject_title or not context.heading else [context.heading]
    for text in [context.body[:_MAX_ANALYSED_CHARACTERS], *headline]:
        analysis = analysed(text)
        # A question that the passage goes on to answer is read with its answer.
        is_answered = len(analysis.sentences) > 1 and not text.rstrip().endswith("?")
        yield from (
            _Statement(text, analysis, one)
            for one in analysis.propositions
            if not (is_answered and one.uncheckable is Uncheckable.QUESTION)
        )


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
    spans = {(one.text, one.proposition.span) for one in statements}
    return [
        one
        for one in statements
        if not any(
            (one.text, said.span) in spans and (said.reports or not _is_a_saying(claim))
            for said in map(one.analysis.propositions.__getitem__, one.proposition.reports)
        )
    ]


def _is_a_saying(claim: Claim) -> bool:
    """A verb of saying is not enough: "the clinic reported 40 cases" quotes no statement."""
    has_the_verb = not _ALIKE[1].isdisjoint(claim.forces)
    return has_the_verb and any(one.reports for one in analysed(claim.text).propositions)


def _frame(claim: Claim, statement: _Statement, context: Context, options: Options) -> Frame:
    weight, reverses, speaker, notes = 1.0, False, "", []
    operators = _operators(claim, statement, options)
    if any(operator.force in _ALIKE[1] for operator in operators) and (
        rebuttal := find_cue(Cue.REBUTS, statement.text)
    ):
        reverses, notes = True, [Note(Force.FALSE, rebuttal)]
    is_rejected = reverses or any(operator.force is Force.FALSE for operator in operators)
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
    bearing_on_it = [
        operator
        for bearing in statement.proposition.bearings
        for operator in [operators[bearing.operator]]
        if not (bearing.worded and _is_read_in_place(operator, own))
        and not (operator.force in own and operator.type is OperatorType.CONDITION)
    ]
    inside = [one for one in operators if one.force not in own and _holds(one, claim, statement)]
    found = dict.fromkeys([*bearing_on_it, *inside])
    return [
        replace(one, force=Force.UNPROVEN) if _withholds(one, operators, claim) else one
        for one in found
    ]


def _holds(operator: Operator, claim: Claim, statement: _Statement) -> bool:
    """Whether the claim lies under an operator inside the statement.

    "The firm is considering a move" asserts the considering, and the claim is about the move.
    """
    if operator.force not in _WEIGHTS.keys() - _REVERSING:
        return False
    is_verb = overlap(operator.cue, (statement.proposition.predicate,))
    least = _MUCH if is_verb and operator.force in (Force.WANTS, Force.THINKS) else _NEARLY_ALL
    held = share_in(claim.text, text_of(statement.text, operator.scope))
    return held >= least and overlap(operator.cue, statement.proposition.span) > 0


def _withholds(operator: Operator, operators: Sequence[Operator], claim: Claim) -> bool:
    """Not confirming a thing, or not saying it, leaves it open."""
    return operator.force is Force.NOT and any(
        other.force in {Force.SAYS, Force.CONFIRMS, Force.SHOWN}
        and overlap(other.cue, operator.scope)
        and not overlap(operator.cue, other.scope)
        and not _is_a_saying(claim)
        for other in operators
    )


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
