"""The layers that BERT and DeBERTa share, for inference only. Importing this imports torch."""

import json
import math
import os
from pathlib import Path
from typing import Any

import torch
from safetensors.torch import load_file
from torch import Tensor
from torch.nn import functional

_WORDS = "embeddings.word_embeddings.weight"
_USUAL_ROWS = 256

# A compiled kernel takes about 0.6 MB. By default oneDNN keeps 1,024, and torch as many again for
# each thread.
os.environ.setdefault("ONEDNN_PRIMITIVE_CACHE_CAPACITY", "640")
os.environ.setdefault("LRU_CACHE_CAPACITY", "32")


def best_device() -> torch.device:
    return torch.device("cuda" if torch.cuda.is_available() else "cpu")


def best_number_type() -> torch.dtype:
    """bfloat16 is twice as fast where the hardware has it, and far slower where it does not."""
    if best_device().type == "cuda":
        has_it = torch.cuda.is_bf16_supported(including_emulation=False)
    else:
        has_it = bool(torch.cpu.get_capabilities().get("avx512_bf16"))
    return torch.bfloat16 if has_it else torch.float32


class Linear:
    """On x86 the weights are laid out for oneDNN once. torch would do so on every call."""

    def __init__(self, weight: Tensor, bias: Tensor) -> None:
        self._is_packed = weight.is_cpu and _has_onednn()
        if self._is_packed:
            weight = torch.ops.mkldnn._reorder_linear_weight(weight, _USUAL_ROWS)
        self._weight = weight
        self._bias = bias

    def __call__(self, rows: Tensor, *, gelu: bool = False) -> Tensor:
        if self._is_packed:
            then: tuple[str, list[float], str] = ("gelu", [], "none") if gelu else ("none", [], "")
            return torch.ops.mkldnn._linear_pointwise(rows, self._weight, self._bias, *then)
        rows = functional.linear(rows, self._weight, self._bias)
        return functional.gelu(rows) if gelu else rows


class Encoder:
    """A stack of attention layers. Its subclasses say how a token knows its position."""

    PREFIX: str  # Of the weights' names.
    PROJECTIONS: tuple[str, str, str]  # The names of the query, the key and the value.
    SCORES: int  # How many products are summed for each pair of tokens.

    def __init__(self, folder: Path, dtype: torch.dtype | None = None) -> None:
        self._config: dict[str, Any] = json.loads((folder / "config.json").read_text())
        self._device, self._dtype = best_device(), dtype or best_number_type()
        self._heads: int = self._config["num_attention_heads"]
        self._layers = [f"encoder.layer.{n}" for n in range(self._config["num_hidden_layers"])]
        # Most of the model, and few of its rows are ever read, so it stays mapped from its file.
        # The rest come from a second mapping, which is let go once they are copied.
        self._words = self._mapped(folder)[_WORDS]
        weights = {name: value for name, value in self._mapped(folder).items() if name != _WORDS}
        self._linears = {layer: self._joined(layer, weights) for layer in self._layers}
        for name in [name.removesuffix(".bias") for name in weights if name.endswith(".bias")]:
            if "LayerNorm" not in name:
                parts = (weights.pop(f"{name}.{part}") for part in ("weight", "bias"))
                self._linears[name] = Linear(*map(self._placed, parts))
        self._weights = {name: self._placed(value) for name, value in weights.items()}

    def _mapped(self, folder: Path) -> dict[str, Tensor]:
        stored = load_file(folder / "model.safetensors")
        return {name.removeprefix(self.PREFIX): value for name, value in stored.items()}

    def _joined(self, layer: str, weights: dict[str, Tensor]) -> Linear:
        """Query, key and value as one product, with the scores' scale already in the query."""
        scale = (self.SCORES * self._config["hidden_size"] / self._heads) ** -0.5
        joined = []
        for part in ("weight", "bias"):
            query, key, value = (
                weights.pop(f"{layer}.attention.self.{name}.{part}").float()
                for name in self.PROJECTIONS
            )
            joined.append(self._placed(torch.cat([query * scale, key, value])))
        return Linear(*joined)

    def _placed(self, tensor: Tensor) -> Tensor:
        return tensor.to(self._device, self._dtype, copy=True)

    def _padding(self, mask: Tensor) -> Tensor:
        return self._placed(torch.where(mask, 0.0, -math.inf))[:, None, :]

    def _layer(self, layer: str, hidden: Tensor, padding: Tensor, *, first_only: bool) -> Tensor:
        """A classifier reads the first token alone, so its last layer can drop the others."""
        query, key, value = self._projected(layer, hidden)
        scores = self._scores(layer, query, key).add_(padding)
        if first_only:
            scores, hidden = scores[:, :, :1], hidden[:, :1]
        attention = scores.softmax(dim=-1, dtype=torch.float32).to(self._dtype)
        attended = (attention @ value).permute(1, 2, 0, 3).flatten(2)
        hidden = self._add(f"{layer}.attention.output", attended, hidden)
        inner = self._linears[f"{layer}.intermediate.dense"](hidden, gelu=True)
        return self._add(f"{layer}.output", inner, hidden)

    def _projected(self, layer: str, hidden: Tensor) -> Tensor:
        """By query, key or value, then head, text, token and feature."""
        projected = self._linears[layer](hidden).unflatten(-1, (3, self._heads, -1))
        return projected.permute(2, 3, 0, 1, 4).contiguous()

    def _scores(self, layer: str, query: Tensor, key: Tensor) -> Tensor:
        # For texts this short, plain products take half the time of torch's fused attention.
        return query @ key.mT

    def _add(self, name: str, update: Tensor, hidden: Tensor) -> Tensor:
        return self._norm(f"{name}.LayerNorm", self._linears[f"{name}.dense"](update).add_(hidden))

    def _norm(self, name: str, hidden: Tensor) -> Tensor:
        weight, bias = self._weights[f"{name}.weight"], self._weights[f"{name}.bias"]
        epsilon = self._config["layer_norm_eps"]
        return functional.layer_norm(hidden, weight.shape, weight, bias, epsilon)


def _has_onednn() -> bool:
    return torch.backends.mkldnn.is_available() and bool(torch.cpu.get_capabilities().get("avx2"))
