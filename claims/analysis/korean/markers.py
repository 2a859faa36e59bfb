"""Operators marked by an ending, an auxiliary or an adverb."""

from collections.abc import Iterator
from dataclasses import replace

from claims.analysis.korean.clauses import core, whole
from claims.analysis.korean.findings import Finding, cue_span, scope_spans
from claims.analysis.korean.functions import Function
from claims.analysis.korean.grammar import (
    ADNOMINALS,
    COMPLEMENTS,
    CONJUNCTS,
    Link,
    Marker,
    Reach,
    is_a,
)
from claims.analysis.korean.patterns import Match
from claims.analysis.korean.predicates import Predicate
from claims.analysis.korean.subjects import Discourse, Mention, mention, own_subject
from claims.analysis.korean.tree import Tree
from claims.analysis.types import TYPE_OF, Force, OperatorType

_WITHIN = (*COMPLEMENTS, *ADNOMINALS)


def read_marker(tree: Tree, rule: Marker, match: Match, discourse: Discourse) -> Iterator[Finding]:
    parse = tree.parse
    first, last = parse.word_of(match.cue[0]), parse.word_of(match.cue[-1])
    kind = TYPE_OF[rule.forces[0]]
    # 많은 is a clause of its own, and quantifies the one above.
    above = tree.heads[last] if kind is OperatorType.QUANTIFIER else last
    clause = tree.clause_of(above) or tree.root
    cue = cue_span(parse, match.cue)
    finding = Finding(rule.id, rule.forces, clause, match.whole[0], (cue,))
    if rule.reach is Reach.PHRASE:
        words = set(tree.subtree(last))
    elif rule.reach is Reach.REST:
        introduction = tree.subtree(last)
        earlier = [each for each in tree.dependents(clause, *CONJUNCTS) if each.last < first]
        words = whole(tree, clause).difference(introduction, *(whole(tree, e) for e in earlier))
        speaker = _source(tree, match, discourse)
        finding = replace(finding, speaker=speaker, introduction=introduction)
    else:
        stop = first if rule.reach is Reach.BEFORE else _end_of_reach(tree, clause, kind)
        words = {word for word in _governed(tree, clause, rule.forces[0]) if word <= stop}
    if Force.OPEN in rule.forces and clause.link is Link.QUESTION:
        finding = replace(finding, contents=(clause,), is_frame=True)
    yield replace(finding, scope=scope_spans(parse, words, cue))
    if Force.IF in rule.forces:
        yield from _consequence(tree, finding, last)


def _source(tree: Tree, match: Match, discourse: Discourse) -> Mention | None:
    """In 관계자의 말에 따르면 the source is the official, and in 이에 따르면 the last speaker."""
    parse = tree.parse
    noun = parse.word_of(match.whole[0])
    if match.whole == match.cue:
        return None
    if parse.is_a("anaphor", noun):
        return discourse.voice
    owners = [word for word in tree.children[noun] if parse.is_speaker(word)]
    return mention(tree, owners[-1] if owners and parse.is_a("report", noun) else noun, discourse)


def _end_of_reach(tree: Tree, clause: Predicate, kind: OperatorType) -> int:
    """안 reaches only its verb. In 모두 온 것은 아니다, 모두 stops short of the negation."""
    if kind is OperatorType.NEGATION:
        return clause.first
    nouns = (word for word in clause.words[1:] if tree.parse.words[word].nominal)
    return next(nouns, clause.last + 1) - 1


def _governed(tree: Tree, clause: Predicate, force: Force) -> set[int]:
    """The words of a clause that an operator with this force reaches."""
    kind = TYPE_OF[force]
    if kind in (OperatorType.CONDITION, OperatorType.CONCESSION) or force is Force.OPEN:
        words = whole(tree, clause)
    elif kind is OperatorType.QUANTIFIER:
        words = core(tree, clause, keep=())
    elif kind is OperatorType.NEGATION:
        words = core(tree, clause, keep=_negated_links(clause))
    else:
        hedged = (*_WITHIN, Link.ADVERBIAL, Link.CAUSE)
        keep = hedged if kind is OperatorType.MODALITY else set(Link) - set(CONJUNCTS)
        shared = [
            e for e in tree.dependents(clause, Link.COORDINATE) if _shares(tree, e, clause, kind)
        ]
        words = core(tree, clause, keep=keep).union(*(whole(tree, each) for each in shared))
    aside = tree.arguments(clause, Function.SOURCE, Function.CONNECTIVE)
    if kind is not OperatorType.EVIDENTIALITY:
        aside += [word for word in tree.children[clause.first] if _is_conceded(tree, word)]
    return words.difference(*map(tree.subtree, aside))


def _negated_links(clause: Predicate) -> tuple[Link, ...]:
    """죽은 새는 없다 denies the dying. 죽은 새는 크지 않다 and 죽은 것을 알지 못했다 grant it."""
    if is_a("factive", clause.verb.form):
        return (Link.QUOTE, Link.QUESTION)
    if clause.verb.tagged("VCN"):
        return (*COMPLEMENTS, Link.RELATIVE)
    return _WITHIN if clause.verb.form == "없" else COMPLEMENTS


def _is_conceded(tree: Tree, word: int) -> bool:
    """The 폭우 of 폭우에도 불구하고 is real, whatever the clause goes on to say."""
    phrases = (
        m for r, m in tree.parse.markers if r.reach is Reach.PHRASE and Force.ALTHOUGH in r.forces
    )
    return any(tree.parse.word_of(match.cue[-1]) == word for match in phrases)


def _shares(tree: Tree, conjunct: Predicate, clause: Predicate, kind: OperatorType) -> bool:
    """Whether the earlier half of "A하고 B할 것이다" falls under the ending of the later."""
    if tree.parse.reports(conjunct) or conjunct.last > conjunct.first + 1:
        return False
    if not tree.parse.has_tense(conjunct):
        return not (conjunct.stative and tree.arguments(clause, Function.TOPIC))
    return kind is OperatorType.EVIDENTIALITY and own_subject(tree, clause) is None


def _consequence(tree: Tree, supposition: Finding, word: int) -> Iterator[Finding]:
    parse = tree.parse
    supposed = parse.predicates.get(word)
    last = supposed.last if supposed else word
    if clause := tree.clause_of(tree.heads[last]):
        words = core(tree, clause, keep=_WITHIN) | {w for w in whole(tree, clause) if w > last}
        words.difference_update(tree.subtree(last), tree.arguments(clause, Function.CONNECTIVE))
        scope = scope_spans(parse, words, supposition.cue[0])
        yield replace(supposition, forces=(Force.THEN,), scope=scope)
