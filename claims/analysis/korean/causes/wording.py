"""Writes "A 때문에 B" as a sentence."""

from dataclasses import replace

from claims.analysis.korean.grammar import is_a
from claims.analysis.korean.parser import kiwi
from claims.analysis.korean.propositions.conjugation import with_particle
from claims.analysis.types import LinkKind, Mention, Tense


def link_wording(
    cause: Mention, effect: Mention, kind: LinkKind, tense: Tense, subject: Mention | None
) -> str:
    """`subject` is that of both clauses, if they have the same one. It is named once."""
    if subject and _is_restored(effect) and not cause.is_aim:
        effect = replace(effect, pieces=effect.pieces[1:])
    elif subject and _is_restored(cause):
        cause = replace(cause, pieces=cause.pieces[1:])
    reason, outcome = _as_a_reason(cause, kind), effect.wording
    if effect.is_clause:
        return f"{reason} {outcome}."
    if tense is not Tense.PAST and not cause.is_clause:
        return f"{with_particle(cause.wording, '이')} {_as_an_object(outcome)} 유발한다."
    if is_a("change", outcome) and kind is not LinkKind.PURPOSE:  # An 인상 does not 발생하다.
        return f"{with_particle(outcome, '은')} {reason.removesuffix('에')}이다."
    verb = "발생했다" if tense is Tense.PAST else "발생한다"
    return f"{reason} {with_particle(outcome, '이')} {verb}."


def _is_restored(clause: Mention) -> bool:
    """Whether it opens with a subject that the text has elsewhere."""
    start, end = clause.pieces[0].span
    return start == end


def _as_a_reason(cause: Mention, kind: LinkKind) -> str:
    reason = cause.wording
    if cause.is_aim and kind is LinkKind.PURPOSE:
        return reason
    if cause.is_clause:
        return f"{_as_a_noun(reason)} 때문에"
    if kind is LinkKind.PURPOSE:
        return f"{_as_an_object(reason)} 위해"
    return f"{reason} {'덕분에' if kind is LinkKind.ENABLEMENT else '때문에'}"


def _as_an_object(name: str) -> str:
    return name + ("을" if with_particle(name, "은").endswith("은") else "를")


def _as_a_noun(clause: str) -> str:
    """올렸다 as 올렸기, and 오른다 as 오르기."""
    morphemes = kiwi().tokenize(f"{clause}.")
    endings = [at for at, each in enumerate(morphemes) if each.tag in ("EF", "EC")]
    if not endings or not endings[-1] or morphemes[endings[-1]].end < len(clause):
        return clause
    stem, ending = morphemes[endings[-1] - 1], morphemes[endings[-1]]
    if ending.start >= stem.end:
        return clause[: ending.start] + "기"
    return clause[: stem.start] + stem.form + "기"
