"""Acts that a sentence names and does not assert: what is wanted, tried, planned or prevented."""

from collections.abc import Iterator
from dataclasses import replace

from claims.analysis.english.lexicon import words
from claims.analysis.english.mentions import LONGEST_NAME, name_of
from claims.analysis.english.operators.marks import Frame, Mark
from claims.analysis.english.propositions.draft import Draft
from claims.analysis.english.propositions.verbs import (
    as_a_subject,
    is_past,
    made_definite,
    made_finite,
)
from claims.analysis.english.tree import (
    AUXILIARIES,
    NOUNS,
    SUBJECTS,
    Token,
    ancestors,
    clause_of,
    conjuncts,
    finite_verb,
    is_passive,
    is_plural,
    subject_of,
    subtree,
)
from claims.analysis.types import Force, Role

# Words that made sense only under the negation or the wish.
_AFFIRMED = {"any": "some", "anyone": "someone", "anything": "something", "ever": ""}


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
    if any(word.tag[0] == "W" for word in head.children) or _is_incomplete(head):
        return None
    if finite_verb(head):
        return draft.part(head, sorted(own)) if head.first(*SUBJECTS) else None
    doer = _doer(mark.anchor, head)
    if doer is None or (respelt := as_a_subject(doer)) is None:
        return None
    respelt |= made_definite(doer)
    respelt |= {word: _AFFIRMED[word.lower] for word in own if word.lower in _AFFIRMED}
    name = sorted(subtree(doer)) if doer in own else name_of(doer)
    name = [word for word in name if word not in doer.all("case")]
    rest = sorted(own - set(name))
    if mark.anchor in name or not rest or len(name) > LONGEST_NAME or not draft.holds(doer):
        return None
    if mark.force is Force.NOT:
        past = is_past(clause_of(mark.anchor))
        for verb in (word for word in conjuncts(head) if word.tag == head.tag):
            respelt |= made_finite(verb, past=past, plural=is_plural(doer))
    else:
        rest = [word for word in rest if word not in head.all("aux") or word.lower != "to"]
        verb = min([head, *(word for word in head.all(*AUXILIARIES) if word in rest)])
        respelt |= {verb: verb.lemma} if verb.tag == "VBG" else {}
        draft = draft.with_word_before(rest[0], "will")
    return draft.part(head, [*name, *rest]).with_spellings(respelt)


def _is_incomplete(act: Token) -> bool:
    """In "a race that she hopes to win", the act's object stands outside it."""
    clause = next((above for above in ancestors(act) if finite_verb(above)), act)
    subject = clause.first(*SUBJECTS)
    gapped = clause.relation == "relcl" and subject is not None and subject.tag[0] != "W"
    return gapped and not act.first("dobj", "ccomp", "attr", "acomp")


def _doer(cue: Token, head: Token) -> Token | None:
    """Who would do it: the act's own subject, whoever is urged or stopped, or the cue's subject."""
    if own := head.first("nsubj", "nsubjpass"):
        return own
    verb = clause_of(head.head or cue)
    between = verb.sentence[verb.index + 1 : head.index]
    if head.relation == "advcl" and any(word.pos == "VERB" for word in between):
        return None  # The purpose may be that of either verb.
    if verb.first("dobj") and not cue.is_verb and head.first("acomp"):
        return None  # "Edited the photo to look older" may be said of either.
    if cue.is_verb and (target := cue.first("dobj")) and cue.lemma not in ("promise", "offer"):
        return target
    if verb.lemma in words("enlisting") and (enlisted := verb.first("dobj")):
        return enlisted
    if verb.tag == "VBG" and not finite_verb(verb) and verb.head and verb.head.lemma == "be":
        return None
    if cue.pos in NOUNS and not (cue.relation == "dobj" and verb.lemma in words("undertaking")):
        return cue.first("poss")
    if is_passive(verb) and not cue.is_verb:
        return None
    subject = subject_of(verb)
    if subject and subject.tag in ("WP", "WDT") and subject.head:
        return subject.head.head
    return subject
