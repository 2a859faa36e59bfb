"""The forward pass of the MiniLM models. It spares every process the import of transformers."""

import torch
from torch import Tensor

from claims.runtime.layers import Encoder


class Bert(Encoder):
    PREFIX = "bert."
    PROJECTIONS = ("query", "key", "value")
    SCORES = 1

    @torch.inference_mode()
    def means(self, ids: Tensor, mask: Tensor) -> Tensor:
        """The mean of each text's token vectors."""
        hidden, padding = self._embedded(ids, torch.zeros_like(ids)), self._padding(mask)
        for layer in self._layers:
            hidden = self._layer(layer, hidden, padding, first_only=False)
        return (hidden.float().cpu() * mask[..., None]).sum(dim=1) / mask.sum(dim=1, keepdim=True)

    @torch.inference_mode()
    def logits(self, ids: Tensor, mask: Tensor, sides: Tensor) -> Tensor:
        """The classifier's output. `sides` says which text of its pair each token is in."""
        hidden, padding = self._embedded(ids, sides), self._padding(mask)
        for layer in self._layers:
            hidden = self._layer(layer, hidden, padding, first_only=layer == self._layers[-1])
        pooled = self._linears["pooler.dense"](hidden[:, 0]).tanh()
        return self._linears["classifier"](pooled).float().cpu()

    def _embedded(self, ids: Tensor, sides: Tensor) -> Tensor:
        positions = self._weights["embeddings.position_embeddings.weight"][: ids.shape[1]]
        of_sides = self._weights["embeddings.token_type_embeddings.weight"][sides]
        words = self._placed(self._words[ids])
        return self._norm("embeddings.LayerNorm", words + of_sides + positions)
