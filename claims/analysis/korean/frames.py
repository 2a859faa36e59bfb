"""Operators that hold a statement at arm's length: sayings, rumours, denials and doubts."""

from collections.abc import Iterator
from dataclasses import replace

from claims.analysis.korean.attachment import SUBJECTS, Function, Tree, is_speaker
from claims.analysis.korean.clauses import clauses_of, spans_of, whole
from claims.analysis.korean.findings import Finding, cue_span
from claims.analysis.korean.grammar import Complement, Frame, Link, is_a
from claims.analysis.korean.patterns import Match
from claims.analysis.korean.predicates import Predicate, is_postposition
from claims.analysis.korean.subjects import (
    Discourse,
    Mention,
    mention,
    shared_subject,
    speaker_of,
)
from claims.analysis.types import Force, OperatorType
from claims.spans import Spans

_LINKS = {
    Complement.QUOTE: Link.QUOTE,
    Complement.QUESTION: Link.QUESTION,
    Complement.NOMINAL: Link.NOMINAL,
}


def read_frame(tree: Tree, rule: Frame, match: Match, discourse: Discourse) -> Finding | None:
    """The frame's operators, if the sentence gives it something to be about."""
    parse = tree.parse
    first, last = parse.word_of(match.cue[0]), parse.word_of(match.cue[-1])
    clause = tree.clause_of(last)
    if clause is None:
        return None
    finding = Finding(rule.id, rule.forces, (cue_span(parse, match.cue),), (), clause)
    if Complement.CONTENT in rule.takes and (contents := _contents_of(tree, first)):
        speaker = _owner(tree, first, discourse) if finding.has(OperatorType.ATTRIBUTION) else None
        return _holding(tree, replace(finding, speaker=speaker), contents)
    if last != clause.first:
        return None
    if finding.has(OperatorType.ATTRIBUTION):
        finding = replace(finding, speaker=speaker_of(tree, clause, discourse))
    links = [_LINKS[each] for each in rule.takes if each in _LINKS]
    if contents := tree.dependents(clause, *links):
        return _holding(tree, finding, contents)
    arguments = [word for word in _arguments(tree, clause) if word < first]
    if Complement.REPORT in rule.takes and (found := _report(tree, finding, arguments, discourse)):
        return found
    if Complement.OBJECT in rule.takes and (objects := tree.arguments(clause, Function.OBJECT)):
        return replace(finding, scope=spans_of(parse, tree.subtree(objects[-1])))
    return None


def _holding(tree: Tree, finding: Finding, contents: list[Predicate]) -> Finding:
    scope = tuple(span for each in contents for span in spans_of(tree.parse, whole(tree, each)))
    return replace(finding, scope=scope, contents=tuple(contents))


def _contents_of(tree: Tree, noun: int) -> list[Predicate]:
    found = (tree.parse.predicates.get(word) for word in tree.children[noun])
    return [each for each in found if each and each.link is Link.CONTENT]


def _arguments(tree: Tree, clause: Predicate) -> Iterator[int]:
    for word in tree.children[clause.first]:
        if is_postposition(tree.parse, word):
            yield word - 1
        elif word not in tree.parse.predicates:
            yield word


def _report(
    tree: Tree, finding: Finding, arguments: list[int], discourse: Discourse
) -> Finding | None:
    """What is confirmed or rejected: "…다는 주장" in this clause, or else what was said before."""
    parse = tree.parse
    for clause in _with_parent(tree, finding.clause):
        for word in arguments if clause is finding.clause else _arguments(tree, clause):
            if word < finding.clause.first and (contents := _contents_of(tree, word)):
                scope = spans_of(parse, tree.subtree(word))
                return replace(finding, scope=scope, contents=tuple(contents))
    subjects = [word for word in arguments if tree.functions[word] in SUBJECTS]
    pointers = [word for word in arguments if _points_back(tree, word)]
    unsaid = not subjects and not finding.has(OperatorType.ATTRIBUTION)
    if (pointers or unsaid) and (earlier := _said_before(tree, finding.clause, discourse)):
        return replace(finding, scope=earlier)
    return None


def _with_parent(tree: Tree, clause: Predicate) -> list[Predicate]:
    """In …다는 보도에 대해 "사실무근"이라고 밝혔다, the report hangs on the verb of saying."""
    parent = tree.parent(clause)
    return [clause, parent] if parent and clause.link is Link.QUOTE else [clause]


def _points_back(tree: Tree, word: int) -> bool:
    parse = tree.parse
    if parse.is_a("anaphor", word):
        return True
    modifiers = tree.children[word]
    return parse.is_a("report", word) and all(parse.is_a("pointing", each) for each in modifiers)


def _said_before(tree: Tree, clause: Predicate, discourse: Discourse) -> Spans:
    """What an earlier half of the sentence reports, or else what the previous sentence does."""
    for earlier in reversed(tree.dependents(clause, Link.CONTRAST, Link.COORDINATE)):
        held = [
            each
            for each in clauses_of(tree.parse)
            if each.link in (Link.QUOTE, Link.CONTENT) and tree.parent(each) is earlier
        ]
        return spans_of(tree.parse, set().union(*(whole(tree, each) for each in held or [earlier])))
    return discourse.statement


def _owner(tree: Tree, noun: int, discourse: Discourse) -> Mention | None:
    """Whose words a noun such as 주장 stands for: 야당의 주장, or 야당은 …는 주장을 폈다."""
    parse = tree.parse
    for word in reversed(tree.children[noun]):
        if word not in parse.predicates and is_speaker(parse, word):
            return mention(tree, word, discourse)
    clause = tree.clause_of(noun)
    if clause is None or shared_subject(tree, clause) == noun:
        return None
    voiced = tree.functions[noun] is Function.OBJECT and is_a("voicing", clause.verb.form)
    return speaker_of(tree, clause, discourse) if voiced or noun == clause.first else None


def unframed_quotes(tree: Tree, found: list[Finding], discourse: Discourse) -> Iterator[Finding]:
    """Speech with no listed verb: "…"며 웃었다, a headline's 정부 "…", or a quotation alone."""
    parse = tree.parse
    held = {each for finding in found for each in finding.contents}
    for clause in clauses_of(parse):
        quotes = [each for each in tree.dependents(clause, Link.QUOTE) if each not in held]
        if quotes:
            cue = (spans_of(parse, [clause.first])[0],)
            speaker = speaker_of(tree, clause, discourse)
            yield _holding(
                tree, Finding("quotative", (Force.SAYS,), cue, (), clause, speaker), quotes
            )
    root = parse.predicates[len(parse.words) - 1]
    quotation = parse.words[root.last].quotation
    if quotation and parse.morphemes[-1].end < quotation[1]:
        inside = [at for at, word in enumerate(parse.words) if word.span[1] > quotation[0]]
        before = inside[0] - 1
        if before < 0 or is_speaker(parse, before):
            speaker = mention(tree, before, discourse) if before >= 0 else discourse.speaker
            marks = ((quotation[0], quotation[0] + 1), (quotation[1] - 1, quotation[1]))
            scope = spans_of(parse, inside)
            yield Finding(
                "quotation",
                (Force.SAYS,),
                marks,
                scope,
                root,
                speaker,
                introduction=range(inside[0]),
            )
