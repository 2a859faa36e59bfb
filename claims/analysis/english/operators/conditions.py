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
    "finite",
    "fronted",
    "holder",
    "infinitive",
    "inverted",
    "no_infinitive",
    "opening",
    "perfect",
    "predicative",
    "purpose",
    "subjectless",
    "transitive",
    "unpaired",
    "voiced",
]


def _is_affirmed(cue: Token) -> bool:
    near = (cue, cue.head) if cue.head and not cue.is_verb else (cue,)
    scant = any(word.lemma in words("scant") or word.has(*words("scant")) for word in near)
    return not scant and not any(map(is_negated, near))


def _has_a_voice(cue: Token) -> bool:
    """ "Two chapters were added, one was cut" has none. "She was told that" implies one."""
    if not is_passive(cue) or cue.first("agent") or cue.lemma in words("addressing"):
        return True
    return any(clause.has("that", "whether", '"') for clause in (cue, *cue.all("ccomp")))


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
    went_on = clause.tag == "VBG" and any(word.tag == "VBD" for word in clause.all("aux"))
    return not went_on and not (clause.lemma == "be" and not clause.first("acomp", "attr"))


def _opens_a_complement(cue: Token) -> bool:
    """As in "asked if", where "if" means "whether"."""
    clause = cue.head
    verb = clause.head if clause else None
    if clause is None or verb is None or cue < verb or cue.word_at(-1) in (",", "that"):
        return False
    asks = any(word.lemma in words("asking") for word in (verb, *verb.all("acomp")))
    return asks and all(other is clause for other in verb.all("ccomp", "xcomp"))


def _is_inverted(cue: Token) -> bool:
    """As in "Had the dam held, ...", where the verb opens a clause that is no question."""
    clause = cue.head if cue.relation in ("aux", "auxpass") else cue
    if clause is None or clause.relation != "advcl":
        return False
    opening = min(word for word in subtree(clause) if word.is_word or word is cue)
    return cue is opening and any(word.relation in SUBJECTS for word in subtree(clause))


def _opens_a_purpose(cue: Token) -> bool:
    """An infinitive after someone's act. After "rose" or "was used" it tells of a result."""
    act = cue.head
    if cue.relation != "aux" or not act or act.relation != "advcl" or not (verb := act.head):
        return False
    return verb < act and not is_passive(verb) and verb.lemma not in words("outcome")


def _counts_those_who_hold_a_view(cue: Token) -> bool:
    """As in "few experts believe that"."""
    subject = cue if cue.relation == "nsubj" else cue.head
    verb = subject.head if subject and subject.relation == "nsubj" else None
    return bool(verb and verb.lemma != "be" and any(verb < word for word in verb.all("ccomp")))


CONDITIONS: dict[Condition, Callable[[Token], bool]] = {
    "affirmed": _is_affirmed,
    "agentless": lambda cue: is_passive(cue) and not cue.first("agent"),
    "complement": _opens_a_complement,
    "finite": lambda cue: any(map(finite_verb, cue.all("ccomp", "csubjpass"))),
    "holder": _counts_those_who_hold_a_view,
    "fronted": _opens_a_fronted_clause,
    "infinitive": _has_infinitive,
    "inverted": _is_inverted,
    "no_infinitive": _lacks_infinitive,
    "opening": lambda cue: cue.index == 0 or cue.word_at(-1) == ",",
    "perfect": lambda cue: bool(cue.head and cue.head.tag == "VBN" and cue.head.has("have")),
    "predicative": lambda cue: cue.first("acomp", "oprd") is not None,
    "purpose": _opens_a_purpose,
    "transitive": lambda cue: len(cue.all("dobj", "dative")) == 1 and not is_passive(cue),
    "unpaired": lambda cue: not any(word.lower == "and" for word in cue.sentence[cue.index :][:8]),
    "voiced": _has_a_voice,
    "subjectless": lambda cue: (
        not cue.first(*SUBJECTS, "dobj") and bool(cue.first("ccomp", "pcomp"))
    ),
}
