"""Finds the operators of a document's sentences."""

from collections.abc import Callable, Iterator
from dataclasses import replace

from claims.analysis.english.operators import content, quotes, scopes
from claims.analysis.english.operators.affixes import affix_mark
from claims.analysis.english.operators.marks import Mark, Reach
from claims.analysis.english.operators.rules import Cue, ScopeName, cues_at
from claims.analysis.english.operators.tagger import tagged_marks
from claims.analysis.english.tree import (
    Token,
    Tree,
    clause_of,
    is_aside,
    is_in_a_title,
    is_negated,
    root,
    subject_of,
    subtree,
)
from claims.analysis.types import TYPE_OF, Force, OperatorType

_SCOPES: dict[ScopeName, Callable[[Token], Reach | None]] = {
    "clause": scopes.clause,
    "negated": scopes.negated,
    "phrase": scopes.phrase,
    "counted": scopes.counted,
    "word": scopes.next_word,
    "marked": scopes.marked,
    "content": content.content,
    "object": content.content_or_object,
    "act": content.act,
    "host": content.host,
    "statement": content.statement,
    "judged": content.judged,
    "prevented": content.prevented,
    "unproven": content.unproven,
    "unconfirmed": content.unconfirmed,
}
_HAVE_SPEAKERS = (OperatorType.ATTRIBUTION, OperatorType.EVIDENTIALITY)


def find_marks(
    trees: list[Tree], quotations: list[quotes.Quotation], quoted: set[Token]
) -> list[list[Mark]]:
    """For each sentence, the operators whose cues are in it, in the order of their cues."""
    marks = [list(_by_rule(tree)) for tree in trees]
    for tree, own in zip(trees, marks, strict=True):
        own += list(tagged_marks(tree, own, quoted))
    quotes.attribute(quotations, trees, marks)
    for number, own in enumerate(marks):
        for mark in own:
            if mark.force is Force.FALSE and not mark.heads:
                _point_back(mark, own, marks[number - 1], trees[number - 1] if number else [])
    kept = ([mark for mark in own if mark.scope or mark.affix] for own in marks)
    return [sorted(own, key=lambda mark: mark.cue[0]) for own in kept]


def _by_rule(tree: Tree) -> Iterator[Mark]:
    """The first rule that finds a scope takes the cue's words, even if it yields nothing."""
    taken: set[Token] = set()
    for token in tree:
        if token in taken or is_in_a_title(token):
            continue
        for cue in cues_at(token):
            reach = _SCOPES[cue.rule.scope](cue.anchor)
            if reach:
                cue = _with_its_pair(cue)
                taken.update(cue.words)
                yield from _marks(cue, reach)
                break
        else:
            if mark := affix_mark(token):
                yield mark


def _with_its_pair(cue: Cue) -> Cue:
    """ "Neither ... nor" is one negation, and not two that cancel."""
    if cue.anchor.lower != "neither":
        return cue
    later = cue.anchor.sentence[cue.anchor.index :]
    return replace(cue, words=[*cue.words, *(word for word in later if word.lower == "nor")])


def _marks(cue: Cue, whole: Reach) -> Iterator[Mark]:
    rule = cue.rule
    for force in rule.yields:
        reach = scopes.consequence({*whole.words, *cue.words}) if force is Force.THEN else whole
        if reach is None:
            continue
        speaks = TYPE_OF[force] in _HAVE_SPEAKERS or force is Force.DENIES
        source = _source_words(reach.source, cue.anchor) if speaks and reach.source else set()
        yield Mark(
            force,
            rule.id,
            cue.words,
            list(reach.heads),
            reach.words - set(cue.words) - source,
            source - set(cue.words),
            rule.frame,
            reach.aside,
            rule.factive,
        )


def _source_words(speaker: Token, cue: Token) -> set[Token]:
    """The speaker's phrase, less the saying where that hangs from it, and asides before it."""
    sayings = (word for word in speaker.children if cue in subtree(word))
    asides = (word for word in speaker.all("relcl", "acl") if word < cue and is_aside(word))
    return subtree(speaker) - subtree(*sayings, *asides)


def _point_back(verdict: Mark, own: list[Mark], earlier: list[Mark], previous: Tree) -> None:
    """ "That is false" judges the last thing reported, or else the last thing said."""
    head = clause_of(verdict.anchor)
    for marks in (own, earlier if previous else []):
        for mark in marks:
            reported = mark.is_report and mark.frame and mark.scope and mark.anchor < head
            if reported and head not in mark.scope:
                verdict.heads, verdict.scope = list(mark.heads), set(mark.scope)
                return
        if marks is own and head.relation == "conj" and head.head:
            verdict.heads, verdict.scope = [head.head], scopes.clause_words(head.head)
            return
    # After a denial, or from a mere "it", the word may judge what was denied or anything else.
    subject = subject_of(head)
    if previous and not is_negated(root(previous)) and not (subject and subject.lower == "it"):
        verdict.heads, verdict.scope = [root(previous)], set(previous)
