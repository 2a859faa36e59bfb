"""What a statement supposes or takes for granted. The statement keeps these words as well."""

from collections.abc import Iterator
from dataclasses import replace

from claims.analysis.korean.clauses import whole
from claims.analysis.korean.functions import SUBJECTS, Function
from claims.analysis.korean.grammar import Link
from claims.analysis.korean.predicates import Predicate
from claims.analysis.korean.propositions.parts import Part, Reading
from claims.analysis.korean.subjects import is_named, mention, own_subject, shared_subject
from claims.analysis.korean.tree import Tree
from claims.analysis.types import Role


def asides(reading: Reading, part: Part) -> Iterator[Part]:
    tree = reading.tree
    for clause in reversed(list(tree.under(part.clause))):
        if clause.first not in part.words:
            continue
        aside = replace(reading.part(clause), role=Role.CONTEXT, speaker=part.speaker)
        if clause.link is Link.CONDITION:
            yield from _halves_of_conditional(reading, part, aside)
        elif clause.link is Link.CAUSE and _is_full_cause(tree, clause, part.clause):
            yield aside
        elif clause.link is Link.RELATIVE and (head := _described(tree, clause, part)) is not None:
            yield replace(aside, subject=mention(tree, head, reading.discourse).name)


def _halves_of_conditional(reading: Reading, part: Part, condition: Part) -> Iterator[Part]:
    """Neither is asserted, and a passage may be asked about either."""
    tree = reading.tree
    if len(tree.dependents(part.clause, Link.CONDITION)) > 1:
        return
    for half in (condition, replace(part, words=part.words - condition.words)):
        subject = shared_subject(tree, half.clause)
        if subject is not None and len(half.words) > 1:
            name = "" if subject in half.words else reading.name(part, subject)
            yield replace(half, role=Role.HYPOTHETICAL, subject=name)


def _is_full_cause(tree: Tree, cause: Predicate, effect: Predicate) -> bool:
    """It has its own tense and subject, and owes nothing to a topic before it."""
    opens = tree.subtree(cause.last).start == tree.subtree(effect.last).start
    return opens and tree.parse.has_tense(cause) and own_subject(tree, cause) is not None


def _described(tree: Tree, clause: Predicate, part: Part) -> int | None:
    """The named subject that a relative clause tells a fact about, as in 어제 사퇴한 김민수 장관."""
    parse, head, words = tree.parse, tree.heads[clause.last], whole(tree, clause)
    if head is None or not is_named(tree, head) or tree.functions[head] not in SUBJECTS:
        return None
    if any(tree.functions[word] in (*SUBJECTS, Function.ADVERBIAL) for word in words):
        return None
    # Only at the start of the statement is it sure where the relative clause begins.
    if any(tree.functions[w] is not Function.CONNECTIVE for w in part.words if w < min(words)):
        return None
    if parse.morphemes[clause.ending].form in ("ㄹ", "을") or clause.verb.tagged("VA"):
        return None
    return head if len(words) > 1 or clause.verb.tagged("VCP") else None
