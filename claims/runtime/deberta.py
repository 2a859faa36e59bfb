"""The forward pass of a DeBERTa-v3 classifier, for short texts.

The stock one projects all 512 relative positions in every layer of every batch, and gathers from
them. Here they are projected once, cut to the batch's length and read through a strided view.
"""

import math
from pathlib import Path

import torch
from torch import Tensor

from claims.runtime.layers import Encoder

# Later layers have little left in them but the label, so words are compared at this one.
_TOKEN_LAYER = 8


class Deberta(Encoder):
    PREFIX = "deberta."
    PROJECTIONS = ("query_proj", "key_proj", "value_proj")
    SCORES = 3

    def __init__(self, folder: Path, dtype: torch.dtype | None = None) -> None:
        super().__init__(folder, dtype)
        self._longest: int = self._config["max_position_embeddings"]
        table = self._norm("encoder.LayerNorm", self._weights["encoder.rel_embeddings.weight"])
        rows = self._position_rows()
        self._positions = {}
        for layer in self._layers:
            query, key, _ = self._projected(layer, table[None])[:, :, 0]
            self._positions[layer] = query[:, rows], key[:, rows.flip(0)]

    @torch.inference_mode()
    def __call__(self, ids: Tensor, mask: Tensor) -> tuple[Tensor, Tensor, Tensor]:
        """The logits, the vector that they are read from, and a vector for each token."""
        hidden, padding = self._embedded(ids), self._padding(mask)
        for number, layer in enumerate(self._layers, start=1):
            hidden = self._layer(layer, hidden, padding, first_only=layer == self._layers[-1])
            if number == _TOKEN_LAYER:
                tokens = hidden
        logits = self._linears["classifier"](self._linears["pooler.dense"](hidden[:, 0], gelu=True))
        return logits.float().cpu(), hidden[:, 0].float().cpu(), tokens.float().cpu()

    @torch.inference_mode()
    def states(self, ids: Tensor, mask: Tensor, depth: int) -> list[Tensor]:
        """Each token's vector before the first layer, and after each of the first `depth`."""
        states, padding = [self._embedded(ids)], self._padding(mask)
        for layer in self._layers[:depth]:
            states.append(self._layer(layer, states[-1], padding, first_only=False))
        return [state.cpu() for state in states]

    def _embedded(self, ids: Tensor) -> Tensor:
        return self._norm("embeddings.LayerNorm", self._placed(self._words[ids]))

    def _scores(self, layer: str, query: Tensor, key: Tensor) -> Tensor:
        length = query.shape[2]
        within_reach = slice(self._longest - length, self._longest + length - 1)
        as_query, as_key = (table[:, within_reach] for table in self._positions[layer])
        scores = super()._scores(layer, query, key).add_(_by_offset(query, as_key))
        # torch transposes in a copy five times as fast as in a sum.
        return scores.add_(_by_offset(key, as_query).mT.contiguous())

    def _position_rows(self) -> Tensor:
        """The table's row for each distance, from the farthest back. Far distances share rows."""
        buckets = self._config["position_buckets"]
        near, farthest = buckets // 2, self._longest - 1
        distance = torch.arange(-farthest, farthest + 1)
        growth = torch.log(distance.abs().clamp(min=near) / near) / math.log(farthest / near)
        far = (torch.ceil(growth * (near - 1)) + near).long() * distance.sign()
        bucket = torch.where(distance.abs() <= near, distance, far)
        return (bucket + buckets).clamp(0, 2 * buckets - 1)


def _by_offset(tokens: Tensor, positions: Tensor) -> Tensor:
    """At [i, j], token i's product with the position vector at j - i from the middle."""
    heads, batch, length, _ = tokens.shape
    products = torch.bmm(tokens.flatten(1, 2), positions.contiguous().mT)
    row = 2 * length - 1
    strides = (batch * length * row, length * row, row - 1, 1)
    return products.as_strided((heads, batch, length, length), strides, length - 1)
