"""Reads English: sentences, clauses, operators and propositions."""

import hashlib
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from importlib.resources import files

from claims.analysis.english import parser, stanza_parser
from claims.analysis.english.causes.reader import read_causes
from claims.analysis.english.clauses import clause_graph
from claims.analysis.english.lexicon import PACKAGE
from claims.analysis.english.mentions import name_of, resolve_pronouns, unclear_pronouns
from claims.analysis.english.operators.finder import find_marks
from claims.analysis.english.operators.marks import Mark
from claims.analysis.english.operators.quotes import find_quotations
from claims.analysis.english.propositions.bearings import bearings, role_of
from claims.analysis.english.propositions.checkable import uncheckable
from claims.analysis.english.propositions.punctuation import tidy
from claims.analysis.english.propositions.unfolding import unfold_sentence
from claims.analysis.english.propositions.wording import phrase_of, sentence_of
from claims.analysis.english.repairs import repair
from claims.analysis.english.sentences import split
from claims.analysis.english.tree import Token, Tree, build, spans_of, top
from claims.analysis.types import Analysis, Bearing, Language, Phrase, Proposition, Sentence, Word
from claims.spans import Span

__all__ = ["read", "split"]

# A parse holds a vector for each word, so only this many are kept at once.
_PARSES_AT_ONCE = 256


@dataclass(frozen=True)
class _Document:
    operator_at: dict[Mark, int]
    referents: dict[Token, Token]
    quoted: set[Token]


def read(text: str, sentences: Sequence[Span], *, causes: bool = False) -> Analysis:
    """Reads these sentences of the text as one document. Relative dates are left as written."""
    spans = [span for span in sentences if text[slice(*span)].strip()]
    parsed = list(parse_trees(text, spans))
    trees = [tree for tree, _ in parsed]
    quotations = find_quotations(text, trees)
    quoted = {word for quotation in quotations for word in quotation.words}
    marks = find_marks(trees, quotations, quoted)
    operator_at = {mark: at for at, mark in enumerate(mark for own in marks for mark in own)}
    document = _Document(operator_at, resolve_pronouns(trees, marks, quoted), quoted)

    reaching = _by_sentence_reached(marks)
    propositions: list[Proposition] = []
    for number, tree in enumerate(trees):
        near = reaching[tree[0]]
        propositions += _propositions(tree, number, len(propositions), near, document)
    return Analysis(
        Language.ENGLISH,
        tuple(
            Sentence(span, Language.ENGLISH, _words(tree), phrase, *clause_graph(tree, own))
            for span, (tree, phrase), own in zip(spans, parsed, marks, strict=True)
        ),
        tuple(mark.operator(_speaker(mark, document)) for mark in operator_at),
        tuple(propositions),
        f"english@{_digest()} {parser.version()}",
        *(read_causes(trees, document.referents) if causes else ((), ())),
    )


def parse_trees(text: str, spans: Sequence[Span]) -> Iterator[tuple[Tree, Phrase | None]]:
    """Each sentence's mended tree, and its phrase tree if the parser brings one."""
    for first in range(0, len(spans), _PARSES_AT_ONCE):
        batch = spans[first : first + _PARSES_AT_ONCE]
        docs = parser.parse([text[start:end] for start, end in batch])
        for (start, _), doc in zip(batch, docs, strict=True):
            tree = build(doc, text, start)
            repair(tree)
            yield tree, stanza_parser.phrase_of(doc, start)


def _by_sentence_reached(marks: list[list[Mark]]) -> dict[Token, list[Mark]]:
    """Under each sentence's first token, the operators that have a cue or scope there."""
    reaching = defaultdict(list)
    for mark in (mark for own in marks for mark in own):
        for first in {word.sentence[0] for word in (mark.anchor, *mark.scope)}:
            reaching[first].append(mark)
    return reaching


def _propositions(
    tree: Tree, sentence: int, first: int, marks: list[Mark], document: _Document
) -> list[Proposition]:
    drafts = unfold_sentence(tree, marks, unclear_pronouns(tree, document.referents))
    number = {draft: first + at for at, draft in enumerate(drafts)}
    found = []
    for draft in drafts:
        kept = tidy(draft)
        wording = sentence_of(draft, kept, document.referents, document.quoted)
        bearing = bearings(draft, marks)
        found.append(
            Proposition(
                span=spans_of(kept) or ((tree[0].span[0], tree[-1].span[1]),),
                predicate=draft.head.span,
                normalized=wording,
                role=role_of(draft, bearing),
                sentence=sentence,
                reports=tuple(number[said] for said in draft.reports),
                uncheckable=uncheckable(draft, wording),
                bearings=tuple(Bearing(document.operator_at[m], worded) for m, worded in bearing),
            )
        )
    return found


def _words(tree: Tree) -> tuple[Word, ...]:
    return tuple(
        Word(word.span, word.lemma, word.tag, word.head.index if word.head else None, word.relation)
        for word in tree
    )


def _speaker(mark: Mark, document: _Document) -> str:
    if not mark.source:
        return ""
    head = top(mark.source)
    return phrase_of(name_of(document.referents.get(head, head))).removesuffix("'s")


@cache
def _digest() -> str:
    """Of the rule files and weights."""
    folders = (files(PACKAGE) / name for name in ("rules", "weights"))
    shipped = sorted((file for folder in folders for file in folder.iterdir()), key=str)
    return hashlib.sha256(b"".join(file.read_bytes() for file in shipped)).hexdigest()[:12]
