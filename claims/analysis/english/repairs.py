"""Mends the attachments that the parser gets wrong in ways that change who said what."""

from itertools import zip_longest

from claims.analysis.english import parser
from claims.analysis.english.lexicon import words
from claims.analysis.english.operators.rules import reporting_verbs
from claims.analysis.english.tree import (
    NOUNS,
    SUBJECTS,
    Token,
    Tree,
    build,
    conjuncts,
    finite_verb,
    root,
    subtree,
)

_DASHES = ("—", "–", "--", "-")
_LONGEST_DATELINE = 12


def repair(tree: Tree) -> None:
    _set_a_dateline_apart(tree)
    _find_a_judged_statement(tree)
    _find_a_verb_taken_for_a_noun(tree)
    _find_lost_content(tree)
    for token in tree:
        if token.relation == "conj" and token.has("that"):
            _rejoin_a_second_that_clause(token)
        if token.lower == "not" and token.word_at(1) == "to":
            _negate_the_infinitive(token)
        if token.relation == "ccomp" and token.head and token.head.lemma in reporting_verbs():
            _free_the_writers_clause(token, token.head)
        if token.lemma in words("statement") and token.relation in ("nsubj", "nsubjpass"):
            _rejoin_a_statement_and_its_content(token)
        if token.lower == "evidence" and token.head and token.head.lower == "without":
            _return_content_to_its_verb(token)
    _part_spliced_clauses(root(tree))


def _set_a_dateline_apart(tree: Tree) -> None:
    """As in "LEEDS (AP) — The river has flooded"."""
    dash = next((word for word in tree[1:_LONGEST_DATELINE] if word.lower in _DASHES), None)
    if dash is None or not (tree[0].text.isupper() and len(tree[0].text) > 2):
        return
    spaced = dash.lower != "-" or tree[dash.index - 1].span[1] < dash.span[0]
    opening, rest = tree[: dash.index + 1], tree[dash.index + 1 :]
    is_name = not any(word.text.islower() for word in opening)
    if spaced and is_name and rest and rest[0].text[0].isupper():
        if twins := _parse_alone(rest):
            head = _graft(twins, None, "ROOT")
            for word in opening:
                word.attach(head, "meta")


def _find_lost_content(tree: Tree) -> None:
    """In "Aides say the plan, drafted in May, failed", the parser may miss the clause."""
    verb = next((word for word in tree if word.is_verb and finite_verb(word)), None)
    if verb is None or verb.lemma not in words("saying") or verb.relation not in ("ROOT", "ccomp"):
        return
    subject = verb.first("nsubj")
    rest = tree[verb.index + 1 :]
    if not subject or verb < subject or len(rest) < 4 or verb.first("ccomp", "xcomp"):
        return
    if twins := _parse_alone(rest):
        for word in tree[: verb.index]:
            if word.head and verb < word.head and word is not verb:
                word.attach(verb, word.relation)
        verb.attach(None, "ROOT")
        _graft(twins, verb, "ccomp")


def _rejoin_a_second_that_clause(clause: Token) -> None:
    """In "said that P, and that Q", Q is said too."""
    verb = clause.head
    link = min(subtree(clause)).neighbour(-1)
    if verb is None or not any(word.lower == "that" for word in clause.all("mark")):
        return
    content = next((word for word in verb.all("ccomp") if verb < word < clause), None)
    if content and link and link.relation == "cc":
        link.attach(content, "cc")
        clause.attach(content, "conj")


def _negate_the_infinitive(negation: Token) -> None:
    verb = negation.sentence[negation.index + 1].head
    before = negation.neighbour(-1)
    infinitive = verb and verb.tag == "VB" and negation < verb and verb not in subtree(negation)
    if infinitive and before and before.lemma != "be":
        negation.attach(verb, "neg")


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
    if start < that.index + 3 or not (content := _parse_alone(tree[that.index + 1 : start])):
        return
    if outer := _parse_alone([*tree[: that.index], *tree[start:]]):
        _graft(outer, None, "ROOT")
        that.attach(_graft(content, noun, "acl"), "mark")


