"""Turns a Universal Dependencies tree into the scheme of spaCy's English models.

UD heads a phrase with its content word. spaCy heads it with the copula or the preposition, and
chains conjuncts one to the next.
"""

from dataclasses import dataclass
from itertools import pairwise

_LABELS = {
    "root": "ROOT",
    "nsubj:pass": "nsubjpass",
    "csubj:pass": "csubjpass",
    "aux:pass": "auxpass",
    "obj": "dobj",
    "iobj": "dative",
    "acl:relcl": "relcl",
    "advcl:relcl": "relcl",
    "nmod:poss": "poss",
    "nmod:desc": "compound",
    "compound:prt": "prt",
    "det:predet": "predet",
    "cc:preconj": "preconj",
    "discourse": "intj",
    "cop": "aux",
    "flat": "compound",
    "fixed": "pcomp",
    **dict.fromkeys(("obl", "nmod", "vocative"), "npadvmod"),
    **dict.fromkeys(("list", "orphan", "goeswith", "reparandum", "dislocated"), "dep"),
}
_OF_THE_CLAUSE = {"nsubj", "csubj", "expl", "aux", "mark", "advcl", "parataxis", "discourse", "cc"}
_NEGATIONS = ("not", "n't", "never")


@dataclass
class Node:
    index: int
    word: str  # In lower case.
    pos: str
    tag: str
    head: int  # -1 for the root.
    relation: str

    @property
    def kind(self) -> str:
        return self.relation.partition(":")[0]

    def attach(self, head: int, relation: str) -> None:
        self.head, self.relation = head, relation


def to_spacy_scheme(tree: list[Node]) -> list[Node]:
    """Changes the nodes in place. Each step keeps them one tree."""
    for step in (_head_names_by_their_last_word, _raise_copula, _raise_preposition, _chain):
        for node in tree:
            step(tree, node)
    labels = [_label(tree, node) for node in tree]
    for node, label in zip(tree, labels, strict=True):
        node.relation = label
    return tree


def _children(tree: list[Node], head: Node, *kinds: str) -> list[Node]:
    return [node for node in tree if node.head == head.index and (not kinds or node.kind in kinds)]


def _raise(node: Node, over: Node, relation: str) -> None:
    node.attach(over.head, over.relation)
    over.attach(node.index, relation)


def _head_names_by_their_last_word(tree: list[Node], first: Node) -> None:
    if rest := _children(tree, first, "flat"):
        for child in _children(tree, first):
            child.attach(rest[-1].index, "compound" if child in rest else child.relation)
        _raise(rest[-1], first, "compound")


def _raise_copula(tree: list[Node], predicate: Node) -> None:
    if not (copulas := _children(tree, predicate, "cop")):
        return
    copula = copulas[0]
    is_clause = any(child.relation.endswith(":outer") for child in _children(tree, predicate))
    for child in _children(tree, predicate):
        if is_clause:
            moves = child.index < copula.index or child.kind in ("cc", "parataxis")
        else:
            moves = child is not copula and _belongs_to_clause(tree, child, copula, predicate)
        if moves:
            child.head = copula.index
    if is_clause:
        relation = "ccomp"
    elif _children(tree, predicate, "case"):
        relation = "obl"
    else:
        relation = {"ADJ": "acomp", "VERB": "acomp", "ADV": "advmod"}.get(predicate.pos, "attr")
    _raise(copula, predicate, relation)


def _belongs_to_clause(tree: list[Node], child: Node, copula: Node, predicate: Node) -> bool:
    if child.kind == "conj":
        return child.pos in ("VERB", "AUX") or bool(_children(tree, child, "cop", "nsubj"))
    is_outside = child.index < min(copula.index, predicate.index) or child.index == len(tree) - 1
    if child.kind == "punct":
        return is_outside
    is_adjunct = child.kind == "obl" and (predicate.pos != "ADJ" or is_outside)
    is_fronted = child.kind in ("advmod", "ccomp") and child.index < copula.index
    return child.kind in _OF_THE_CLAUSE or child.word in _NEGATIONS or is_adjunct or is_fronted


def _raise_preposition(tree: list[Node], noun: Node) -> None:
    words = [child for child in _children(tree, noun, "case") if child.index < noun.index]
    relation = "pobj"
    if noun.tag == "VBG" and not _children(tree, noun, "nsubj"):  # "without telling them"
        marks = [child for child in _children(tree, noun, "mark") if child.tag == "IN"]
        words, relation = [mark for mark in marks if mark.word not in ("while", "if")], "pcomp"
    if not words:
        return
    words = sorted([*words, *_children(tree, words[0], "fixed")], key=lambda word: word.index)
    for child in _children(tree, noun, "cc", "mark"):
        if child.index < words[0].index:
            child.head = words[0].index
    kept = {"obl:agent": "agent", "conj": "conj", "root": "root"}
    words[0].attach(noun.head, kept.get(noun.relation, "prep"))
    for before, word in pairwise(words):
        word.attach(before.index, "prep")
    noun.attach(words[-1].index, relation)


def _chain(tree: list[Node], first: Node) -> None:
    previous = first
    for conjunct in _children(tree, first, "conj"):
        conjunct.head = previous.index
        for link in _children(tree, conjunct, "cc"):
            if link.index < conjunct.index and link.relation == "cc":
                link.head = previous.index
        previous = conjunct


def _label(tree: list[Node], node: Node) -> str:
    head = tree[node.head]
    if node.kind == "advmod" and node.word in _NEGATIONS:
        return "neg"
    if node.kind == "mark" and node.tag == "TO":
        return "aux"
    if node.kind == "mark" and node.tag == "WRB":
        return "advmod"
    if node.kind == "expl" and node.word == "it":
        return "nsubjpass" if _is_passive(tree, head) else "nsubj"
    if node.kind in ("nsubj", "csubj") and _children(tree, head, "expl"):
        return "attr" if node.kind == "nsubj" else "ccomp"  # "There is X", "It is clear that P"
    if node.kind == "xcomp" and node.pos not in ("VERB", "AUX"):
        return "acomp" if node.pos == "ADJ" and not _children(tree, head, "obj") else "oprd"
    return _LABELS.get(node.relation) or _LABELS.get(node.kind, node.kind)


def _is_passive(tree: list[Node], verb: Node) -> bool:
    return any(child.relation == "aux:pass" for child in _children(tree, verb))
