"""A panel as tensors. The encoder is frozen, so KGAT's kernels are worked out once, here."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np
import torch
from scipy.special import softmax
from torch import Tensor
from torch.nn import functional

from evidence.reasoning.panels import PANEL, Panel
from evidence.retrieval.ranking import share_in
from evidence.stance.features import Floats, inference_features, reading_features, unit

# One narrow kernel for a word's exact match, and the rest spread over the cosines that occur.
_CENTRES = torch.tensor([1.0, 0.9, 0.8, 0.7, 0.6, 0.5, 0.4, 0.3, 0.2, 0.1, 0.0])
_WIDTHS = torch.tensor([0.02, *[0.07] * 10])
_MOST_TOKENS = 64


class Inputs(NamedTuple):
    """Each has a row for each panel, and is padded to a full panel of the longest passages."""

    nodes: Tensor  # Node, feature. A node is the claim read with one passage.
    claim: Tensor  # Feature.
    joined: Tensor  # Feature. The claim read with all the passages as one text.
    tokens: Tensor  # Node, token, feature.
    is_token: Tensor  # Node, token.
    node_kernels: Tensor  # Node, kernel. The claim's words against the node's.
    edge_kernels: Tensor  # Receiving node, sending node, the sender's token, kernel.

    @property
    def is_node(self) -> Tensor:
        return self.is_token[..., 0]


def inputs_of(panels: Sequence[Panel], basis: Mapping[str, Floats]) -> Inputs:
    return Inputs(*map(torch.stack, zip(*(_inputs(panel, basis) for panel in panels), strict=True)))


def _inputs(panel: Panel, basis: Mapping[str, Floats]) -> Inputs:
    inferences = [reading.inference for reading in panel.readings]
    nodes = np.array([reading_features(reading, basis["pair"]) for reading in panel.readings])
    passages = [torch.tensor(unit(one.premise_tokens[:_MOST_TOKENS])) for one in inferences]
    claims = [torch.tensor(unit(one.hypothesis_tokens)) for one in inferences]
    node_kernels = [_kernels(*pair).mean(dim=0) for pair in zip(claims, passages, strict=True)]
    edge_kernels = [_by_node([_kernels(sent, own) for sent in passages]) for own in passages]
    return Inputs(
        nodes=_padded(torch.tensor(nodes), PANEL),
        claim=torch.tensor(panel.inference.hypothesis_vector @ basis["claim"]),
        joined=torch.tensor(
            [*inference_features(panel.inference, basis["pair"]).tolist(), *_links(panel)]
        ),
        tokens=_by_node([tokens @ torch.tensor(basis["token"]) for tokens in passages]),
        is_token=_by_node([torch.ones(len(tokens), dtype=torch.bool) for tokens in passages]),
        node_kernels=_padded(torch.stack(node_kernels), PANEL),
        edge_kernels=_padded(torch.stack(edge_kernels), PANEL),
    )


def _links(panel: Panel) -> list[float]:
    """What connects the passages, and so how far their reading as one text can be believed."""
    candidates = [reading.candidate for reading in panel.readings]
    documents = {candidate.passage.document_id for candidate in candidates}
    together = " ".join(candidate.context.wording for candidate in candidates)
    coverage = share_in(candidates[0].claim.text, together)
    chained = softmax(panel.inference.logits) * bool(panel.bridge) * coverage**2
    words = candidates[0].claim.text.split()
    named = sum(word[0].isupper() for word in words[1:]) / len(words)
    spread = len(documents) / len(candidates)
    return [*chained.tolist(), panel.hangs_together, spread, coverage, named]


def _kernels(tokens: Tensor, others: Tensor) -> Tensor:
    """For each token, a soft count of the other text's tokens at each level of likeness."""
    cosines = (tokens @ others.T).unsqueeze(-1)
    closeness = (-0.5 * ((cosines - _CENTRES) / _WIDTHS) ** 2).clamp(min=-20).exp()
    return closeness.sum(dim=1).log1p()


def _by_node(rows: list[Tensor]) -> Tensor:
    return _padded(torch.stack([_padded(own, _MOST_TOKENS) for own in rows]), PANEL)


def _padded(rows: Tensor, length: int) -> Tensor:
    return functional.pad(rows, (0, 0) * (rows.dim() - 1) + (0, length - len(rows)))
