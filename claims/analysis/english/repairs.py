"""Mends the attachments that the parser gets wrong in ways that change who said what."""

from claims.analysis.english.lexicon import words
from claims.analysis.english.operators.rules import reporting_verbs
from claims.analysis.english.tree import (
    SUBJECTS,
    Token,
    Tree,
    conjuncts,
    finite_verb,
    root,
    subtree,
)


def repair(tree: Tree) -> None:
    for token in tree:
        if token.relation == "ccomp" and token.head and token.head.lemma in reporting_verbs():
            _free_the_writers_clause(token, token.head)
        if token.lemma in words("statement") and token.relation in ("nsubj", "nsubjpass"):
            _rejoin_a_statement_and_its_content(token)
    if tree:
        _part_spliced_clauses(root(tree))


def _free_the_writers_clause(content: Token, verb: Token) -> None:
    """In "A said P, but B found Q", Q is the writer's. With "but that Q", it would be A's."""
    if content < verb:
        return
    for clause in conjuncts(content)[1:]:
        subject = clause.first(*SUBJECTS)
        first = min(subtree(clause))
        link = first.neighbour(-1)
        if not (subject and link and link.relation == "cc") or clause.first("mark"):
            continue
        quoted = sum(word.lower == '"' for word in verb.sentence[: link.index]) % 2
        contrasted = link.lower in words("contrast") and subject.pos != "PRON"
        reports = clause.lemma in reporting_verbs() and clause.tag == verb.tag
        if not quoted and (contrasted or (reports and link.word_at(-1) == ",")):
            if link not in subtree(clause):
                link.attach(verb, "cc")
            clause.attach(verb, "conj")


def _rejoin_a_statement_and_its_content(noun: Token) -> None:
    """In "A rumour is circulating that P", P belongs to the rumour."""
    verb = noun.head
    if verb is None or verb.lemma not in words("circulating"):
        return
    for word in sorted(subtree(*(child for child in verb.children if verb < child))):
        if word.relation == "mark" and word.lower == "that" and word.head and word.head is not verb:
            word.head.attach(noun, "acl")
            return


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
            head.attach(clause, "conj")
            return
