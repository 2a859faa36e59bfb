"""RichGCN (Tran Phu and Nguyen, NAACL 2021), with a direction for each link.

Two things are added to the paper's network. Its classifier also reads hand-made features. A second
pass then lets a link found between two mentions speak for other mentions of the same events.
"""

from dataclasses import dataclass

import torch
from torch import Tensor, nn
from torch.nn import functional

from causal.events.features import EVENT_FEATURES, LIKENESSES, PAIR_FEATURES, WORD_FEATURES
from causal.events.windows import Edge, Window
from claims.runtime.words import DIMENSIONS

_WIDTH = 64
_LAYERS = 2
_STRONGEST = 8  # The edges of a node that the sparse graph keeps.
_DROPOUT = 0.3
# It slows learning from the encoder's vectors, by which a network would learn the topics by heart.
_DAMPING = 0.08


@dataclass(frozen=True)
class Design:
    """The parts that are in use. The ablations leave some out."""

    edges: tuple[Edge, ...] = tuple(Edge)  # With none, there is no graph.
    regularised: bool = True
    features: bool = True
    second_pass: bool = True


@dataclass(frozen=True)
class Output:
    passes: list[Tensor]  # For each pair, the logits that it is linked and that it runs forwards.
    drift: Tensor  # The mean squared error between the dense graph's nodes and the sparse one's.

    @property
    def logits(self) -> Tensor:
        return self.passes[-1]


class RichGCN(nn.Module):
    def __init__(self, design: Design) -> None:
        super().__init__()
        self.design = design
        self.project = nn.Linear(DIMENSIONS, _WIDTH)
        self.grammar = nn.Linear(WORD_FEATURES, _WIDTH)
        self.graph = _Graph(design.edges)
        self.classifier = _PairClassifier()
        self.second_pass = _SecondPass()

    def forward(self, window: Window) -> Output:
        design, count = self.design, len(window.triggers)
        nodes = _DAMPING * self.project(window.nodes[:, :DIMENSIONS])
        if design.features:
            nodes = nodes + self.grammar(window.nodes[:, DIMENSIONS:])
        nodes = functional.dropout(torch.tanh(nodes), _DROPOUT, self.training)
        convolved, drift = torch.zeros_like(nodes), torch.zeros(())
        if design.edges:
            scores = self.graph.scores(nodes, window.edges)
            convolved = self.graph(nodes, scores.softmax(dim=1))
            if design.regularised and self.training:
                drift = functional.mse_loss(convolved, self.graph(nodes, _sparse(scores)))
        events = torch.cat([nodes[:count], convolved[:count]], dim=1)
        hidden = self.classifier.hidden(events)
        if design.features:
            hidden = hidden + self.classifier.known(window, nodes)
        passes = [self.classifier(hidden)]
        if design.second_pass:
            passes.append(passes[0] + self.second_pass(window, passes[0].detach(), hidden))
        return Output(passes, drift)


class _Graph(nn.Module):
    """The learned combination of the kinds of edge, and the convolution over it."""

    def __init__(self, kinds: tuple[Edge, ...]) -> None:
        super().__init__()
        self.in_use = torch.tensor([kind in kinds for kind in Edge])
        # Kept as logarithms, and started high: a few edges must outweigh hundreds of non-edges.
        self.weights = nn.Parameter(torch.full((len(Edge),), 1.5))
        self.key, self.query = (nn.Linear(_WIDTH, _WIDTH // 2) for _ in range(2))
        self.layers = nn.ModuleList(nn.Linear(_WIDTH, _WIDTH) for _ in range(_LAYERS))

    def scores(self, nodes: Tensor, edges: Tensor) -> Tensor:
        weights = self.weights.exp() * self.in_use
        context = (self.query(nodes) @ self.key(nodes).T).softmax(dim=1)
        return (weights[:-1] @ edges.flatten(1)).view_as(context) + weights[-1] * context

    def forward(self, nodes: Tensor, adjacency: Tensor) -> Tensor:
        for layer in self.layers:
            nodes = functional.relu(adjacency @ layer(nodes))
        return nodes


def _sparse(scores: Tensor) -> Tensor:
    strongest = scores.topk(min(_STRONGEST, len(scores)), dim=1, sorted=False)
    return torch.zeros_like(scores).scatter(1, strongest.indices, strongest.values.softmax(dim=1))


class _PairClassifier(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.ends = nn.Linear(2 * _WIDTH, 2 * _WIDTH)
        self.product = nn.Linear(2 * _WIDTH, _WIDTH)
        self.events = nn.Linear(EVENT_FEATURES, 2 * _WIDTH)
        self.pairs = nn.Linear(PAIR_FEATURES, _WIDTH)
        self.path = nn.Linear(_WIDTH, _WIDTH)
        self.out = nn.Sequential(nn.GELU(), nn.Linear(_WIDTH, 2))

    def hidden(self, events: Tensor) -> Tensor:
        first, second = _pairs(len(events))
        return _sum_of_ends(self.ends(events)) + self.product(events[first] * events[second])

    def known(self, window: Window, nodes: Tensor) -> Tensor:
        hidden = _sum_of_ends(self.events(window.events)) + self.pairs(window.pairs)
        return hidden.index_add(0, window.together.nonzero()[:, 0], self.path(window.paths @ nodes))

    def forward(self, hidden: Tensor) -> Tensor:
        return self.out(hidden)


class _SecondPass(nn.Module):
    """A report tells of one link many times: if "quake" caused "killed", so did "tremor"."""

    def __init__(self) -> None:
        super().__init__()
        self.sameness = nn.Sequential(nn.Linear(LIKENESSES, 8), nn.GELU(), nn.Linear(8, 1))
        self.hints = nn.Linear(2 * 7, _WIDTH)
        self.own = nn.Linear(_WIDTH, _WIDTH)
        self.out = nn.Sequential(nn.GELU(), nn.Linear(_WIDTH, 2))

    def forward(self, window: Window, logits: Tensor, hidden: Tensor) -> Tensor:
        count = len(window.triggers)
        first, second = _pairs(count)
        linked, forwards = logits.sigmoid().T
        links, together = torch.zeros(count, count), torch.zeros(count, count)
        links[first, second], links[second, first] = linked * forwards, linked * (1 - forwards)
        together[first, second] = together[second, first] = window.together.float()
        likeness = window.likeness
        same = (self.sameness(likeness)[..., 0] + 3 * likeness.sum(dim=-1) - 5).sigmoid()
        near = links * together
        as_cause, as_effect = _strongest_path(same, near), _strongest_path(near, same)
        shared = same / same.sum(dim=1, keepdim=True)
        hints = torch.stack(
            [
                links,
                as_cause,
                as_effect,
                _strongest_path(as_cause, same),
                shared @ links @ shared.T,
                _strongest_path(links, links),
                (links.mean(dim=1)[:, None] * links.mean(dim=0) + 1e-6).sqrt(),
            ],
            dim=-1,
        )
        both_ways = torch.cat([hints[first, second], hints[second, first]], dim=1)
        return self.out(self.hints(4 * both_ways) + self.own(functional.gelu(hidden)))


def _strongest_path(first: Tensor, second: Tensor) -> Tensor:
    """A matrix product with the maximum in place of the sum."""
    return (first[:, :, None] * second).max(dim=1).values


def _pairs(count: int) -> Tensor:
    return torch.triu_indices(count, count, 1)


def _sum_of_ends(events: Tensor) -> Tensor:
    """Half of an event's row speaks for it as the earlier of a pair, and half as the later."""
    first, second = _pairs(len(events))
    return events[first, :_WIDTH] + events[second, _WIDTH:]
