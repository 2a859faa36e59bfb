"""Operators that hold a statement at arm's length: sayings, rumours, denials and doubts."""

from collections.abc import Iterator
from dataclasses import replace

from claims.analysis.korean.clauses import clauses_of, spans_of, whole
from claims.analysis.korean.findings import Finding, cue_span
from claims.analysis.korean.functions import Function
from claims.analysis.korean.grammar import CONJUNCTS, Complement, Frame, Link, is_a
from claims.analysis.korean.patterns import Match
from claims.analysis.korean.predicates import Predicate, is_postposition
from claims.analysis.korean.subjects import Discourse, Mention, mention, shared_subject, speaker_of
from claims.analysis.korean.tree import Tree
from claims.analysis.types import Force, OperatorType
from claims.spans import Span


def read_frame(tree: Tree, rule: Frame, match: Match, discourse: Discourse) -> Finding | None:
    """The frame's operators, if the sentence gives it something to be about."""
    parse = tree.parse
    first, last = parse.word_of(match.cue[0]), parse.word_of(match.cue[-1])
    clause = tree.clause_of(last) or tree.root
    finding = Finding(
        rule.id, rule.forces, clause, match.cue[0], (cue_span(parse, match.cue),), is_frame=True
    )
    attributes = finding.has(OperatorType.ATTRIBUTION)
    if Complement.CONTENT in rule.takes and (contents := _contents_of(tree, first, last)):
        speaker = _owner(tree, last, discourse) if attributes else None
        return _holding(tree, replace(finding, speaker=speaker), contents)
    if not first <= clause.first <= last:
        return None
    if attributes:
        is_noun = parse.morphemes[match.cue[-1]].tagged("N")  # …다는 게 그의 주장이다
        speaker = _owner(tree, last, discourse) if is_noun else speaker_of(tree, clause, discourse)
        finding = replace(finding, speaker=speaker)
    held = tree.dependents(clause, Link.QUOTE, Link.NOMINAL)
    if contents := [each for each in held if _can_take(tree, rule, each)]:
        return _holding(tree, finding, contents)
    if Complement.REPORT in rule.takes and (found := _report(tree, finding, first, discourse)):
        return found
    if Complement.OBJECT in rule.takes and (objects := tree.arguments(clause, Function.OBJECT)):
        return replace(finding, scope=spans_of(parse, tree.subtree(objects[-1])))
    return None


def _can_take(tree: Tree, rule: Frame, clause: Predicate) -> bool:
    if clause.link is Link.QUOTE:
        # In "…"며 해산을 촉구했다, the quotation is said, and something else is asked for.
        aside = clause.rule == "quote-and" and Force.WANTS in rule.forces
        return Complement.QUOTE in rule.takes and not aside
    if not tree.children[clause.first] or clause.only_points:
        return False  # 먹을 것 and 이와 같은 사실 are things, and no statements.
    is_act = tree.parse.morphemes[clause.ending].form in ("는", "기")
    return Complement.NOMINAL in rule.takes or (is_act and Complement.ACT in rule.takes)


def _holding(tree: Tree, finding: Finding, contents: list[Predicate]) -> Finding:
    scope = tuple(_content_span(tree, each) for each in contents)
    return replace(finding, scope=scope, contents=tuple(contents), is_frame=True)


def _content_span(tree: Tree, content: Predicate) -> Span:
    start, end = spans_of(tree.parse, whole(tree, content))[0]
    quotation = tree.parse.words[content.last].quotation
    return start, min(end, quotation[1] - 1) if quotation else end


def _contents_of(tree: Tree, first: int, last: int) -> list[Predicate]:
    """The clauses that give the content of a noun, or of a phrase such as 연구 결과."""
    children = (child for word in range(first, last + 1) for child in tree.children[word])
    found = (tree.parse.predicates.get(child) for child in children if child < first)
    return [each for each in found if each and each.link is Link.CONTENT and not each.only_points]


def _arguments(tree: Tree, clause: Predicate) -> Iterator[int]:
    for word in tree.children[clause.first]:
        if is_postposition(tree.parse, word):
            yield word - 1
        elif word not in tree.parse.predicates:
            yield word


