"""Acts that a sentence names and does not assert: what is wanted, tried, planned or prevented."""

from collections.abc import Iterator
from dataclasses import replace

from claims.analysis.english.mentions import name_of
from claims.analysis.english.operators.marks import Frame, Mark
from claims.analysis.english.propositions.draft import Draft
from claims.analysis.english.propositions.verbs import as_a_subject, is_past, made_finite
from claims.analysis.english.tree import (
    AUXILIARIES,
    NOUNS,
    SUBJECTS,
    Token,
    clause_of,
    finite_verb,
    is_passive,
    is_plural,
    subject_of,
    subtree,
)
from claims.analysis.types import Force, Role


def unrealised_acts(draft: Draft, marks: list[Mark], reported: set[Token]) -> Iterator[Draft]:
    """ "The city plans to build a tunnel" holds the hypothetical "The city will build a tunnel"."""
    acts = {
        head: mark
        for mark in marks
        if mark.frame is Frame.UNREALISED and draft.holds(mark.anchor)
        for head in mark.heads
        if head is not draft.head and head.is_verb and draft.holds(head) and head not in reported
    }
    for head, mark in sorted(acts.items(), key=lambda pair: pair[0]):
        if act := _act(draft, mark, head):
            yield replace(act, role=Role.HYPOTHETICAL)


def _act(draft: Draft, mark: Mark, head: Token) -> Draft | None:
    own = subtree(head) - set(head.all("mark")) - (set(mark.cue) - set(head.all("aux")))
    if any(word.tag[0] == "W" for word in head.children):
        return None
    if finite_verb(head):
        return draft.part(head, sorted(own)) if head.first(*SUBJECTS) else None
    doer = _doer(mark.anchor, head)
    if doer is None or (respelt := as_a_subject(doer)) is None:
        return None
    name = sorted(subtree(doer)) if doer in own else name_of(doer)
    rest = sorted(own - set(name))
    if mark.force is Force.NOT:
        respelt |= made_finite(head, past=is_past(clause_of(mark.anchor)), plural=is_plural(doer))
    else:
        rest = [word for word in rest if not (word.lower == "to" and word.head is head and word < head)]
        verb = min([head, *(word for word in head.all(*AUXILIARIES) if word in rest)])
        first = min([verb, *head.all("neg")])
        respelt |= {verb: verb.lemma} if verb.tag == "VBG" else {}
        respelt |= {first: f"will {respelt.get(first, first.lower)}"}
    return draft.part(head, [*name, *rest]).with_spellings(respelt)


def _doer(cue: Token, head: Token) -> Token | None:
    """Who would do it: the act's own subject, whoever is urged or stopped, or the cue's subject."""
    if own := head.first("nsubj", "nsubjpass"):
        return own
    verb = clause_of(head.head or cue)
    if cue.is_verb and (target := cue.first("dobj")) and cue.lemma not in ("promise", "offer"):
        return target
    if cue.pos in NOUNS and (owner := cue.first("poss")):
        return owner if owner.pos == "PRON" else None
    if (cue.pos in NOUNS and cue.relation in SUBJECTS) or (is_passive(verb) and not cue.is_verb):
        return None
    subject = subject_of(verb)
    if subject and subject.tag in ("WP", "WDT") and subject.head:
        return subject.head.head
    return subject
