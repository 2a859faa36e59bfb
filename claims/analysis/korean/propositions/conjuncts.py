"""Parts "A했고 B했다" and "A했지만 B했다", handing each half the subject and tense they share."""

from dataclasses import replace

from claims.analysis.korean.clauses import whole
from claims.analysis.korean.functions import Function
from claims.analysis.korean.grammar import ADNOMINALS, CONJUNCTS, Link, is_a
from claims.analysis.korean.predicates import Predicate
from claims.analysis.korean.propositions.parts import Part, Reading
from claims.analysis.korean.propositions.sharing import is_subject_doubtful, with_subject
from claims.analysis.korean.subjects import own_subject, shared_subject
from claims.analysis.korean.tree import Tree
from claims.analysis.types import Role
from claims.spans import covers


def halves(reading: Reading, part: Part) -> tuple[Part, Part] | None:
    tree = reading.tree
    conjuncts = tree.dependents(part.clause, *CONJUNCTS, Link.CONCESSION)
    conjunct = next((each for each in conjuncts if each.first in part.words), None)
    if conjunct is None or not _stands_apart(reading, part, conjunct):
        return None
    words = part.words & whole(tree, conjunct)
    conceded = conjunct.link is Link.CONCESSION and part.role is Role.CLAIM
    earlier = replace(
        part,
        clause=conjunct,
        words=words,
        ending=conjunct.ending,
        role=Role.CONTEXT if conceded else part.role,
        past=_takes_tense(tree, conjunct) and part.is_past(tree.parse),
    )
    later = replace(part, words=part.words - words | _shared_scene(tree, part, conjunct))
    return with_subject(reading, earlier), with_subject(reading, later)


def _stands_apart(reading: Reading, part: Part, conjunct: Predicate) -> bool:
    tree, parse = reading.tree, reading.tree.parse
    # Words before the conjunct that hang on the later half, a condition among them, bear on both.
    before = {word for word in part.words if word < tree.subtree(conjunct.last).start}
    if before.difference(tree.arguments(part.clause, Function.CONNECTIVE)):
        return False
    if parse.words[conjunct.first].quotation != parse.words[part.clause.first].quotation:
        return False
    own = [each for each in reading.worded(part) if each.clause is part.clause]
    if any(covers(each.scope, conjunct.verb.start) and not each.is_frame for each in own):
        return False
    if conjunct.rule == "even-if" or not conjunct.verb.tagged("V"):
        return False
    if conjunct.link is Link.FINAL:
        return True
    if shared_subject(tree, conjunct) is None and not part.subject:
        return False
    if is_subject_doubtful(reading, part, conjunct):
        return False
    if conjunct.link is not Link.COORDINATE or parse.has_tense(conjunct):
        return True
    return _is_parallel(tree, part, conjunct)


def _is_parallel(tree: Tree, part: Part, conjunct: Predicate) -> bool:
    """With no tense, 고 may mean "after" or "by", and the tense to give it may be unknown."""
    between = tree.dependents(part.clause, Link.ADVERBIAL, Link.CAUSE)
    if between and not conjunct.stative and not part.is_past(tree.parse):
        return False
    following = next(e for w, e in tree.parse.predicates.items() if w > conjunct.last)
    if following.link in ADNOMINALS and tree.arguments(following, Function.OBJECT):
        return False  # It may as well be the first half of that relative clause.
    if conjunct.last + 1 == part.clause.first:
        return False  # 이름을 부르며 기념했다: the halves share all their words.
    shared = _envelope(tree, part.clause) - _envelope(tree, conjunct)
    if shared and not (conjunct.stative and shared == {"있"}):
        return False
    if part.clause.verb.tagged("VC") and not conjunct.stative:
        return own_subject(tree, part.clause) is not None
    if tree.parse.words[conjunct.last].comma:
        return True
    if conjunct.rule == "and-also":
        return conjunct.stative or not part.is_past(tree.parse)
    if own_subject(tree, part.clause) is not None:
        return True
    both = all(tree.arguments(each, Function.OBJECT) for each in (conjunct, part.clause))
    dated = any(tree.parse.is_a("time", word) for word in part.words if word > conjunct.last)
    same_time = part.is_past(tree.parse) or not dated
    return both and same_time and not tree.parse.is_a("attendant", conjunct.first)


def _envelope(tree: Tree, clause: Predicate) -> set[str]:
    """The 고 있다 or 기 때문이다 of a later half, which may hold for the earlier one too."""
    lemmas = (tree.parse.lemma(word) for word in clause.words[1:])
    return {lemma for lemma in lemmas if is_a("enveloping", lemma)}


def _shared_scene(tree: Tree, part: Part, conjunct: Predicate) -> set[int]:
    """A date before the first subject holds for both halves, unless the second has its own.

    In 불이 나 3명이 숨지고 5명이 다쳤다, one tense serves both, and so does all that came before.
    """
    parse, subject, first = tree.parse, own_subject(tree, conjunct), whole(tree, conjunct)
    dated = any(parse.is_a("time", word) for word in part.words - first)
    if subject is None or dated or conjunct.rule not in ("and", "and-also"):
        return set()
    second, scene = own_subject(tree, part.clause), range(min(first), tree.subtree(subject).start)
    parallel = second is not None and tree.subtree(second).start == conjunct.last + 1
    links = {parse.predicates[word].link for word in scene if word in parse.predicates}
    tenseless = conjunct.rule == "and" and not parse.has_tense(conjunct)
    if parallel and tenseless and links <= {Link.ADVERBIAL, Link.RELATIVE}:
        return set(scene) & part.words
    opening = [word for word in tree.arguments(conjunct, Function.OBLIQUE) if word < subject]
    return {at for word in opening if tree.parse.is_a("time", word) for at in tree.subtree(word)}


def _takes_tense(tree: Tree, conjunct: Predicate) -> bool:
    """춥고 눈이 왔다 is all in the past, but 3층 구조이며 1796년에 지었다 is not."""
    if tree.parse.morphemes[conjunct.ending - 1].tagged("VC"):
        return False
    sequential = conjunct.rule == "and-also" and not conjunct.stative
    return sequential or conjunct.rule in ("and", "although")
