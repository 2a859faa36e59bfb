"""A sentence's clauses, and the edges between them."""

from collections import defaultdict
from collections.abc import Iterator

from claims.analysis.english.lexicon import words
from claims.analysis.english.operators.marks import Mark
from claims.analysis.english.tree import (
    SUBJECTS,
    Token,
    Tree,
    clause_of,
    first_word,
    is_clause,
    spans_of,
    subtree,
)
from claims.analysis.types import Clause, ClauseEdge, Force, Relation

_Edge = tuple[Token, Token, Relation]


def clause_graph(
    tree: Tree, marks: list[Mark]
) -> tuple[tuple[Clause, ...], tuple[ClauseEdge, ...]]:
    """Phrases that do a clause's work count as clauses: "despite the storm"."""
    edges = [*_from_operators(tree, marks), *_from_structure(tree)]
    heads = {token for token in tree if is_clause(token)}
    heads.update(head for edge in edges for head in edge[:2])
    own = defaultdict(list)
    for token in tree:
        head = token
        while head not in heads and head.head:
            head = head.head
        own[head].append(token)
    number = {head: at for at, head in enumerate(sorted(heads))}
    relations: dict[frozenset[Token], ClauseEdge] = {}
    for head, dependent, relation in edges:
        if head is not dependent:
            edge = ClauseEdge(number[head], number[dependent], relation)
            relations.setdefault(frozenset((head, dependent)), edge)
    clauses = (Clause(spans_of(own[head]) or (head.span,), head.span) for head in number)
    return tuple(clauses), tuple(relations.values())


def _from_operators(tree: Tree, marks: list[Mark]) -> Iterator[_Edge]:
    for mark in marks:
        for head in (head for head in mark.heads if head.sentence is tree):
            if mark.force in (Force.IF, Force.ALTHOUGH) and (above := head.head):
                dependent = head if is_clause(head) or above not in mark.cue else mark.anchor
                if above in mark.cue:
                    above = mark.anchor.head or above
                relation = Relation.CONDITION if mark.force is Force.IF else Relation.CONCESSION
                yield clause_of(above), dependent, relation
            elif _reports_a_clause(mark, head):
                saying = mark.anchor if mark.aside else clause_of(mark.anchor)
                yield saying, head, Relation.ATTRIBUTION


def _reports_a_clause(mark: Mark, head: Token) -> bool:
    has_a_saying = mark.is_report and mark.frame is not None and mark.anchor.pos != "ADV"
    return has_a_saying and is_clause(head) and (bool(mark.aside) or head.relation != "xcomp")


def _from_structure(tree: Tree) -> Iterator[_Edge]:
    for token in tree:
        if token.head is None or not is_clause(token):
            continue
        if relation := _opposition(token, token.head):
            yield clause_of(token.head), token, relation
        elif token.relation in ("ccomp", "xcomp", "csubj", "csubjpass") or (
            token.relation == "acl" and token.first("mark")
        ):
            yield clause_of(token.head), token, Relation.COMPLEMENT


def _opposition(clause: Token, head: Token) -> Relation | None:
    """ "It may be cheap, but it is slow" grants its first half. Any other "but" contrasts."""
    first = first_word(clause)
    before = (first.word_at(-2), first.word_at(-1))
    if before in (("rather", "than"), ("instead", "of")) or any(map(contrasts, clause.all("mark"))):
        return Relation.CONTRAST
    links = {word.lower for word in head.all("cc") if word < clause}
    links |= {word.lower for word in clause.all("advmod")} - {"yet"}
    if clause.relation != "conj" or not links & words("contrast"):
        return None
    grants = "yet" in links or any(word.lower in words("granting") for word in head.children)
    return Relation.CONCESSION if grants else Relation.CONTRAST


def contrasts(link: Token) -> bool:
    """ "Whereas" does. "While" does between two figures or after a comma, or it tells the time."""
    clause = link.head
    if link.lower != "while" or not clause or not clause.head or clause.tag == "VBG":
        return link.lower == "whereas"
    figures = (word for word in subtree(clause.head) if word.pos == "NUM" and word.entity != "DATE")
    on_both_sides = len({word < link for word in figures}) == 2
    named = all(word.pos != "PRON" for word in clause.all(*SUBJECTS))
    return named and clause.head < clause and (link.word_at(-1) == "," or on_both_sides)
