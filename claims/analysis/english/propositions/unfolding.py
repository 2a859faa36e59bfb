"""Unfolds a sentence into drafts. Where a cut is doubtful, the larger unit stays whole."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import dropwhile

from claims.analysis.english.clauses import contrasts
from claims.analysis.english.lexicon import words
from claims.analysis.english.operators.marks import Frame, Mark
from claims.analysis.english.propositions.asides import (
    lift_asides,
    narrowing_clause,
    participle_clause,
)
from claims.analysis.english.propositions.coordination import split_clauses, split_phrases
from claims.analysis.english.propositions.draft import Draft
from claims.analysis.english.propositions.frames import open_frames
from claims.analysis.english.propositions.unrealised import unrealised_acts
from claims.analysis.english.tree import (
    SUBJECTS,
    Token,
    Tree,
    ancestors,
    finite_verb,
    is_negated,
    root,
    subject_of,
    subtree,
)
from claims.analysis.types import Force, OperatorType, Role

_QUALIFYING = (OperatorType.NEGATION, OperatorType.MODALITY)


def unfold_sentence(tree: Tree, marks: list[Mark], unclear: frozenset[Token]) -> list[Draft]:
    """Every draft of the sentence. What was said comes before the saying of it."""
    said = dropwhile(lambda word: word.relation == "meta", tree)
    whole = Draft(root(tree), list(said), unclear=unclear)
    is_question = any(word.lower == "?" and word.head is whole.head for word in tree[-2:])
    return [whole] if is_question and not _has_quote(tree) else list(_all(_unfold(whole, marks)))


def _has_quote(tree: Tree) -> bool:
    return any(word.lower == '"' for word in tree[1:-1])


def _all(drafts: list[Draft]) -> Iterator[Draft]:
    for draft in drafts:
        yield from _all(draft.reports)
        yield draft


def _unfold(draft: Draft, marks: list[Mark]) -> list[Draft]:
    """The outermost drafts, which between them say all that this one says."""
    if not any(word.is_word for word in draft.words):
        return []
    if parts := split_clauses(draft, marks) or _split_concession(draft, marks):
        # Parts that share a subject would each yield what is said of it in passing.
        inners = (inner for part in parts for inner in _unfold(part, marks))
        return list({(inner.head, *inner.words): inner for inner in inners}.values())
    framed = open_frames(draft, marks)
    if len(framed) == 1 and _is_dispensable(framed[0][0], draft):
        return _unfold(framed[0][1], marks)
    reported = {word for mark, part in framed for word in part.words if word in mark.scope}
    main, asides = lift_asides(draft, reported)
    framed = [(mark, part) for mark, part in framed if main.holds(mark.anchor)]
    said = [inner for _, part in framed for inner in _unfold(part, marks)]
    context = [inner for aside in asides for inner in _unfold(aside, marks)]
    presupposed = [*_presupposed(main, marks, reported), *_participles(main, marks, reported)]
    elsewhere = reported | {word for part in presupposed for word in subtree(part.head)}
    within = [*presupposed, *unrealised_acts(main, marks, elsewhere), *context]
    if said:
        return [_saying(main, framed[0][0], said), *within]
    return [*(split_phrases(main, marks) or [main]), *_halves(main, marks), *within]


def _is_dispensable(frame: Mark, draft: Draft) -> bool:
    whole = bool(frame.aside) or frame.anchor is draft.head
    more = any(draft.holds(word) for word in draft.head.all("conj", "advcl")) and not frame.aside
    return frame.frame is Frame.DROPPED and whole and not more and not is_negated(frame.anchor)


def _saying(draft: Draft, frame: Mark, said: list[Draft]) -> Draft:
    return replace(draft, head=frame.anchor if frame.aside else draft.head, reports=said)


def _split_concession(draft: Draft, marks: list[Mark]) -> list[Draft]:
    """ "Although A, B" and "A, whereas B" assert both."""
    if any(mark.aside and mark not in draft.opened and draft.head in mark.heads for mark in marks):
        return []
    supposed = {head for mark in marks if mark.force is Force.IF for head in mark.heads}
    conceded = {
        head: mark.cue for mark in marks if mark.force is Force.ALTHOUGH for head in mark.heads
    }
    for head in draft.head.all("advcl"):
        if head in supposed or not _can_stand(head, draft) or not subject_of(draft.head):
            continue
        contrast = [word for word in head.all("mark") if contrasts(word)]
        if link := conceded.get(head, contrast):
            part = draft.part(head, sorted(subtree(head) - set(link)))
            part = part if contrast else replace(part, role=Role.CONTEXT)
            return sorted([part, draft.without(subtree(head))], key=lambda one: one.head)
    return []


def _halves(draft: Draft, marks: list[Mark]) -> list[Draft]:
    """The supposition and the consequence of a conditional, neither of which it asserts."""
    for mark in marks:
        head = mark.heads[0] if mark.force is Force.IF else None
        if head is None or head is draft.head:
            continue
        if draft.head in (head.head, mark.anchor.head) and _can_stand(head, draft):
            if mark.anchor.lemma in ("should", "have", "be"):
                continue  # "Should it fail" has no subject and verb in the order of a statement.
            supposed = draft.part(head, sorted(subtree(head) - set(mark.cue)))
            then = {word for word in draft.head.all("advmod") if word.lower == "then"}
            halves = (supposed, draft.without(subtree(head) | set(mark.cue) | then))
            return [replace(half, role=Role.HYPOTHETICAL) for half in halves if half.words]
    return []


def _presupposed(draft: Draft, marks: list[Mark], reported: set[Token]) -> Iterator[Draft]:
    """Clauses that stay in the draft and are taken as true: a cause, a hedged or denied detail."""
    if any(mark.force is Force.IF and draft.holds(mark.anchor) for mark in marks):
        return
    qualified = {head for mark in marks if mark.type in _QUALIFYING for head in mark.heads}
    passed: set[Token] = set()
    for head in sorted(draft.words, key=lambda word: -len(subtree(word))):
        if head in reported or head in passed or head is draft.head or not _can_stand(head, draft):
            continue
        links = [word for word in head.all("mark", "advmod") if word.lower in words("factual link")]
        clause = None
        if head.relation == "advcl" and links and links[0] is min(subtree(head)):
            if head in qualified or (links[0].lower == "because" and not is_negated(draft.head)):
                clause = draft.part(head, sorted(subtree(head) - {links[0]}))
        elif head.relation == "relcl" and head in qualified and draft.head in ancestors(head):
            clause = narrowing_clause(draft, head)
        unfolded = not reported.isdisjoint(subtree(head))
        if clause and not unfolded and head.first(*SUBJECTS) not in draft.unclear:
            passed |= subtree(head)
            yield from _unfold(replace(clause, role=Role.CONTEXT), marks)


def _participles(draft: Draft, marks: list[Mark], reported: set[Token]) -> Iterator[Draft]:
    if any(draft.head in mark.heads and draft.holds(mark.anchor) for mark in marks):
        return
    for head in draft.head.all("advcl"):
        if (
            draft.holds(head)
            and head not in reported
            and (clause := participle_clause(draft, head))
        ):
            yield replace(clause, role=Role.CONTEXT)


def _can_stand(head: Token, draft: Draft) -> bool:
    """It has a subject and a tense, and does not break off as "if he did" does."""
    if not (draft.holds(head) and head.first(*SUBJECTS) and finite_verb(head)):
        return False
    return (head.lemma not in ("be", "do", "have") and head.tag != "MD") or any(
        head < word and word.is_word and word.relation != "neg" for word in head.children
    )
