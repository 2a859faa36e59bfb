"""Whether a sentence is causal, and which of its events are linked."""

from pathlib import Path

import yaml

from benchmarks.events.sets import causal_news
from benchmarks.reading.scores import Figure, Tally
from causal.events import find_links
from causal.events.finding import link_events
from causal.events.model import shipped
from causal.events.types import EventGraph, Link
from claims.spans import Span, text_of


def news() -> list[Figure]:
    """A sentence is causal if the shipped path accepts any link in it."""
    causal, stated = Tally(), Tally()
    right: dict[bool, list[bool]] = {True: [], False: []}
    for sentence in causal_news("dev"):
        graph = link_events(sentence.reading, shipped())
        truth = [True] if sentence.relations else []
        causal.add((True for _ in graph.links), truth)
        stated.add((True for link in graph.links if link.connective), truth)
        for link in graph.links:
            right[bool(link.connective)].append(sentence.relates(*_ends(graph, link)))
    return [
        causal.figure("Is it causal", 0.80),
        stated.figure("By links with a connective"),
        *(
            Figure(f"{name} in a relation", sum(own) / len(own), None, f"of {len(own)}")
            for name, own in (
                ("Links with a connective", right[True]),
                ("Inferred links", right[False]),
            )
        ),
    ]


def korean() -> list[Figure]:
    """Model-labelled sentences. A link is right if each end's wording holds the labelled word."""
    cases = yaml.safe_load(Path(__file__).with_name("korean.yaml").read_text(encoding="utf-8"))
    causal, links, forces = Tally(), Tally(), []
    for case in cases:
        graph, gold = find_links(case["text"]), [tuple(link) for link in case.get("links", ())]
        causal.add((True for _ in graph.links), (True for _ in gold))
        found = []
        for link in graph.links:
            ends = [_words(case["text"], graph, id) for id in (link.cause, link.effect)]
            same = next((g for g in gold if g[0] in ends[0] and g[1] in ends[1]), None)
            found.append(same or (link.cause, link.effect))
            forces += [link.asserted == case.get("asserted", True)] if same else []
        links.add(found, gold)
    return [
        causal.figure("Korean, is it causal"),
        links.figure("Korean, links"),
        Figure("Korean, asserted or not", sum(forces) / len(forces), None, f"of {len(forces)}"),
    ]


def _ends(graph: EventGraph, link: Link) -> tuple[Span, Span]:
    spans = {event.id: event.span for event in graph.events}
    return spans[link.cause], spans[link.effect]


def _words(text: str, graph: EventGraph, id: str) -> str:
    return next(text_of(text, event.extent) for event in graph.events if event.id == id)
