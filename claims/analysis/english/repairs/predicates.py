"""Finds the clauses that the parser missed, most often by taking their verb for a noun."""

from itertools import islice, pairwise, takewhile

from claims.analysis.english.lexicon import verb_lemma, words
from claims.analysis.english.operators.rules import reporting_verbs
from claims.analysis.english.repairs.grafting import graft, parse_alone
from claims.analysis.english.tree import NOUNS, SUBJECTS, Token, Tree, finite_verb, root, subtree

_ENDS = (".", ";", "!", "?")
_SHORTEST_CLAUSE = 3
_TRIES = 2  # Each costs a parse.


def find_lost_predicates(tree: Tree) -> None:
    _find_a_judged_statement(tree)
    _find_a_verb_taken_for_a_noun(tree)
    _find_lost_content(tree)
    broken = (pair for pair in pairwise(tree) if _opens_a_broken_clause(*pair))
    for holder, that in islice(broken, _TRIES):
        _complete_a_that_clause(holder, that)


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
    start = next((word.index for word in tree[start : verdicts[-1].index + 1] if word.is_verb), 0)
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
    if rest[0].lower != "that" and (twins := _parse_as_a_clause(rest)):
        for word in tree[: verb.index]:
            if word.head and verb < word.head and word is not verb:
                word.attach(verb, word.relation)
        verb.attach(None, "ROOT")
        graft(twins, verb, "ccomp")


def _opens_a_broken_clause(holder: Token, that: Token) -> bool:
    """As in "showed that the additive causes cancer", which is left with no subject or no verb."""
    if that.lower != "that" or that.tag != "IN":
        return False
    head = that.head
    whole = head and that < head and head.is_verb and head.first(*SUBJECTS) and finite_verb(head)
    return not whole and holder.lemma in (
        reporting_verbs() if holder.is_verb else words("statement")
    )


def _complete_a_that_clause(holder: Token, that: Token) -> None:
    rest = list(takewhile(lambda word: word.lower not in _ENDS, that.sentence[that.index + 1 :]))
    if len(rest) < _SHORTEST_CLAUSE or not set(rest) <= subtree(holder):
        return
    if twins := _parse_as_a_clause(rest):
        relation = "ccomp" if holder.is_verb else "acl"
        that.attach(graft(twins, holder, relation), "mark")


def _parse_as_a_clause(tokens: Tree) -> dict[Token, Token]:
    """Failing that as it stands, tries a few of its words as the verb, the nouns last."""
    if twins := parse_alone(tokens):
        return twins
    suspects = [word for before, word in pairwise(tokens) if _may_be_a_verb(word, before)]
    for verb in sorted(suspects, key=lambda word: word.pos in NOUNS)[:_TRIES]:
        if twins := parse_alone(tokens, verb=verb):
            return twins
    return {}


def _may_be_a_verb(word: Token, before: Token) -> bool:
    lemma = verb_lemma(word.text)
    if not lemma or word.text.endswith("ing") or before.pos in ("DET", "ADP", "PART"):
        return False
    return lemma != word.text or before.tag == "NNS" or bool(word.first(*SUBJECTS))
