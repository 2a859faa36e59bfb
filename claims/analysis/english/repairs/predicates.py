"""Finds the clauses that the parser missed, most often by taking their verb for a noun."""

from itertools import pairwise

from claims.analysis.english.lexicon import words
from claims.analysis.english.repairs.grafting import graft, parse_alone
from claims.analysis.english.tree import NOUNS, SUBJECTS, Token, Tree, finite_verb, root, subtree


def find_lost_predicates(tree: Tree) -> None:
    _find_a_judged_statement(tree)
    _find_a_verb_taken_for_a_noun(tree)
    _find_lost_content(tree)
    for word in tree:
        if word.relation == "mark" and word.lower == "that" and word.head:
            _complete_a_that_clause(word, word.head)


def _find_a_judged_statement(tree: Tree) -> None:
    """In "The claim that P is false", the parser often lets P run to the end."""
    that = next((word for word in tree[1:] if word.lower == "that"), None)
    if that is None or (noun := tree[that.index - 1]).lemma not in words("statement"):
        return
    verdicts = [word for word in tree[that.index + 4 :] if word.lower in words("verdict")]
    if not verdicts or any(word.tag in ("VBD", "VBZ", "MD") for word in tree[: noun.index]):
        return
    start = verdicts[-1].index
    while tree[start - 1].lemma in ("be", "have", "remain", "a") or tree[start - 1].tag == "RB":
        start -= 1
    start = next((word.index for word in tree[start : verdicts[-1].index] if word.is_verb), 0)
    if start < that.index + 3 or not (content := parse_alone(tree[that.index + 1 : start])):
        return
    if outer := parse_alone([*tree[: that.index], *tree[start:]]):
        graft(outer, None, "ROOT")
        that.attach(graft(content, noun, "acl"), "mark")


def _find_a_verb_taken_for_a_noun(tree: Tree) -> None:
    """As in "Posts on social media claim that P", which is left with no main verb."""
    head = root(tree)
    for before, word in pairwise(tree[:-3]):
        if finite_verb(before) is before:
            return
        if word.pos not in NOUNS or word.lemma not in words("noun or verb"):
            continue
        heads_a_subject = word.relation in SUBJECTS and word.first("acl", "relcl", "ccomp")
        opens_the_sentence = word is head or head.pos in NOUNS or word.head is head
        if before.pos not in NOUNS or heads_a_subject or not opens_the_sentence:
            continue
        links = [other for other in tree[word.index + 1 :][:1] if other.lower == "that"]
        subject = parse_alone(tree[: word.index], clause=False)
        content = parse_alone(tree[word.index + 1 + len(links) :])
        if subject and content:
            word.pos, word.tag = "VERB", "VBZ" if word.lower.endswith("s") else "VBP"
            word.attach(None, "ROOT")
            graft(subject, word, "nsubj")
            said = graft(content, word, "ccomp")
            for link in links:
                link.attach(said, "mark")
        return


def _find_lost_content(tree: Tree) -> None:
    """In "Aides say the plan, drafted in May, failed", the parser may miss the clause."""
    verb = next((word for word in tree if word.is_verb and finite_verb(word)), None)
    if verb is None or verb.lemma not in words("saying") or verb.relation not in ("ROOT", "ccomp"):
        return
    subject = verb.first("nsubj")
    rest = tree[verb.index + 1 :]
    found = verb.first("xcomp") or any(map(finite_verb, verb.all("ccomp")))
    if not subject or verb < subject or len(rest) < 4 or found:
        return
    if twins := parse_alone(rest):
        for word in tree[: verb.index]:
            if word.head and verb < word.head and word is not verb:
                word.attach(verb, word.relation)
        verb.attach(None, "ROOT")
        graft(twins, verb, "ccomp")


def _complete_a_that_clause(that: Token, head: Token) -> None:
    """As in "showed that the additive causes cancer", which is left with no subject or no verb."""
    before = [word for word in head.children if that < word < head]
    if not before or head.relation not in ("ccomp", "acl") or not head.head:
        return
    if head.first(*SUBJECTS) and head.is_verb:
        return
    if twins := parse_alone([word for word in sorted(subtree(head)) if that < word]):
        that.attach(graft(twins, head.head, head.relation), "mark")
    elif finite_verb(head) is head and before[-1].relation in ("amod", "compound"):
        *modifiers, subject = before
        subject.pos, subject.tag = "NOUN", "NN"
        subject.attach(head, "nsubj")
        for word in modifiers:
            word.attach(subject, word.relation)
