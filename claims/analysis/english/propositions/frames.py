"""Takes the frame off what is reported: "The firm denied selling it" holds "The firm sold it"."""

from dataclasses import replace

from claims.analysis.english.lexicon import words
from claims.analysis.english.mentions import name_of
from claims.analysis.english.operators.marks import Frame, Mark
from claims.analysis.english.propositions.draft import Draft
from claims.analysis.english.propositions.verbs import as_a_subject, is_past, made_finite
from claims.analysis.english.tree import (
    AUXILIARIES,
    SUBJECTS,
    Token,
    finite_verb,
    is_plural,
    subject_of,
    subtree,
)
from claims.analysis.types import Force


def open_frames(draft: Draft, marks: list[Mark]) -> list[tuple[Mark, Draft]]:
    """The statements under the draft's outermost frames, each with its frame."""
    frames = [
        mark
        for mark in marks
        if mark.frame in (Frame.KEPT, Frame.DROPPED)
        and mark not in draft.opened
        and draft.holds(mark.anchor)
    ]
    found: list[tuple[Mark, Draft]] = []
    taken: set[Token] = set()
    for mark in sorted(frames, key=lambda mark: (not mark.aside, -len(mark.scope))):
        for head in mark.heads:
            if head in taken or mark.anchor in taken or not draft.holds(head):
                continue
            if inner := _statement(draft, mark, head):
                siblings = {other for other in frames if other.cue == mark.cue}
                found.append((mark, replace(inner, opened=draft.opened | siblings)))
                taken.update(word for word in inner.words if word in mark.scope)
    return sorted(found, key=lambda pair: pair[1].head)


def _statement(draft: Draft, mark: Mark, head: Token) -> Draft | None:
    if mark.aside:
        return draft.without(mark.aside) if head is draft.head else None
    own = subtree(head)
    if mark.force is Force.OPEN:
        own -= set(mark.cue)
        if head.relation == "conj" or any(word.lower == "or" for word in head.all("cc")):
            return None
    elif mark.anchor in own or _has_a_gap(mark.anchor) or not _is_within(own, mark):
        return None
    for link in head.all("mark"):
        if link.lower in ("that", "whether", "if"):
            own -= {link, *(word for word in head.all("advmod") if word < link)}
    if not finite_verb(head):
        return _restored(draft, mark, head, own)
    first = min(word for word in own if word.is_word or word is head)
    opens_a_clause = first.head is not None and first.head.relation in ("advcl", "csubj")
    asks = first.tag[0] == "W" and not opens_a_clause and not _is_direct(first)
    if asks or not head.first(*SUBJECTS) or (first.relation == "mark" and first.head is head):
        return None
    return draft.part(head, sorted(own))


def _has_a_gap(verb: Token) -> bool:
    """As in "the plan that he said he liked", where part of what was said stands outside it."""
    if not verb.is_verb:
        return False
    subject = verb.first(*SUBJECTS)
    gapped = verb.relation == "relcl" and subject is not None and subject.tag[0] != "W"
    return gapped or verb.has("than", "what")


def _is_within(clause: set[Token], mark: Mark) -> bool:
    return all(word in mark.scope or word in mark.cue or not word.is_word for word in clause)


def _is_direct(first: Token) -> bool:
    opens = first.word_at(-1) == '"' or first.index == 0
    return opens and any(word.lower == "?" for word in first.sentence)


def _restored(draft: Draft, mark: Mark, head: Token, own: set[Token]) -> Draft | None:
    """Gives an infinitive or a gerund its doer and a tense."""
    verb = mark.anchor
    if mark.force is Force.OPEN or not (head.is_verb and verb.lemma in words("asserting")):
        return None
    if head.first("neg") and (head.first(*AUXILIARIES) or head.lemma == "be"):
        return None
    if head.relation not in ("xcomp", "pcomp") or head.first(*SUBJECTS, "conj"):
        return None
    doer = verb.first("dobj") or subject_of(verb)
    if doer is None or not draft.holds(doer) or (spelling := as_a_subject(doer)) is None:
        return None
    if verb.first("dobj") and verb.lemma not in words("accusing"):
        return None
    gerund = min([head, *head.all(*AUXILIARIES)]).tag == "VBG"
    past = is_past(verb) or (gerund and head.lemma not in words("lasting"))
    respelt = made_finite(head, past=past, plural=is_plural(doer) or doer.lower == "you")
    return draft.part(head, [*name_of(doer), *sorted(own)]).with_spellings(respelt | spelling)
