"""Two small networks that read one sentence at a time."""

import torch
from torch import Tensor, nn

from causal.events.features import WORD_FEATURES
from claims.runtime.words import DIMENSIONS

INPUTS = DIMENSIONS + WORD_FEATURES
OUTSIDE, OPENS, CONTINUES = range(3)
_WIDTH = 96


class Tagger(nn.Module):
    """Whether each word opens an event's name, continues one, or is outside any."""

    def __init__(self) -> None:
        super().__init__()
        self.words = nn.Sequential(nn.Linear(INPUTS, _WIDTH), nn.GELU(), nn.Dropout(0.3))
        self.neighbours = nn.Conv1d(_WIDTH, 3, kernel_size=3, padding=1)

    def forward(self, words: Tensor) -> Tensor:
        return self.neighbours(self.words(words).T).T


class Judge(nn.Module):
    """The logit that a sentence says that one thing led to another."""

    def __init__(self) -> None:
        super().__init__()
        self.words = nn.Sequential(nn.Linear(INPUTS, _WIDTH), nn.GELU())
        self.attention = nn.Linear(_WIDTH, 1)
        self.out = nn.Sequential(nn.Dropout(0.3), nn.Linear(2 * _WIDTH, 1))

    def forward(self, words: Tensor, lengths: list[int]) -> Tensor:
        """The words of several sentences, one after another."""
        pooled = [
            torch.cat([own.amax(dim=0), self.attention(own)[:, 0].softmax(dim=0) @ own])
            for own in self.words(words).split(lengths)
        ]
        return self.out(torch.stack(pooled))[:, 0]
