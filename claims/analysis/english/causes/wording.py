"""Writes "A caused B" as a sentence."""

import re
from dataclasses import replace

from claims.analysis.english.propositions.verbs import form_of_be
from claims.analysis.types import LinkKind, Mention, Piece, Tense
from claims.spans import covers

_WE = re.compile(r"(?i)\b(we|you|I)\b")


def link_wording(
    cause: Mention, effect: Mention, kind: LinkKind, tense: Tense, subject: Mention | None
) -> str:
    """`subject` is that of both clauses, if they have the same one."""
    sentence = _joined(cause, effect, kind, tense, subject)
    first = sentence.split()[0]
    # "iPhone" and "mRNA" keep their spelling.
    return (sentence[0].upper() + sentence[1:] if first.islower() else sentence) + "."


def _joined(
    cause: Mention, effect: Mention, kind: LinkKind, tense: Tense, subject: Mention | None
) -> str:
    reason, outcome = cause.wording, effect.wording
    for clause, other in ((effect, cause), (cause, effect)):
        if _tells_both(clause, other):
            return clause.wording
    if cause.is_aim:
        return f"{outcome} {reason}"
    if effect.is_aim:
        be = form_of_be(past=tense is Tense.PAST, plural=cause.plural)
        return f"{reason} {outcome}" if cause.is_clause else f"{reason} {be} intended {outcome}"
    enables = kind is LinkKind.ENABLEMENT
    if effect.is_clause:
        link = "because" if cause.is_clause else "thanks to" if enables else "because of"
        return f"{outcome} {link} {_named_again(cause, subject) if subject else reason}"
    stem = "enable" if enables else "cause"
    verb = {
        Tense.PAST: f"{stem}d",
        Tense.PRESENT: stem if cause.plural else f"{stem}s",
        Tense.FUTURE: f"will {stem}",
    }[tense]
    return f"{reason}{', which' if cause.is_clause else ''} {verb} {outcome}"


def _tells_both(clause: Mention, other: Mention) -> bool:
    """ "The quake destroyed the bridge" already says what caused it."""
    holds = covers((piece.span for piece in clause.pieces), other.head[0])
    return holds and clause.is_clause and not clause.is_aim


def _named_again(clause: Mention, subject: Mention) -> str:
    """Only "they" is sure to fit. The text may not show whether one is "he", "she" or "it"."""
    own = {piece.span for piece in subject.pieces}
    if not subject.plural or clause.pieces[0].span not in own or _WE.search(subject.wording):
        return re.sub("^an? ", "the ", clause.wording)
    rest = (piece for piece in clause.pieces if piece.span not in own)
    return replace(clause, pieces=(Piece(subject.head, "they"), *rest)).wording
