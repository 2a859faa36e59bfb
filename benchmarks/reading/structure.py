"""Clause relations against GUM, and Korean attachment against three treebanks."""

from collections.abc import Iterator
from dataclasses import replace

from conllu import Token, TokenList

from benchmarks.reading.scores import Figure, Sample, Tally
from claims.analysis.pipeline import analyze
from claims.analysis.types import Analysis, Relation
from claims.spans import Span, overlap

_RELATIONS = {
    "attribution-positive": Relation.ATTRIBUTION,
    "attribution-negative": Relation.ATTRIBUTION,
    "contingency-condition": Relation.CONDITION,
    "adversative-concession": Relation.CONCESSION,
    "adversative-contrast_m": Relation.CONTRAST,
    "adversative-antithesis": Relation.CONTRAST,
}

Link = tuple[Relation, frozenset[int | None]]  # A relation between two discourse units.


def gum(sample: Sample) -> list[Figure]:
    """An edge is right if its predicates lie in two units of a sentence that GUM so relates."""
    tallies = {relation: Tally() for relation in _RELATIONS.values()}
    total = Tally()
    for tree in sample.trees("gum"):
        unit_at, gold = _discourse(tree)
        links = _links(analyze(tree.metadata["text"], score=False), unit_at)
        predicted = [link for link in links if link[0] in tallies]
        total.add(predicted, gold)
        for relation, tally in tallies.items():
            tally.add(
                *([link for link in side if link[0] is relation] for side in (predicted, gold))
            )
    each = [tally.figure(f"Clause relations, {relation},") for relation, tally in tallies.items()]
    return [total.figure("Clause relations"), *each]


def _discourse(tree: TokenList) -> tuple[dict[int, int], list[Link]]:
    """The unit at each offset, and the links within the sentence. A split unit counts as one."""
    unit, arcs = 0, {}
    unit_at: dict[int, int] = {}
    for token, span in _located(tree):
        if discourse := (token["misc"] or {}).get("Discourse"):
            label, ends = discourse.split(":")[:2]
            own, _, other = ends.partition("->")
            unit = int(own)
            arcs[unit] = (label, int(other or 0))
        unit_at |= dict.fromkeys(range(*span), unit)
    same = {own: other for own, (label, other) in arcs.items() if label == "same-unit_m"}
    links: list[Link] = [
        (_RELATIONS[label], frozenset({own, same.get(other, other)}))
        for own, (label, other) in arcs.items()
        if label in _RELATIONS and other in arcs
    ]
    return {offset: same.get(own, own) for offset, own in unit_at.items()}, links


def _links(analysis: Analysis, unit_at: dict[int, int]) -> Iterator[Link]:
    for sentence in analysis.sentences:
        for edge in sentence.edges:
            clauses = (sentence.clauses[edge.head], sentence.clauses[edge.dependent])
            yield edge.relation, frozenset(unit_at.get(one.predicate[0]) for one in clauses)


def ko_treebanks(sample: Sample) -> list[Figure]:
    """The share of words with the right head, punctuation aside. Only `dev` exists."""
    figures = []
    for name in ("klue", "gsd", "kaist"):
        trees = replace(sample, split="dev").trees(f"ko_treebanks/{name}")
        right, next_word = zip(*(word for tree in trees for word in _attached(tree)), strict=True)
        detail = f"{len(right)} words; taking the next word gives {sum(next_word) / len(right):.3f}"
        figures.append(Figure(f"Korean attachment, {name}", sum(right) / len(right), None, detail))
    return figures


def _attached(tree: TokenList) -> Iterator[tuple[bool, bool]]:
    """For each gold word: whether our head is right, and whether the next word would be."""
    heads: dict[int, Span | None] = {}
    for sentence in analyze(tree.metadata["text"], score=False).sentences:
        for word in sentence.words:
            head = None if word.head is None else sentence.words[word.head].span
            heads |= dict.fromkeys(range(*word.span), head)
    words = [(token, span) for token, span in _located(tree) if token["upos"] != "PUNCT"]
    spans = {token["id"]: span for token, span in words}
    following = [*(token["id"] for token, _ in words[1:]), 0]
    for (token, span), next_id in zip(words, following, strict=False):
        ours = [heads[offset] for offset in range(*span) if offset in heads][:1]
        if token["head"] in spans and ours and ours[0]:
            right = overlap([ours[0]], (spans[token["head"]],)) > 0
        else:
            right = token["head"] == 0 and ours == [None]
        yield right, token["head"] == next_id


def _located(tree: TokenList) -> Iterator[tuple[Token, Span]]:
    text, end = tree.metadata["text"], 0
    for token in tree:
        if isinstance(token["id"], int) and (start := text.find(token["form"], end)) >= 0:
            end = start + len(token["form"])
            yield token, (start, end)
