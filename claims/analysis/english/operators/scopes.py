"""The scopes of cues that work on their own clause: negations, hedges, connectives, quantifiers."""

from itertools import takewhile

from claims.analysis.english.lexicon import words
from claims.analysis.english.operators.marks import Reach
from claims.analysis.english.tree import (
    AUXILIARIES,
    SUBJECTS,
    Token,
    ancestors,
    clause_of,
    finite_verb,
    is_aside,
    is_clause,
    is_set_off,
    subject_of,
    subtree,
    top,
    without_asides,
)

_TAKEN = ("pobj", "pcomp", "ccomp", "advcl")
_OUTSIDE = ("cc", "mark", "intj", "parataxis", "preconj", "meta")


def clause(anchor: Token) -> Reach:
    """The clause that holds the cue, without what is only joined to it."""
    head = clause_of(anchor)
    return Reach([head], clause_words(head))


def negated(anchor: Token) -> Reach:
    """The clause, unless the negation stays in a phrase: "with no help", "Leeds, not York"."""
    head = clause_of(anchor)
    if anchor.lower == "nor" and (
        following := next((w for w in head.all("conj") if anchor < w), None)
    ):
        return clause(following) if is_clause(following) else Reach([following], subtree(following))
    if anchor.lower == "not" and head.pos == "VERB" and head < anchor and (reach := _after(anchor)):
        return reach
    for word in (anchor, *ancestors(anchor)):
        if word is head:
            break
        if word.lemma == "with":
            return Reach([word], without_asides(*word.children))
        if word.relation in ("conj", "appos"):
            return Reach([word], without_asides(word))
        if word is not anchor and word.relation == "amod" and word.lower not in ("many", "much"):
            return phrase(anchor)
    return clause(anchor)


def _after(negation: Token) -> Reach | None:
    """As in "closed not because of taxes but because of debts"."""
    first = negation.neighbour(1)
    if first is None or first.relation != "prep":
        return None
    own = takewhile(lambda word: word.lower != "but", sorted(subtree(first) - {negation}))
    return Reach([first], set(own))


def counted(anchor: Token) -> Reach:
    """The clause, unless the quantifier is deep in a phrase: "in a town with few schools"."""
    head = clause_of(anchor)
    path = [anchor, *takewhile(lambda above: above is not head, ancestors(anchor))]
    deep = sum(step.relation == "prep" for step in path) > 1 or anchor.relation == "poss"
    if deep and path[-1].relation not in SUBJECTS:
        return phrase(anchor) if anchor.relation != "pobj" else Reach([anchor], subtree(anchor))
    return negated(anchor)


def next_word(anchor: Token) -> Reach:
    """Only the word that the cue modifies: "no doubt"."""
    head = anchor.head or anchor
    return Reach([], {head})


def phrase(anchor: Token) -> Reach:
    """The phrase that the cue modifies."""
    head = anchor.head or anchor
    if head.relation == "amod" and head.head:
        head = head.head
    if is_clause(head):
        return clause(head)
    return Reach([head], without_asides(head) - subtree(*head.all("cc", "conj")))


def marked(anchor: Token) -> Reach | None:
    """The clause or phrase that the cue introduces: "if it rains", "despite the rain"."""
    taken = [word for word in subtree(anchor) if word.relation in _TAKEN and anchor < word]
    if taken:
        return Reach([top(taken)], subtree(anchor))
    above = anchor.head
    if above is None or above < anchor:
        return None
    words_after = {word for word in subtree(above) if anchor < word}
    if above.head is None:
        words_after &= clause_words(above)
    return Reach([above], words_after)


def consequence(condition: set[Token]) -> Reach | None:
    """The clause that a condition's own clause or phrase hangs from."""
    held = top(condition)
    if held.head is None:
        return None
    head = clause_of(held.head)
    return Reach([head], clause_words(head) - subtree(held))


def clause_words(head: Token) -> set[Token]:
    own = [child for child in head.children if _is_inside(child, head)]
    found = {head} | without_asides(*own)
    subject = subject_of(head)
    if subject and subject.head is not head and subject.relation != "expl":
        found |= without_asides(subject) - subtree(head)
    if subject:
        found -= subtree(*(word for word in subject.all("relcl") if word is not head))
    return found


def shares_auxiliary(conjunct: Token) -> bool:
    """As in "did not eat or drink", where one auxiliary serves both verbs."""
    return not (conjunct.first(*SUBJECTS, *AUXILIARIES) or finite_verb(conjunct))


def _is_inside(child: Token, head: Token) -> bool:
    if child.relation == "conj":
        return not child.is_verb or (shares_auxiliary(child) and not head.has("but"))
    if child.relation == "cc":
        return any(_is_inside(conjunct, head) for conjunct in head.all("conj"))
    if child.relation in _OUTSIDE or is_aside(child):
        return False
    if child.relation == "advcl":
        stands_apart = child < head or is_set_off(child)
        return not stands_apart and not child.has(*words("subordinator"))
    if child.relation == "ccomp":
        return head < child
    if child.relation == "prep":
        return child.lower not in words("framing preposition")
    if child.relation == "npadvmod":
        return not is_set_off(child)
    return child.lower not in words("connective")
