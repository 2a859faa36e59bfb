"""The trainable form of `evidence.fitted.perceptron`."""

from collections.abc import Callable, Iterable, Sequence

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor, nn

from evidence.fitted import perceptron

Layers = dict[str, NDArray[np.float32]]


class Perceptron(nn.Module):
    def __init__(self, examples: Tensor, outputs: int, hidden: int) -> None:
        super().__init__()
        inputs = examples.shape[1]
        self.register_buffer("mean", examples.mean(dim=0))
        # A feature that hardly varies in training must not be magnified when it does vary.
        self.register_buffer("spread", examples.std(dim=0).clamp(min=0.2))
        self.linear = nn.Parameter(torch.zeros(inputs, outputs))
        self.inner = nn.Parameter(torch.randn(inputs, hidden) / inputs**0.5)
        self.inner_bias = nn.Parameter(torch.zeros(hidden))
        self.outer = nn.Parameter(torch.zeros(hidden, outputs))
        self.bias = nn.Parameter(torch.zeros(outputs))

    def forward(self, features: Tensor) -> Tensor:
        return perceptron(features, self.state_dict(keep_vars=True))

    def penalty(self) -> Tensor:
        return self.inner.square().sum() + self.outer.square().sum()

    def layers(self) -> Layers:
        return {name: value.numpy() for name, value in self.state_dict().items()}


def minimise(
    parameters: Iterable[Tensor], loss: Callable[[], Tensor], steps: int, rate: float
) -> None:
    """Adam on the whole of the data, at a falling rate."""
    optimiser = torch.optim.Adam(parameters, lr=rate)
    schedule = torch.optim.lr_scheduler.CosineAnnealingLR(optimiser, steps)
    for _ in range(steps):
        optimiser.zero_grad()
        loss().backward()
        optimiser.step()
        schedule.step()


def averaged(models: Sequence[Layers]) -> Layers:
    """One wider perceptron, whose output is the mean of theirs. They must scale inputs alike."""
    mean: Layers = {name: np.mean([model[name] for model in models], axis=0) for name in models[0]}
    return mean | {
        "inner": np.hstack([model["inner"] for model in models]),
        "inner_bias": np.hstack([model["inner_bias"] for model in models]),
        "outer": np.vstack([model["outer"] for model in models]) / np.float32(len(models)),
    }
