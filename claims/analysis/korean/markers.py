"""Operators marked by an ending, an auxiliary or an adverb."""

from collections.abc import Iterator
from dataclasses import replace

from claims.analysis.korean.attachment import COMPLEMENTS, CONJUNCTS, Function, Tree, reports
from claims.analysis.korean.clauses import core, whole
from claims.analysis.korean.findings import Finding, cue_span, scope_spans, type_of
from claims.analysis.korean.grammar import Link, Marker, Reach
from claims.analysis.korean.patterns import Match
from claims.analysis.korean.predicates import Predicate
from claims.analysis.korean.subjects import Discourse, mention, own_subject
from claims.analysis.types import Force, OperatorType


def read_marker(tree: Tree, rule: Marker, match: Match, discourse: Discourse) -> Iterator[Finding]:
    parse = tree.parse
    first, last = parse.word_of(match.cue[0]), parse.word_of(match.cue[-1])
    clause = tree.clause_of(last)
    if clause is None:
        return
    cue = cue_span(parse, match.cue)
    finding = Finding(rule.id, rule.forces, (cue,), (), clause, start=match.whole[0])
    words: set[int]
    if rule.reach is Reach.PHRASE:
        words = set(tree.subtree(last))
    elif rule.reach is Reach.REST:
        introduction = tree.subtree(last)
        earlier = [each for each in tree.dependents(clause, *CONJUNCTS) if each.last < first]
        words = whole(tree, clause).difference(introduction, *(whole(tree, e) for e in earlier))
        speaker = mention(tree, parse.word_of(match.whole[0]), discourse)
        finding = replace(finding, speaker=speaker, introduction=introduction)
    else:
        words = _governed(tree, clause, type_of(rule.forces[0]))
        if rule.reach is Reach.BEFORE:
            words = {word for word in words if word <= first}
        elif Force.NOT in rule.forces:
            words = {word for word in words if word <= clause.first}
    yield replace(finding, scope=scope_spans(parse, words, cue))
    if Force.IF in rule.forces:
        yield from _consequence(tree, finding, last)


def _governed(tree: Tree, clause: Predicate, kind: OperatorType) -> set[int]:
    """The words of a clause that an operator of this type reaches."""
    parse = tree.parse
    if kind in (OperatorType.CONDITION, OperatorType.CONCESSION):
        return whole(tree, clause)
    if kind is OperatorType.QUANTIFIER:
        return core(tree, clause, keep=())
    words = core(tree, clause)
    if kind is OperatorType.EVIDENTIALITY:
        words = core(tree, clause, keep=set(Link) - set(CONJUNCTS))
    if kind is not OperatorType.NEGATION:
        for each in tree.dependents(clause, Link.ADVERBIAL, Link.CAUSE, Link.COORDINATE):
            if each.link is not Link.COORDINATE or _shares(tree, each, clause, kind):
                words |= whole(tree, each)
    aside = [
        word
        for word in tree.arguments(clause, Function.SOURCE, Function.CONNECTIVE, Function.OBLIQUE)
        if tree.functions[word] is not Function.OBLIQUE or parse.is_a("despite", word)
    ]
    return words.difference(*map(tree.subtree, aside))


def _shares(tree: Tree, conjunct: Predicate, clause: Predicate, kind: OperatorType) -> bool:
    """Whether the earlier half of "A하고 B할 것이다" falls under the ending of the later."""
    if reports(tree.parse, conjunct) or conjunct.last > conjunct.first + 1:
        return False
    if not tree.parse.has_tense(conjunct):
        return not (conjunct.stative and tree.arguments(clause, Function.TOPIC))
    return kind is OperatorType.EVIDENTIALITY and own_subject(tree, clause) is None


def _consequence(tree: Tree, supposition: Finding, word: int) -> Iterator[Finding]:
    parse = tree.parse
    supposed = parse.predicates.get(word)
    last = supposed.last if supposed else word
    if clause := tree.clause_of(tree.heads[last]):
        words = core(tree, clause, keep=(*COMPLEMENTS, Link.RELATIVE, Link.CONTENT))
        words |= {each for each in whole(tree, clause) if each > last}
        words -= set(tree.subtree(last))
        scope = scope_spans(parse, words, supposition.cue[0])
        yield replace(supposition, forces=(Force.THEN,), scope=scope, clause=clause)
