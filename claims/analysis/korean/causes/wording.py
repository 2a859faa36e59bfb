"""Writes "A 때문에 B" as a sentence."""

from claims.analysis.korean.parser import kiwi
from claims.analysis.korean.propositions.conjugation import with_particle
from claims.analysis.types import LinkKind, Mention, Tense


def link_wording(cause: Mention, effect: Mention, kind: LinkKind, tense: Tense) -> str:
    outcome = effect.wording
    if tense is not Tense.PAST and not (cause.is_clause or effect.is_clause):
        return f"{with_particle(cause.wording, '이')} {_as_an_object(outcome)} 유발한다."
    if not effect.is_clause:
        verb = "발생했다" if tense is Tense.PAST else "발생한다"
        outcome = f"{with_particle(outcome, '이')} {verb}"
    return f"{_as_a_reason(cause, kind)} {outcome}."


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
