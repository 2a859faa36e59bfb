"""Cuts a text into windows of sentences, and lays each out as RichGCN's nodes and edges."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from itertools import combinations, groupby
from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor

from causal.events.features import Matrix, event_features, pair_features, path_between
from causal.events.reading import Reading, Trigger
from causal.events.scene import Scene
from causal.events.wordnet import lin_similarity
from claims.runtime.words import DIMENSIONS

# The largest training documents have about this many, so the network has seen such windows.
_MAX_EVENTS = 64
_MAX_WORDS = 512
_JOINING = ("mark", "cc", "advmod", "aux", "punct")


class Edge(StrEnum):
    SENTENCE = "sentence"  # Two mentions in one sentence.
    COREFERENCE = "coreference"
    SPAN = "span"  # A word inside a mention.
    DEPENDENCY = "dependency"
    WORDNET = "wordnet"  # Lin's similarity.
    CONTEXT = "context"  # A learned key and query, so the network works this one out.


@dataclass(frozen=True)
class Encoded:
    """One sentence, a row for each word."""

    inputs: NDArray[np.float16]  # Its standardised vector, then its features.
    alone: NDArray[np.float16]  # Its vector out of context.
    causal: float  # The probability that the sentence says that one thing led to another.


@dataclass(frozen=True)
class Window:
    """The nodes are the events, then the entities, then the words. A pair is an earlier event
    and a later one, in the order of `itertools.combinations`."""

    triggers: Sequence[Trigger]
    nodes: Tensor
    edges: Tensor  # Each kind but the last, by node by node.
    events: Tensor  # Features.
    pairs: Tensor  # Features.
    likeness: Tensor  # Event by event by measure.
    together: Tensor  # For each pair, whether it is within a sentence.
    paths: Tensor  # For each pair that is, weights on the nodes of the path between them.


def cut(scene: Scene, triggers: Sequence[Trigger]) -> Iterator[list[Trigger]]:
    """Runs of whole sentences. Each starts halfway through the one before."""
    reading = scene.reading
    groups = [list(own) for _, own in groupby(triggers, lambda t: reading.sentence_of[t.head])]
    sizes = [(len(own), len(reading.sentences[reading.sentence_of[own[0].head]])) for own in groups]
    totals = np.cumsum([(0, 0), *sizes], axis=0)
    start = stop = 0
    while stop < len(groups):
        ahead = totals[start + 1 : start + 1 + _MAX_EVENTS] - totals[start]
        fitting = ahead <= (_MAX_EVENTS, _MAX_WORDS)
        stop = start + max(int(fitting.all(axis=1).sum()), 1)
        if len(window := [one for own in groups[start:stop] for one in own]) > 1:
            yield window
        start += max((stop - start) // 2, 1)


def lay_out(scene: Scene, triggers: Sequence[Trigger], encoded: Mapping[int, Encoded]) -> Window:
    reading = scene.reading
    sentences = sorted({reading.sentence_of[one.head] for one in triggers})
    words = np.concatenate([reading.sentences[number] for number in sentences])
    events = [one.head for one in triggers]
    entities = [w for w in words.tolist() if w in scene.same_entity and w not in events]
    spans = [[one.span] for one in triggers]
    spans += ([piece.span for piece in reading.mentions[head].pieces] for head in entities)
    members = np.array(
        [
            np.isin(words, [head, *(w for span in own for w in reading.words_in(span))])
            for head, own in zip(events + entities, spans, strict=True)
        ]
    )
    inputs = np.concatenate([encoded[number].inputs for number in sentences]).astype(np.float32)
    nodes = np.vstack([[inputs[own].max(axis=0) for own in members], inputs])
    heads = np.array([*events, *entities, *words])
    edges = _edges(scene, heads, members, len(events))
    places = np.searchsorted(words, events)
    alone = np.concatenate([encoded[number].alone for number in sentences])[places]
    own = slice(len(events))
    likeness = np.stack(
        [
            _equal([reading.lemma(head) for head in events]),
            edges[[*Edge].index(Edge.COREFERENCE), own, own],
            edges[[*Edge].index(Edge.WORDNET), own, own],
            _cosines(alone),
            _cosines(inputs[places, :DIMENSIONS]),
        ],
        axis=-1,
    )
    causal = np.array([encoded[reading.sentence_of[head]].causal for head in events])
    sentence_of = edges[[*Edge].index(Edge.SENTENCE)]
    return Window(
        triggers=triggers,
        nodes=torch.from_numpy(nodes),
        edges=torch.from_numpy(edges),
        events=torch.from_numpy(event_features(scene, triggers, likeness, causal)),
        pairs=torch.from_numpy(pair_features(scene, triggers, likeness)),
        likeness=torch.from_numpy(likeness),
        together=torch.from_numpy(sentence_of[np.triu_indices(len(events), 1)] > 0),
        paths=torch.from_numpy(_paths(reading, events, words, len(members))),
    )


def _edges(scene: Scene, heads: NDArray[Any], members: NDArray[Any], events: int) -> Matrix:
    """`heads` has each node's head word, and `members` has each mention's words."""
    reading, count = scene.reading, len(members)
    mentions, words = slice(count), slice(count, None)
    edges = {kind: np.zeros((len(heads),) * 2, np.float32) for kind in [*Edge][:-1]}
    clusters = [scene.same_event[head] for head in heads[:events]]
    clusters += (scene.same_entity[head] for head in heads[events:count])
    arcs = np.array([reading.heads[word] for word in heads[words]], float)[:, None] == heads[words]
    sentences = [reading.sentence_of[head] for head in heads[mentions]]
    edges[Edge.SENTENCE][mentions, mentions] = _equal(sentences)
    edges[Edge.COREFERENCE][mentions, mentions] = _equal(clusters)
    edges[Edge.SPAN][mentions, words], edges[Edge.SPAN][words, mentions] = members, members.T
    edges[Edge.DEPENDENCY][words, words] = arcs | arcs.T
    edges[Edge.WORDNET] = lin_similarity([reading.in_wordnet(head) for head in heads])
    return np.stack(list(edges.values()))


def _paths(reading: Reading, events: Sequence[int], words: NDArray[Any], mentions: int) -> Matrix:
    """A path takes in the words that join its clauses, such as "after" and "and"."""
    joining: dict[int | None, list[int]] = {}
    for word in words.tolist():
        if reading.words[word].relation in _JOINING:
            joining.setdefault(reading.heads[word], []).append(word)
    rows = []
    for first, second in combinations(events, 2):
        if reading.sentence_of[first] == reading.sentence_of[second]:
            below = [word for side in path_between(reading, first, second) for word in side]
            path = {*below, *(reading.heads[word] for word in below)} - {first, second}
            path.update(joint for word in below for joint in joining.get(word, ()))
            on_it = np.isin(words, [word for word in path if word is not None])
            rows.append(on_it / max(on_it.sum(), 1))
    return np.pad(np.array(rows, np.float32).reshape(-1, len(words)), ((0, 0), (mentions, 0)))


def _equal(values: Sequence[Any]) -> Matrix:
    array = np.array(values)
    return (array[:, None] == array).astype(np.float32)


def _cosines(vectors: NDArray[Any]) -> Matrix:
    unit = vectors.astype(np.float32)
    unit /= np.linalg.norm(unit, axis=1, keepdims=True).clip(min=1e-6)
    return unit @ unit.T