def _find_a_verb_taken_for_a_noun(tree: Tree) -> None:
    """As in "Posts on social media claim that P", which is left with no main verb."""
    head = root(tree)
    for before, word in zip(tree, tree[1:-3], strict=False):
        if finite_verb(before) is before:
            return
        if word.pos not in NOUNS or word.lemma not in words("noun or verb"):
            continue
        heads_a_subject = word.relation in SUBJECTS and word.first("acl", "relcl", "ccomp")
        opens_the_sentence = word is head or head.pos in NOUNS or word.head is head
        if before.pos not in NOUNS or heads_a_subject or not opens_the_sentence:
            continue
        links = [other for other in tree[word.index + 1 :][:1] if other.lower == "that"]
        subject = _parse_alone(tree[: word.index], clause=False)
        content = _parse_alone(tree[word.index + 1 + len(links) :])
        if subject and content:
            word.pos, word.tag = "VERB", "VBZ" if word.lower.endswith("s") else "VBP"
            word.attach(None, "ROOT")
            _graft(subject, word, "nsubj")
            said = _graft(content, word, "ccomp")
            for link in links:
                link.attach(said, "mark")
        return


def _parse_alone(tokens: list[Token], *, clause: bool = True) -> dict[Token, Token]:
    """Each token and its twin in a parse of just these. Empty unless that is a clause, or a noun."""
    alone = "".join(
        token.text + ("" if following and following.span[0] == token.span[1] else " ")
        for token, following in zip_longest(tokens, tokens[1:])
    ).rstrip()
    twins = build(parser.parse([alone])[0], alone, 0)
    if len(twins) != len(tokens):
        return {}
    head = root(twins)
    whole = bool(finite_verb(head) and head.first(*SUBJECTS)) if clause else head.pos in NOUNS
    return dict(zip(tokens, twins, strict=True)) if whole else {}


def _graft(twins: dict[Token, Token], onto: Token | None, relation: str) -> Token:
    tokens = list(twins)
    for token, twin in twins.items():
        token.lemma, token.pos, token.tag = twin.lemma, twin.pos, twin.tag
        if twin.head:
            token.attach(tokens[twin.head.index], twin.relation)
    head = next(token for token, twin in twins.items() if twin.head is None)
    head.attach(onto, relation)
    return head


def _free_the_writers_clause(content: Token, verb: Token) -> None:
    """In "A said P, but B found Q", Q is the writer's. With "but that Q", it would be A's."""
    if content < verb:
        return
    for clause in conjuncts(content)[1:]:
        subject = clause.first(*SUBJECTS)
        link = min(subtree(clause)).neighbour(-1)
        if not (subject and link and link.relation == "cc") or clause.first("mark"):
            continue
        quoted = sum(word.lower == '"' for word in verb.sentence[: link.index]) % 2
        contrasted = link.lower in words("contrast") and subject.pos != "PRON"
        reports = clause.lemma in reporting_verbs() and clause.tag == verb.tag
        if not quoted and (contrasted or (reports and link.word_at(-1) == ",")):
            link.attach(verb, "cc")
            clause.attach(verb, "conj")


def _rejoin_a_statement_and_its_content(noun: Token) -> None:
    """In "A rumour is circulating that P", P belongs to the rumour."""
    verb = noun.head
    if verb is None or verb.lemma not in words("circulating") or verb < noun:
        return
    for word in sorted(subtree(*(child for child in verb.children if verb < child))):
        if word.relation == "mark" and word.lower == "that" and word.head and word.head is not verb:
            word.head.attach(noun, "acl")
            return


def _return_content_to_its_verb(evidence: Token) -> None:
    """In "claimed without evidence that P", P is what was claimed."""
    verb = evidence.head.head if evidence.head else None
    if verb and verb.lemma in reporting_verbs():
        for clause in evidence.all("acl", "relcl"):
            clause.attach(verb, "ccomp")


def _part_spliced_clauses(head: Token) -> None:
    """The parser makes A the complement of B in "A; B". They are equals."""
    for clause in head.all("ccomp"):
        if head < clause or not finite_verb(clause) or not head.first(*SUBJECTS):
            continue
        between = head.sentence[max(subtree(clause)).index : head.index]
        semicolon = any(word.lower == ";" for word in between)
        has_content = any(head < other for other in head.all("ccomp", "xcomp", "dobj"))
        if semicolon and (has_content or head.lemma not in reporting_verbs()):
            clause.attach(None, "ROOT")
            for word in head.children[:]:
                if word < clause:
                    word.attach(clause, word.relation)
            head.attach(clause, "conj")
            return
