"""Clauses as sets of words, and the clause graph of a sentence."""

from collections.abc import Collection, Iterable

from claims.analysis.korean.grammar import ADNOMINALS, Link
from claims.analysis.korean.predicates import Parse, Predicate
from claims.analysis.korean.tree import Tree
from claims.analysis.types import Clause, ClauseEdge, Language, Relation, Sentence, Word
from claims.spans import Span, Spans, covers

_RELATIONS = {
    Link.QUOTE: Relation.ATTRIBUTION,
    Link.QUESTION: Relation.COMPLEMENT,
    Link.NOMINAL: Relation.COMPLEMENT,
    Link.CONTENT: Relation.COMPLEMENT,
    Link.CONDITION: Relation.CONDITION,
    Link.CONCESSION: Relation.CONCESSION,
    Link.CONTRAST: Relation.CONTRAST,
}
_PARTS_OF_SPEECH = {
    "NNP": "PROPN",
    "NP": "PRON",
    "NR": "NUM",
    "SN": "NUM",
    "VV": "VERB",
    "VA": "ADJ",
    "VCN": "ADJ",
    "VX": "AUX",
    "MM": "DET",
    "MAG": "ADV",
    "MAJ": "CCONJ",
    "IC": "INTJ",
}


def clauses_of(parse: Parse) -> list[Predicate]:
    return [each for word, each in parse.predicates.items() if word == each.first]


def whole(tree: Tree, clause: Predicate) -> set[int]:
    """The clause with all that is under it."""
    return set(tree.subtree(clause.last))


def core(tree: Tree, clause: Predicate, *, keep: Collection[Link]) -> set[int]:
    """The clause without the clauses under it, but for those with a link to keep."""
    words = whole(tree, clause)
    for other in tree.under(clause):
        bare = other.link in (*ADNOMINALS, Link.ADVERBIAL) and len(whole(tree, other)) == 1
        if other.link not in keep and not bare:
            words -= whole(tree, other)
    return words


def spans_of(parse: Parse, words: Iterable[int]) -> Spans:
    """One span for each run of words, without the punctuation at its edges."""
    return tuple(
        (parse.words[run[0]].morphemes[0].start, _end(parse, run[-1])) for run in runs(words)
    )


def _end(parse: Parse, word: int) -> int:
    return max(morpheme.end for morpheme in parse.words[word].morphemes)


def runs(words: Iterable[int]) -> list[range]:
    found: list[range] = []
    for word in sorted(words):
        start = found.pop().start if found and found[-1].stop == word else word
        found.append(range(start, word + 1))
    return found


def sentence(span: Span, trees: Iterable[Tree]) -> Sentence:
    """The words, clauses and edges that lie in one sentence. A tree may reach beyond it."""
    words: list[Word] = []
    clauses: list[Clause] = []
    edges: list[ClauseEdge] = []
    for tree in trees:
        parse = tree.parse
        inside = [at for at, word in enumerate(parse.words) if covers([span], word.span[0])]
        numbers = {word: number for number, word in enumerate(inside, len(words))}
        words += [_word(tree, at, numbers, span) for at in inside]
        own = [each for each in clauses_of(parse) if each.first in numbers]
        places = {each: place for place, each in enumerate(own, len(clauses))}
        owners = {word: tree.clause_of(word) for word in inside}
        for each in own:
            members = [word for word in inside if owners[word] is each]
            clauses.append(Clause(spans_of(parse, members), spans_of(parse, [each.first])[0]))
            if (parent := tree.parent(each)) in places and each.link in _RELATIONS:
                edges.append(ClauseEdge(places[parent], places[each], _RELATIONS[each.link]))
    return Sentence(span, Language.KOREAN, tuple(words), None, tuple(clauses), tuple(edges))


def _word(tree: Tree, at: int, numbers: dict[int, int], sentence: Span) -> Word:
    word, head = tree.parse.words[at], tree.heads[at]
    number = None if head is None else numbers.get(head)
    stem = word.stem[-1]
    return Word(
        span=(word.span[0], min(word.span[1], sentence[1])),
        lemma=tree.parse.lemma(at) + ("다" if stem.tagged("V") else ""),
        tag=_PARTS_OF_SPEECH.get(stem.tag.partition("-")[0], "NOUN"),
        head=number,
        relation="root" if number is None else tree.functions[at].value,
    )
