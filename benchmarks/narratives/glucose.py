"""By dimension: how often we give a statement, and how often it matches a reference.

Half of every answer restates the event, so only the other half is compared.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache

from benchmarks.datasets import rows
from causal.events import find_links
from causal.events.types import EventGraph
from causal.narratives.dimensions import Explainer
from causal.narratives.types import Basis, Dimension, Statement
from claims.analysis.english.parser import parse

_CONNECTIVE = re.compile(r">[A-Za-z/ ]+>")
_MATCH = 0.5
_IGNORED = ("DET", "PRON", "AUX", "ADP", "PART", "PUNCT", "CCONJ", "SCONJ", "SPACE", "PROPN")
# GLUCOSE's templates supply these, whatever the answer is.
_TEMPLATE = ("be", "have", "possess", "feel")


@dataclass(frozen=True)
class Item:
    story: str
    start: int
    end: int
    references: Mapping[int, Sequence[str]]


def glucose(split: str) -> Iterator[str]:
    counts: dict[str, Counter[str]] = defaultdict(Counter)
    items = list(_items(split))
    for item in items:
        for dimension in Dimension:
            tally = _tally(item, dimension)
            counts[str(dimension)].update(tally)
            counts["all"].update(tally)
    yield f"{len(items)} sentences. A share is of those that have a reference, unless it says so."
    yield "dim  references  given  matches  of those given  neighbour  given with no reference"
    for name in (*map(str, Dimension), "all"):
        count = counts[name]
        answered = count["answered"]
        yield (
            f"{name:>3}{answered:>12}{_share(count['given'], answered):>7}"
            f"{_share(count['matches'], answered):>9}{_share(count['matches'], count['given']):>16}"
            f"{_share(count['neighbour'], answered):>11}"
            f"{_share(count['unasked'], count['unanswered']):>25}"
        )
    every = counts["all"]
    for basis in Basis:
        yield f"{basis}: {every[f'{basis} matches']} of {every[basis]} match"


def _tally(item: Item, dimension: Dimension) -> Counter[str]:
    ours = _statement(item, dimension)
    references = [_other_half(each, dimension) for each in item.references.get(dimension, ())]
    if not references:
        return Counter(unanswered=1, unasked=ours is not None)
    tally = Counter(answered=1, neighbour=_matches(_neighbour(item, dimension), references))
    if ours:
        half = ours.specific.antecedent if dimension.is_before else ours.specific.consequent
        hit = _matches(half, references)
        tally.update({"given": 1, "matches": hit, ours.basis: 1, f"{ours.basis} matches": hit})
    return tally


def _items(split: str) -> Iterator[Item]:
    answers: dict[tuple[str, str], dict[int, list[str]]] = defaultdict(lambda: defaultdict(list))
    for row in rows("glucose", split):
        if "dimensions" in row:
            own = answers[" ".join(row["story"]), row["sentence"]]
            own.update({int(n): each["specific"] for n, each in row["dimensions"].items()})
        else:
            answers[row["story"], row["sentence"]][row["dimension"]].append(row["specific"])
    for (story, sentence), references in answers.items():
        if (start := story.find(sentence)) >= 0:
            yield Item(story, start, start + len(sentence), references)


@cache
def _read(story: str) -> tuple[EventGraph, dict[str, list[Statement]]]:
    graph = find_links(story)
    return graph, Explainer(story, graph).statements()


def _statement(item: Item, dimension: Dimension) -> Statement | None:
    """One answer only: the best founded among those on the sentence's events."""
    graph, statements = _read(item.story)
    own = (event for event in graph.events if item.start <= event.span[0] < item.end)
    given = (each for event in own for each in statements[event.id] if each.dimension is dimension)
    return min(given, key=lambda each: list(Basis).index(each.basis), default=None)


def _neighbour(item: Item, dimension: Dimension) -> str:
    """The sentence before, for dimensions 1 to 5, and otherwise the one after."""
    spans = [sentence.span for sentence in _read(item.story)[0].analysis.sentences]
    before = [span for span in spans if span[1] <= item.start][-1:]
    after = [span for span in spans if span[0] >= item.end][:1]
    return "".join(item.story[slice(*span)] for span in (before if dimension.is_before else after))


def _other_half(reference: str, dimension: Dimension) -> str:
    return _CONNECTIVE.split(reference)[0 if dimension.is_before else -1]


def _matches(answer: str, references: Sequence[str]) -> int:
    """F1 of content lemmas. Names are left out, since most answers in a story share one."""
    own = _lemmas(answer)
    return any(
        2 * len(own & theirs) >= _MATCH * (len(own) + len(theirs)) > 0
        for theirs in map(_lemmas, references)
    )


@cache
def _lemmas(text: str) -> frozenset[str]:
    plain = re.sub(r"\(e?s\)", "s", text).strip()
    words = parse([plain])[0] if plain else ()
    return frozenset(w.lemma_.lower() for w in words if w.pos_ not in _IGNORED) - set(_TEMPLATE)


def _share(part: int, whole: int) -> str:
    return f"{part / whole:.2f}" if whole else "–"
