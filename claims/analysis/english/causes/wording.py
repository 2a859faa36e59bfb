"""Writes "A caused B" as a sentence."""

from claims.analysis.types import LinkKind, Mention, Part, Tense


def link_wording(cause: Mention, effect: Mention, kind: LinkKind, tense: Tense) -> str:
    sentence = _joined(cause, effect, kind, tense)
    first = sentence.split()[0]
    # "iPhone" and "mRNA" keep their spelling.
    return (sentence[0].upper() + sentence[1:] if first.islower() else sentence) + "."


def _joined(cause: Mention, effect: Mention, kind: LinkKind, tense: Tense) -> str:
    reason, outcome = cause.wording, effect.wording
    if kind is LinkKind.PURPOSE and cause.is_aim:
        return f"{outcome} {reason}"
    if (Part.AGENT, cause.head) in effect.parts and effect.is_clause and not cause.is_clause:
        return outcome  # "The quake destroyed the bridge" already says what caused it.
    enables = kind is LinkKind.ENABLEMENT
    if effect.is_clause:
        link = "because" if cause.is_clause else "thanks to" if enables else "because of"
        return f"{outcome} {link} {reason}"
    stem = "enable" if enables else "cause"
    verb = {
        Tense.PAST: f"{stem}d",
        Tense.PRESENT: stem if cause.plural else f"{stem}s",
        Tense.FUTURE: f"will {stem}",
    }[tense]
    return f"{reason}{', which' if cause.is_clause else ''} {verb} {outcome}"
