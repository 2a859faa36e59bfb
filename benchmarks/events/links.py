"""Links between pairs of events, on EventStoryLine and Causal-TimeBank."""

from collections.abc import Iterable, Iterator, Sequence
from copy import deepcopy
from dataclasses import astuple, dataclass, field, replace
from functools import cache
from operator import add

import numpy as np
from torch import nn

from benchmarks.events.sets import Document, causal_timebank, eventstoryline
from benchmarks.reading.scores import Figure, Tally
from causal.events.finding import link_events
from causal.events.model import MEMBERS, Model, shipped
from causal.events.richgcn import Design
from causal.events.types import EventGraph, Link
from causal.events.windows import Edge
from claims.spans import overlap
from training.events.folds import Fold, cross_validate, thresholds_without, topic_folds
from training.events.links import Example, link_examples
from training.events.sentences import fit_tagger, tagger_examples

_ABLATIONS = {
    "whole, one network": Design(),
    **{f"no {one} edges": Design(edges=tuple(e for e in Edge if e is not one)) for one in Edge},
    "no regulariser": Design(regularised=False),
    "no graph": Design(edges=()),
    "RichGCN as published": Design(features=False, second_pass=False),
    "plain pair classifier": Design(edges=(), features=False, second_pass=False),
}


@dataclass
class Score:
    """Unordered pairs of candidate events, as the papers count them."""

    within: Tally = field(default_factory=Tally)
    across: Tally = field(default_factory=Tally)
    all: Tally = field(default_factory=Tally)
    directions: list[bool] = field(default_factory=list)

    def add(self, document: Document, links: Iterable[tuple[str, str]]) -> None:
        """An id that the document lacks is an event that we detected wrongly."""
        links = set(links)
        found = {frozenset(link) for link in links}
        gold = {pair for pair in document.linked if pair <= document.candidates.keys()}
        self.all.add(found, gold)
        for tally, sentences in ((self.within, 1), (self.across, 2)):
            tally.add(
                *({p for p in own if _sentences(document, p) == sentences} for own in (found, gold))
            )
        self.directions += (
            link in document.causal for link in links if {link, link[::-1]} & document.causal
        )

    def figures(self, name: str, targets: Sequence[float | None] = (None,) * 3) -> list[Figure]:
        tallies = {"within": self.within, "across": self.across, "all": self.all}
        parts = zip(tallies.items(), targets, strict=True)
        return [
            *(tally.figure(f"{name}, {part}", target) for (part, tally), target in parts),
            Figure(f"{name}, direction", float(np.mean(self.directions)), None, "of right links"),
        ]


def storyline() -> list[Figure]:
    """The shipped path, with each fold's own networks and thresholds."""
    given, detected, events = Score(), Score(), Tally()
    for model, documents in _fold_models():
        for document in documents:
            graph = link_events(document.reading, model, document.candidates)
            given.add(document, _pairs(graph.links))
            graph = link_events(document.reading, model)
            names = _matches(document, graph)
            events.add(names.values(), document.events)
            named = _named(document, names, graph.links)
            detected.add(replace(document, events=document.events | _spans(graph, names)), named)
    return [
        *given.figures("Events given", (0.52, 0.40, 0.44)),
        events.figure("Event detection"),
        *detected.figures("Events detected"),
    ]


def ablations() -> Iterator[Figure]:
    """The network alone, without the rules' links, from one seed and on two folds."""
    examples = _examples()
    for name, design in _ABLATIONS.items():
        within, across = _tallies(cross_validate(examples, topic_folds(examples, 2), design, 1))
        both = Tally(*map(add, astuple(within), astuple(across)))
        detail = f"within {within.figure('').value:.3f}, across {across.figure('').value:.3f}"
        yield Figure(name, both.figure("").value, None, detail)


def timebank() -> Iterator[Figure]:
    """Within a sentence. The shipped weights never saw this set, whose licence bars it."""
    documents, score, stated = causal_timebank(), Score(), Score()
    for document in documents:
        links = link_events(document.reading, shipped(), document.events).links
        score.add(document, _pairs(links))
        stated.add(document, _pairs(link for link in links if link.connective))
    yield score.within.figure("Shipped weights")
    yield stated.within.figure("Their links with a connective")
    # Every event here is a candidate, so the other half of the examples would be copies.
    examples = [e for one in documents for e in link_examples(shipped(), one) if e.candidates_only]
    folds = [[one.group for one in documents[at::5]] for at in range(5)]
    within, _ = _tallies(cross_validate(examples, folds, Design(), 1))
    yield within.figure("Refitted, five folds", 0.467)


@cache
def _examples() -> list[Example]:
    return [one for each in eventstoryline() for one in link_examples(shipped(), each)]


def _fold_models() -> Iterator[tuple[Model, list[Document]]]:
    """The judge stays as it ships, since it was not fitted on this set."""
    folds = cross_validate(_examples(), topic_folds(_examples()), Design(), MEMBERS)
    tagged = [(one.group, tagger_examples(shipped(), one)) for one in eventstoryline()]
    for fold in folds:
        model = deepcopy(shipped())
        model.linkers = nn.ModuleList(fold.networks)
        model.tagger = fit_tagger(
            [e for group, own in tagged if group not in fold.groups for e in own]
        )
        within, across = thresholds_without(folds, fold)
        model.bars = replace(model.bars, within=within, across=across)
        yield model, [one for one in eventstoryline() if one.group in fold.groups]


def _tallies(folds: Sequence[Fold]) -> tuple[Tally, Tally]:
    tallies = Tally(), Tally()
    for fold in folds:
        for tally, bar, together in zip(
            tallies, thresholds_without(folds, fold), (1, 0), strict=True
        ):
            scores, labels, _ = fold.scores[fold.scores[:, 2] == together].T
            tally.add(np.flatnonzero(scores >= bar), np.flatnonzero(labels))
    return tallies


def _pairs(links: Iterable[Link]) -> list[tuple[str, str]]:
    return [(link.cause, link.effect) for link in links]


def _sentences(document: Document, pair: frozenset[str]) -> int:
    return len({document.sentence_of(document.events[id]) for id in pair})


def _matches(document: Document, graph: EventGraph) -> dict[str, str]:
    """For each of our events in an annotated sentence, the one that it overlaps, or a new id."""
    annotated = {document.sentence_of(span) for span in document.events.values()}
    unmatched, names = dict(document.events), {}
    for event in graph.events:
        if document.sentence_of(event.span) in annotated:
            same = (id for id, span in unmatched.items() if overlap([span], (event.span,)))
            names[event.id] = next(same, f"ours:{event.id}")
            unmatched.pop(names[event.id], None)
    return names


def _spans(graph: EventGraph, names: dict[str, str]) -> dict[str, tuple[int, int]]:
    return {f"ours:{event.id}": event.span for event in graph.events if event.id in names}


def _named(
    document: Document, names: dict[str, str], links: Iterable[Link]
) -> list[tuple[str, str]]:
    """Without the links that nobody judged: in other sentences, or to no candidate."""
    unscored = document.events.keys() - document.candidates.keys()
    pairs = ((names[a], names[b]) for a, b in _pairs(links) if a in names and b in names)
    return [pair for pair in pairs if unscored.isdisjoint(pair)]
