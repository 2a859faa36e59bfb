"""GEAR (Zhou et al., ACL 2019) and KGAT (Liu et al., ACL 2020), over the frozen encoder.

Each gives the log-probabilities of `FINDINGS`: what a panel of passages makes of the claim.
Frozen nodes cannot chain one passage's fact to another's, so both classifiers also get the
encoder's reading of the passages as one text.
"""

from collections.abc import Mapping

import torch
from torch import Tensor, nn

from evidence.options import Reasoner
from evidence.reasoning.inputs import Inputs
from evidence.types import Verdict

FINDINGS = (Verdict.SUPPORTED, Verdict.NEI, Verdict.REFUTED, Verdict.DISPUTED)
_WIDTH = 24
_STEPS = 1  # Of passing messages.
_DROPOUT = 0.15
_ABSENT = -1e4


class _Scaled(nn.Module):
    """Standardises features by the examples that it was built with, or by loaded figures."""

    mean: Tensor
    spread: Tensor

    def __init__(self, examples: Tensor) -> None:
        super().__init__()
        self.register_buffer("mean", examples.mean(dim=0))
        self.register_buffer("spread", examples.std(dim=0, correction=0).clamp(min=0.2))

    def forward(self, features: Tensor) -> Tensor:
        return (features - self.mean) / self.spread


def _encoder(examples: Tensor) -> nn.Module:
    layer = nn.Linear(examples.shape[-1], _WIDTH)
    return nn.Sequential(_Scaled(examples), layer, nn.GELU(), nn.Dropout(_DROPOUT))


def _feed_forward(inputs: int, outputs: int) -> nn.Module:
    return nn.Sequential(nn.Linear(inputs, _WIDTH), nn.ReLU(), nn.Linear(_WIDTH, outputs))


def _beside(*parts: Tensor) -> Tensor:
    shape = torch.broadcast_shapes(*(part.shape[:-1] for part in parts))
    return torch.cat([part.expand(*shape, -1) for part in parts], dim=-1)


def _attention(scores: Tensor, present: Tensor) -> Tensor:
    """Weights over the last axis of `present`, to multiply the rows that were scored."""
    return scores.masked_fill(~present.unsqueeze(-1), _ABSENT).softmax(dim=-2)


class Gear(nn.Module):
    def __init__(self, examples: Inputs, aggregator: Reasoner) -> None:
        super().__init__()
        self.aggregator = aggregator
        self.node = _encoder(examples.nodes[examples.is_node])
        self.joined = _encoder(examples.joined)
        self.ernet = nn.ModuleList(_feed_forward(2 * _WIDTH, 1) for _ in range(_STEPS))
        if aggregator is Reasoner.GEAR_ATTENTION:
            self.claim = _encoder(examples.claim)
            self.attend = _feed_forward(2 * _WIDTH, 1)
        self.classify = nn.Linear(2 * _WIDTH, len(FINDINGS))

    def forward(self, inputs: Inputs) -> Tensor:
        nodes = self.node(inputs.nodes)
        for score in self.ernet:
            senders = nodes.unsqueeze(1)
            scores = score(_beside(nodes.unsqueeze(2), senders))
            messages = _attention(scores, inputs.is_node.unsqueeze(1)) * senders
            # Each node keeps half of itself, or all would become alike before they are pooled.
            nodes = (nodes + messages.sum(dim=2)) / 2
        pooled = self._aggregate(nodes, inputs)
        return self.classify(_beside(pooled, self.joined(inputs.joined))).log_softmax(dim=-1)

    def _aggregate(self, nodes: Tensor, inputs: Inputs) -> Tensor:
        present = inputs.is_node.unsqueeze(-1)
        if self.aggregator is Reasoner.GEAR_MAX:
            return nodes.masked_fill(~present, _ABSENT).amax(dim=1)
        if self.aggregator is Reasoner.GEAR_MEAN:
            return (nodes * present).sum(dim=1) / present.sum(dim=1)
        scores = self.attend(_beside(self.claim(inputs.claim).unsqueeze(1), nodes))
        return (_attention(scores, inputs.is_node) * nodes).sum(dim=1)


class Kgat(nn.Module):
    def __init__(self, examples: Inputs) -> None:
        super().__init__()
        kernels, token = examples.node_kernels[examples.is_node], examples.tokens.shape[-1]
        self.node = _encoder(examples.nodes[examples.is_node])
        self.joined = _encoder(examples.joined)
        self.kernels = _Scaled(kernels)
        self.weigh_token = nn.Linear(kernels.shape[-1], 1)
        self.weigh_sender = _feed_forward(_WIDTH + token, 1)
        self.select = nn.Linear(kernels.shape[-1] + _WIDTH, 1)
        self.classify = nn.Linear(2 * _WIDTH + token, len(FINDINGS))

    def forward(self, inputs: Inputs) -> Tensor:
        nodes = self.node(inputs.nodes)
        # Edge kernels choose the words that each passage passes to each other.
        words = _attention(self.weigh_token(inputs.edge_kernels), inputs.is_token.unsqueeze(1))
        messages = torch.einsum("brst,bstf->brsf", words.squeeze(-1), inputs.tokens)
        scores = self.weigh_sender(_beside(nodes.unsqueeze(2), messages))
        heard = (_attention(scores, inputs.is_node.unsqueeze(1)) * messages).sum(dim=2)
        joined = self.joined(inputs.joined).unsqueeze(1)
        labels = self.classify(_beside(nodes, heard, joined)).softmax(dim=-1)
        # Node kernels choose the passage whose label to trust.
        trust = self.select(_beside(self.kernels(inputs.node_kernels), nodes))
        return (_attention(trust, inputs.is_node) * labels).sum(dim=1).log()


def build_network(reasoner: Reasoner, examples: Inputs) -> nn.Module:
    """An untrained network, sized and scaled for inputs like these."""
    return Kgat(examples) if reasoner is Reasoner.KGAT else Gear(examples, reasoner)


@torch.inference_mode()
def run_network(reasoner: Reasoner, weights: Mapping[str, object], inputs: Inputs) -> Tensor:
    """The probability of each finding, for each panel."""
    network = build_network(reasoner, inputs)
    network.load_state_dict({name: torch.tensor(array) for name, array in weights.items()})
    return network.eval()(inputs).exp()