def _report(tree: Tree, finding: Finding, cue: int, discourse: Discourse) -> Finding | None:
    """What is confirmed or rejected: "…다는 주장" in this clause, or else what was said before."""
    clause = finding.clause
    own = [word for word in _arguments(tree, clause) if word < cue]
    # In …다는 보도에 대해 "사실무근"이라고 밝혔다, the report hangs on the verb of saying.
    parent = tree.parent(clause) if clause.link is Link.QUOTE else None
    arguments = own + [w for w in (_arguments(tree, parent) if parent else ()) if w < cue]
    for word in arguments:
        if contents := _contents_of(tree, word, word):
            scope = spans_of(tree.parse, tree.subtree(word))
            return replace(finding, scope=scope, contents=tuple(contents))
    if not (parent or (tree.is_main(clause) and clause.link in CONJUNCTS)):
        return None
    rejects = finding.has(OperatorType.NEGATION)
    qualifiers = [*own, *(tree.children[cue] if cue != clause.first else ())]
    unsaid = rejects and all(_adds_nothing(tree, word) for word in qualifiers)
    if not unsaid and not any(_points_back(tree, word, rejects=rejects) for word in arguments):
        return None
    if contents := _said_earlier(tree, parent or clause):
        return _holding(tree, finding, contents)
    pointed_at = any(tree.parse.is_a("anaphor", word) for word in own) and not parent
    if discourse.reported or pointed_at or (finding.forces == (Force.FALSE,) and not arguments):
        return replace(finding, scope=discourse.scope, points_back=True)
    return None


def _adds_nothing(tree: Tree, word: int) -> bool:
    """전혀 사실이 아니다 and 아직 증거는 없다 do not say what they are about."""
    idle = tree.functions[word] in (Function.ADVERB, Function.CONNECTIVE)
    return idle or any(tree.parse.is_a(kind, word) for kind in ("time", "pointing", "checking"))


def _points_back(tree: Tree, word: int, *, rejects: bool) -> bool:
    """이를, 해당 주장은, and after a denial the bare 의혹을."""
    parse, modifiers = tree.parse, tree.children[word]
    if parse.is_a("anaphor", word):
        return True
    pointing = all(parse.is_a("pointing", each) for each in modifiers)
    return parse.is_a("report", word) and pointing and bool(rejects or modifiers)


def _said_earlier(tree: Tree, clause: Predicate) -> list[Predicate]:
    """What the first half of "P라고 주장했지만 사실이 아니다" reports."""
    halves = tree.dependents(clause, Link.CONTRAST, Link.COORDINATE)[-1:]
    under = [each for half in halves for each in tree.under(half)][::-1]
    said = [each for each in under if each.link in (Link.QUOTE, Link.CONTENT)]
    return said or [half for half in halves if tree.parse.is_hearsay(half)]


def _owner(tree: Tree, noun: int, discourse: Discourse) -> Mention | None:
    """Whose words a noun such as 주장 stands for: 야당의 주장, or 야당은 …는 주장을 폈다."""
    parse = tree.parse
    for word in reversed(tree.children[noun]):
        if word not in parse.predicates and parse.is_speaker(word):
            return mention(tree, word, discourse)
    clause = tree.clause_of(noun) or tree.root
    if shared_subject(tree, clause) == noun:
        return None
    voiced = tree.functions[noun] is Function.OBJECT and is_a("voicing", clause.verb.form)
    return speaker_of(tree, clause, discourse) if voiced or noun == clause.first else None


def unframed_quotes(tree: Tree, found: list[Finding], discourse: Discourse) -> Iterator[Finding]:
    """Reported speech before a verb that no frame lists, as in "…"며 웃었다."""
    parse = tree.parse
    held = {
        each
        for finding in found
        for each in finding.contents
        if finding.clause is tree.parent(each)
    }
    for clause in clauses_of(parse):
        if quotes := [each for each in tree.dependents(clause, Link.QUOTE) if each not in held]:
            start, cue = parse.words[clause.first].first, spans_of(parse, [clause.first])
            speaker = speaker_of(tree, clause, discourse)
            saying = Finding("quotative", (Force.SAYS,), clause, start, cue, speaker=speaker)
            yield _holding(tree, saying, quotes)


def bare_quotation(tree: Tree, discourse: Discourse) -> Iterator[Finding]:
    """Speech with no verb of saying: a headline's 정부 "…", or a quotation on its own."""
    parse = tree.parse
    quotation = parse.words[-1].quotation
    if quotation is None or quotation[1] <= parse.morphemes[-1].end:
        return
    inside = [at for at, word in enumerate(parse.words) if word.span[1] > quotation[0]]
    before = inside[0] - 1
    if before < 0 or tree.functions[before] is Function.SOURCE:
        yield Finding(
            rule="quotation",
            forces=(Force.SAYS,),
            clause=tree.root,
            start=0,
            cue=((quotation[0], quotation[0] + 1), (quotation[1] - 1, quotation[1])),
            scope=spans_of(parse, inside),
            speaker=mention(tree, before, discourse) if before >= 0 else discourse.voice,
            introduction=range(inside[0]),
        )
