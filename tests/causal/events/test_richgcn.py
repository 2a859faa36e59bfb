"""The graph of a window, and the network's parts."""

import pytest
import torch

from benchmarks.events.sets import Document
from causal.events.model import shipped
from causal.events.richgcn import Design, RichGCN
from causal.events.windows import Edge
from claims.spans import find_words
from training.events.links import fit_linker, held_out_scores, link_examples

TEXT = "An earthquake destroyed the old bridge. The quake was felt in Marren."


@pytest.fixture(scope="module")
def example():
    events = {w: find_words(TEXT, w, 0) for w in ("earthquake", "destroyed", "quake", "felt")}
    causal = {("earthquake", "destroyed"), ("quake", "destroyed")}
    document = Document(TEXT, "1", [], events, events, causal, set(map(frozenset, causal)))
    return link_examples(shipped(), document)[-1]


def test_each_kind_of_edge_joins_the_nodes_that_it_should(example):
    nodes = ["earthquake", "destroyed", "quake", "felt", "the old bridge", "Marren"]
    nodes += [f"/{word}" for word in TEXT.replace(".", " .").split()]
    edges = dict(zip(Edge, example.window.edges, strict=False))

    def neighbours(kind, node):
        row = edges[kind][nodes.index(node)]
        return {other for other, score in zip(nodes, row, strict=True) if score > 0.9} - {node}

    assert neighbours(Edge.SENTENCE, "earthquake") == {"destroyed", "the old bridge"}
    assert neighbours(Edge.COREFERENCE, "earthquake") == {"quake"}
    assert neighbours(Edge.SPAN, "the old bridge") == {"/the", "/old", "/bridge"}
    assert neighbours(Edge.DEPENDENCY, "/bridge") == {"/the", "/old", "/destroyed"}
    assert neighbours(Edge.WORDNET, "earthquake") == {"quake", "/earthquake", "/quake"}


@pytest.mark.parametrize("kind", Edge)
def test_each_kind_of_edge_bears_on_the_scores(example, kind):
    whole = shipped().linkers[0]
    without = RichGCN(Design(edges=tuple(other for other in Edge if other is not kind))).eval()
    without.load_state_dict(whole.state_dict())

    assert not torch.equal(whole(example.window).logits, without(example.window).logits)


def test_the_regulariser_adds_to_the_loss_unless_it_is_left_out(example):
    assert RichGCN(Design())(example.window).drift > 0
    assert RichGCN(Design(regularised=False))(example.window).drift == 0


def test_training_learns_the_links_and_their_direction(example):
    network = fit_linker([example] * 25, Design(), seed=0)
    scores, labels, _ = held_out_scores([network], [example]).T
    forwards = network(example.window).logits[example.linked > 0, 1] > 0

    assert ((scores > 0.5) == labels).all()
    assert forwards.tolist() == [True, False]
