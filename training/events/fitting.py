"""The one training loop, and the choice of a threshold."""

from collections.abc import Callable, Sequence
from typing import Any, TypeVar

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor, nn

Example = TypeVar("Example")
Network = TypeVar("Network", bound=nn.Module)


def fit(
    build: Callable[[], Network],
    examples: Sequence[Example],
    loss: Callable[[Network, list[Example]], Tensor],
    *,
    seed: int,
    epochs: int,
    batch: int,
    rate: float,
    decay: float,
) -> Network:
    torch.manual_seed(seed)
    network = build().train()
    optimiser = torch.optim.AdamW(network.parameters(), rate, weight_decay=decay, fused=True)
    batches = [own for _ in range(epochs) for own in torch.randperm(len(examples)).split(batch)]
    schedule = torch.optim.lr_scheduler.OneCycleLR(
        optimiser, rate, len(batches), pct_start=0.1, anneal_strategy="linear", cycle_momentum=False
    )
    for own in batches:
        optimiser.zero_grad()
        loss(network, [examples[at] for at in own]).backward()
        optimiser.step()
        schedule.step()
    return network.eval()


def thinned(inputs: Tensor, share: float) -> Tensor:
    """Dropout by a few masks that the rows share: drawing one for each would double the time."""
    masks = (torch.rand(16, inputs.shape[1]) >= share) / (1 - share)
    return inputs * masks[torch.randint(len(masks), (len(inputs),))]


def best_threshold(scores: NDArray[Any], truth: NDArray[Any]) -> float:
    """The one that gives the best F1, taken as a mean over its neighbours to steady it."""
    bars = np.arange(0.05, 0.9, 0.01)
    f1 = [2 * truth[scores >= bar].sum() / ((scores >= bar).sum() + truth.sum()) for bar in bars]
    return round(float(bars[np.convolve(f1, np.ones(7), "same").argmax()]), 2)
