"""Which operators bear on a draft, and what that makes of its role."""

from claims.analysis.english.operators.marks import Frame, Mark
from claims.analysis.english.propositions.draft import Draft
from claims.analysis.english.tree import Token, ancestors, clause_of
from claims.analysis.types import SUPPOSING, Force, OperatorType, Role

_REACHING = (Force.FALSE, Force.UNPROVEN, Force.DENIES, Force.IF, Force.ALTHOUGH, Force.OPEN)
_COMPLEMENTS = ("ccomp", "xcomp", "conj", "acomp", "csubj", "csubjpass")


def bearings(draft: Draft, marks: list[Mark]) -> list[tuple[Mark, bool]]:
    """The operators on the draft, outermost first, each with whether its cue is in the wording."""
    own = set(draft.words)
    said = {inner.head for inner in draft.reports}
    factive = {mark.anchor for mark in marks if mark.factive}
    found = []
    for mark in marks:
        worded = mark.anchor in own
        if worded and not said.isdisjoint(mark.heads) and draft.head not in mark.heads:
            continue  # It is this saying's own frame, or lies inside what is said.
        if _is_on(mark, draft, factive) or (worded and _is_on_a_complement(mark, draft)):
            found.append((mark, worded))
    return sorted(found, key=lambda pair: _depth(*pair))


def role_of(draft: Draft, found: list[tuple[Mark, bool]]) -> Role:
    supposed = any(mark.force in SUPPOSING and not worded for mark, worded in found)
    return Role.HYPOTHETICAL if supposed else draft.role


def _is_on(mark: Mark, draft: Draft, factive: set[Token]) -> bool:
    head = draft.head
    if head in mark.heads:
        return True
    if head not in mark.scope:
        return False
    if mark.is_report or mark.force in _REACHING:
        return True
    if mark.type is OperatorType.QUANTIFIER or mark.affix:
        return head.relation == "conj" and draft.holds(mark.anchor)
    # A negation or hedge reaches down through complements only, and not past "know that".
    for word in (head, *ancestors(head)):
        if word in factive:
            return False
        if word in mark.heads:
            return True
        if word.relation not in _COMPLEMENTS:
            return False
    return False


def _is_on_a_complement(mark: Mark, draft: Draft) -> bool:
    """As with "failed to publish", "is likely to pass" and the "if" of a whole conditional."""
    if draft.reports or mark.affix:
        return False
    if mark.frame is Frame.UNREALISED:
        # That the city plans to build is a flat claim. That it failed to is a negative one.
        return mark.force is Force.NOT and mark.anchor is draft.head
    if mark.force is Force.IF:
        return any(head.head is draft.head for head in (*mark.heads, mark.anchor))
    for head in mark.heads:
        while head.relation in ("xcomp", "acomp") and head.head:
            head = head.head
        if head is draft.head:
            return True
    return False


def _depth(mark: Mark, worded: bool) -> tuple[bool, int, bool, int]:
    """Frames come first, the highest cue first. One cue's operators keep the rule's order."""
    clause = clause_of(mark.anchor)
    points_back = any(head.sentence is not clause.sentence for head in mark.heads[:1])
    judges = mark.force is Force.FALSE and (points_back or clause not in ancestors(mark.heads[0]))
    height = -1 if judges or mark.aside else sum(1 for _ in ancestors(clause))
    is_own_clause = clause in mark.heads or mark.anchor.relation in ("advmod", "amod")
    return worded, height, not is_own_clause, mark.anchor.index
