"""What a statement supposes or takes for granted. The statement keeps these words as well."""

from collections.abc import Iterator
from dataclasses import replace

from claims.analysis.korean.clauses import whole
from claims.analysis.korean.functions import SUBJECTS, Function
from claims.analysis.korean.grammar import Link, is_a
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
        elif _is_full_cause(tree, clause, part.clause) or _is_known(reading, clause, part.clause):
            yield aside
        elif clause.link is Link.RELATIVE and (head := _described(tree, clause, part)) is not None:
            yield replace(aside, subject=mention(tree, head, reading.discourse).name)


def _halves_of_conditional(reading: Reading, part: Part, condition: Part) -> Iterator[Part]:
    """Neither is asserted, and a passage may be asked about either."""
    tree = reading.tree
    if len(tree.dependents(part.clause, Link.CONDITION)) > 1 or part.is_past(tree.parse):
        return
    # Any other word before the condition may belong to it, and would be left hanging.
    fronted = tree.arguments(part.clause, *SUBJECTS, Function.CONNECTIVE)
    before = {word for word in part.words if word < min(condition.words)}
    if before.difference(*map(tree.subtree, fronted)):
        return
    for half in (condition, replace(part, words=part.words - condition.words)):
        subject = shared_subject(tree, half.clause)
        if subject is not None and len(half.words) > 1:
            name = "" if subject in half.words else reading.name(part, subject)
            yield replace(half, role=Role.HYPOTHETICAL, subject=name)


def _is_full_cause(tree: Tree, cause: Predicate, effect: Predicate) -> bool:
    """It has its own tense and subject, and owes nothing to a topic before it."""
    opens = tree.subtree(cause.last).start == tree.subtree(effect.last).start
    complete = tree.parse.has_tense(cause) and own_subject(tree, cause) is not None
    return cause.link is Link.CAUSE and opens and complete


def _is_known(reading: Reading, clause: Predicate, holder: Predicate) -> bool:
    """Whether or not somebody knew, hid or regretted a thing, the writer takes it for true."""
    tree = reading.tree
    if clause.rule != "that-fact" or not tree.parse.words[clause.last].has("JKO"):
        return False
    framed = any(clause in each.contents for each in reading.findings)
    complete = own_subject(tree, clause) is not None
    return is_a("factive", holder.verb.form) and complete and not framed


def _described(tree: Tree, clause: Predicate, part: Part) -> int | None:
    """The named subject that a relative clause tells a fact about: 어제 사퇴한 김민수 장관."""
    parse, head, words = tree.parse, tree.heads[clause.last], whole(tree, clause)
    if head is None or tree.functions[head] not in SUBJECTS:
        return None
    if not (is_named(tree, head) or parse.is_a("demonstrative", clause.last + 1)):
        return None
    if any(tree.functions[word] in (*SUBJECTS, Function.ADVERBIAL) for word in words):
        return None
    # Only at the start of the statement is it sure where the relative clause begins.
    if any(tree.functions[w] is not Function.CONNECTIVE for w in part.words if w < min(words)):
        return None
    if parse.morphemes[clause.ending].form in ("ㄹ", "을") or clause.verb.tagged("VA"):
        return None
    # Kiwi finds a copula in nouns such as 범인, after a single syllable.
    apposed = clause.verb.tagged("VCP") and len(parse.lemma(clause.first)) > 1
    return head if len(words) > 1 or apposed else None
