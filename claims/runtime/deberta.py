"""The forward pass of a DeBERTa-v3 classifier, for short texts on a processor.

The stock one projects all 512 relative positions in every layer of every batch, and gathers from
them. Here they are projected once, cut to the batch's length and read through a strided view.
"""

import json
import math
from pathlib import Path

import torch
from safetensors.torch import load_file
from torch import Tensor
from torch.nn import functional

_WORDS = "embeddings.word_embeddings.weight"
# Later layers have little left in them but the label, so words are compared at this one.
_TOKEN_LAYER = 8


class Deberta:
    def __init__(self, folder: Path, dtype: torch.dtype) -> None:
        self._config = json.loads((folder / "config.json").read_text())
        stored = load_file(folder / "model.safetensors")
        weights = {name.removeprefix("deberta."): value for name, value in stored.items()}
        self._words = weights.pop(_WORDS)  # Most of the model, and few of its rows are ever read.
        self._weights = {name: value.to(dtype) for name, value in weights.items()}
        self._dtype = dtype
        self._layers = [f"encoder.layer.{n}" for n in range(self._config["num_hidden_layers"])]
        table = self._norm("encoder.LayerNorm", self._weights["encoder.rel_embeddings.weight"])
        self._positions = {
            (layer, part): self._heads(layer, part, table[None])[0]
            for layer in self._layers
            for part in ("query", "key")
        }

    @torch.inference_mode()
    def __call__(self, ids: Tensor, mask: Tensor) -> tuple[Tensor, Tensor, Tensor]:
        """The logits, the vector that they are read from, and a vector for each token."""
        hidden, padding, rows = self._inputs(ids, mask)
        for number, layer in enumerate(self._layers, start=1):
            attended = self._attend(layer, hidden, padding, rows)
            if layer == self._layers[-1]:  # The classifier reads the first token alone.
                hidden, attended = hidden[:, :1], attended[:, :1]
            hidden = self._feed_forward(layer, attended, hidden)
            if number == _TOKEN_LAYER:
                tokens = hidden
        pooled = functional.gelu(self._linear("pooler.dense", hidden[:, 0]))
        return self._linear("classifier", pooled).float(), hidden[:, 0].float(), tokens.float()

    @torch.inference_mode()
    def states(self, ids: Tensor, mask: Tensor, depth: int) -> list[Tensor]:
        """Each token's vector before the first layer, and after each of the first `depth`."""
        hidden, padding, rows = self._inputs(ids, mask)
        states = [hidden]
        for layer in self._layers[:depth]:
            attended = self._attend(layer, states[-1], padding, rows)
            states.append(self._feed_forward(layer, attended, states[-1]))
        return states

    def _inputs(self, ids: Tensor, mask: Tensor) -> tuple[Tensor, Tensor, Tensor]:
        hidden = self._norm("embeddings.LayerNorm", self._words[ids].to(self._dtype))
        padding = torch.where(mask, 0.0, -math.inf).to(self._dtype)[:, None, None, :]
        return hidden, padding, self._position_rows(ids.shape[1])

    def _feed_forward(self, layer: str, attended: Tensor, hidden: Tensor) -> Tensor:
        hidden = self._add(f"{layer}.attention.output", attended, hidden)
        inner = functional.gelu(self._linear(f"{layer}.intermediate.dense", hidden))
        return self._add(f"{layer}.output", inner, hidden)

    def _attend(self, layer: str, hidden: Tensor, padding: Tensor, rows: Tensor) -> Tensor:
        query, key, value = (self._heads(layer, part, hidden) for part in ("query", "key", "value"))
        scale = (3 * query.shape[-1]) ** -0.5
        to_position = _by_offset(query, self._positions[layer, "key"][:, rows.flip(0)] * scale)
        from_position = _by_offset(key, self._positions[layer, "query"][:, rows] * scale)
        bias = (to_position + padding).add_(from_position.mT)
        attended = functional.scaled_dot_product_attention(query, key, value, bias, scale=scale)
        return attended.transpose(1, 2).flatten(2)

    def _position_rows(self, length: int) -> Tensor:
        """The table's row for each distance from 1 - length up. Far distances share rows."""
        buckets = self._config["position_buckets"]
        near, farthest = buckets // 2, self._config["max_position_embeddings"] - 1
        distance = torch.arange(1 - length, length)
        growth = torch.log(distance.abs().clamp(min=near) / near) / math.log(farthest / near)
        far = (torch.ceil(growth * (near - 1)) + near).long() * distance.sign()
        bucket = torch.where(distance.abs() <= near, distance, far)
        return (bucket + buckets).clamp(0, 2 * buckets - 1)

    def _heads(self, layer: str, part: str, hidden: Tensor) -> Tensor:
        projected = self._linear(f"{layer}.attention.self.{part}_proj", hidden)
        return projected.unflatten(-1, (self._config["num_attention_heads"], -1)).transpose(1, 2)

    def _add(self, name: str, update: Tensor, hidden: Tensor) -> Tensor:
        return self._norm(f"{name}.LayerNorm", self._linear(f"{name}.dense", update).add_(hidden))

    def _linear(self, name: str, hidden: Tensor) -> Tensor:
        return functional.linear(hidden, *self._weight_and_bias(name))

    def _norm(self, name: str, hidden: Tensor) -> Tensor:
        weight, bias = self._weight_and_bias(name)
        epsilon = self._config["layer_norm_eps"]
        return functional.layer_norm(hidden, weight.shape, weight, bias, epsilon)

    def _weight_and_bias(self, name: str) -> tuple[Tensor, Tensor]:
        return self._weights[f"{name}.weight"], self._weights[f"{name}.bias"]


def _by_offset(tokens: Tensor, positions: Tensor) -> Tensor:
    """At [i, j], token i's product with the position vector at j - i from the middle."""
    batch, heads, length, _ = tokens.shape
    products = torch.bmm(tokens.transpose(0, 1).flatten(1, 2), positions.mT)
    row = 2 * length - 1
    strides = (length * row, batch * length * row, row - 1, 1)
    return products.as_strided((batch, heads, length, length), strides, length - 1)
