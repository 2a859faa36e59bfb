"""The tests that a rule can ask for under `when`. Each looks at the cue's head word."""

from collections.abc import Callable
from typing import Literal

from claims.analysis.english.lexicon import words
from claims.analysis.english.tree import (
    SUBJECTS,
    Token,
    finite_verb,
    is_negated,
    is_passive,
    subtree,
)

Condition = Literal[
    "affirmed",
    "agentless",
    "complement",
    "fronted",
    "infinitive",
    "inverted",
    "no_infinitive",
    "predicative",
    "subjectless",
]


def _is_affirmed(cue: Token) -> bool:
    near = (cue, cue.head) if cue.head and not cue.is_verb else (cue,)
    return not any(map(is_negated, near)) and not cue.has(*words("scant"))


def _has_infinitive(cue: Token) -> bool:
    return any(word.has("to") and cue < word for word in cue.all("xcomp", "acl"))


def _lacks_infinitive(cue: Token) -> bool:
    """Or it has a full clause too, to which the infinitive is only a purpose."""
    return not cue.first("xcomp") or any(map(finite_verb, cue.all("ccomp")))


def _opens_a_fronted_clause(cue: Token) -> bool:
    """A finite one that is no account of what was going on: not "while they were sleeping"."""
    clause = cue.head
    if not (clause and clause.head and clause < clause.head and finite_verb(clause)):
        return False
    return clause.tag != "VBG" and not (clause.lemma == "be" and not clause.first("acomp", "attr"))


def _opens_a_complement(cue: Token) -> bool:
    return any(cue.word_at(-1) and word.lemma in words("asking") for word in _just_before(cue))


def _just_before(cue: Token) -> list[Token]:
    before = cue.sentence[max(0, cue.index - 3) : cue.index]
    return [] if any(word.lower in ("that", ",", '"') for word in before) else before


def _is_inverted(cue: Token) -> bool:
    clause = cue.head
    if not (clause and clause.relation == "advcl" and cue.relation in ("aux", "auxpass")):
        return False
    return cue is min(word for word in subtree(clause) if word.is_word) and bool(
        clause.first(*SUBJECTS)
    )


CONDITIONS: dict[Condition, Callable[[Token], bool]] = {
    "affirmed": _is_affirmed,
    "agentless": lambda cue: is_passive(cue) and not cue.first("agent"),
    "complement": _opens_a_complement,
    "fronted": _opens_a_fronted_clause,
    "infinitive": _has_infinitive,
    "inverted": _is_inverted,
    "no_infinitive": _lacks_infinitive,
    "predicative": lambda cue: cue.first("acomp", "oprd") is not None,
    "subjectless": lambda cue: not cue.first(*SUBJECTS, "dobj") and bool(cue.first("ccomp")),
}
