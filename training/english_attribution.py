"""Fits the English attribution tagger on PolNeAR: python -m training.english_attribution"""

import random
import sys
from collections.abc import Iterable, Iterator
from importlib.resources import files
from typing import Any

import numpy as np
import torch
from safetensors.torch import save_file
from torch import nn
from torch.nn.utils.rnn import pad_sequence

from benchmarks.datasets import rows
from claims.analysis.english.lexicon import PACKAGE
from claims.analysis.english.operators import tagger
from claims.analysis.english.operators.features import (
    BUCKETS,
    Features,
    cue_features,
    role_features,
)
from claims.analysis.english.operators.quotes import find_quotations
from claims.analysis.english.reader import parse_trees, split
from claims.analysis.english.tree import Token, Tree, top
from claims.spans import covers

EMBEDDING, HIDDEN = 24, 64
EPOCHS, BATCH = 4, 64
LEARNING_RATE = 0.006
FEATURE_DROPOUT = 0.15
PADDING = -100

Example = tuple[Features, list[int]]


class Network(nn.Module):
    """The twin of the numpy network in the tagger."""

    def __init__(self, labels: int) -> None:
        super().__init__()
        self.embed = nn.Embedding(BUCKETS, EMBEDDING)
        nn.init.normal_(self.embed.weight, std=0.02)
        self.widen = nn.Linear(EMBEDDING, HIDDEN)
        self.layers = nn.ModuleList(nn.Linear(3 * HIDDEN, HIDDEN) for _ in tagger.DILATIONS)
        self.out = nn.Linear(HIDDEN, labels)

    def forward(self, features: torch.Tensor, is_word: torch.Tensor) -> torch.Tensor:
        kept = nn.functional.dropout(torch.ones(features.shape), FEATURE_DROPOUT, self.training)
        summed = nn.functional.embedding_bag(
            features.flatten(0, 1),
            self.embed.weight,
            mode="sum",
            per_sample_weights=kept.flatten(0, 1),
        )
        hidden = self.widen(summed.unflatten(0, features.shape[:2])).relu() * is_word
        for layer, step in zip(self.layers, tagger.DILATIONS, strict=True):
            padded = nn.functional.pad(hidden, (0, 0, step, step))
            window = torch.cat([padded[:, : -2 * step], hidden, padded[:, 2 * step :]], dim=2)
            hidden = (hidden + layer(window).relu()) * is_word
        return self.out(hidden)


def examples(paragraphs: Iterable[dict[str, Any]]) -> tuple[list[Example], list[Example]]:
    """One example of cues for each sentence, and one of roles for each attribution."""
    cues, roles = [], []
    for row in paragraphs:
        trees = [tree for tree, _ in parse_trees(row["text"], split(row["text"]))]
        quoted = {word for found in find_quotations(row["text"], trees) for word in found.words}
        for tree in trees:
            attributions = dict(_attributions(tree, row["spans"]))
            cues.append((cue_features(tree, quoted), [int(word in attributions) for word in tree]))
            for cue, span in attributions.items():
                roles.append((role_features(cue, quoted), [_role(word, span) for word in tree]))
    return cues, roles


def _attributions(
    tree: Tree, spans: list[dict[str, Any]]
) -> Iterator[tuple[Token, dict[str, Any]]]:
    for span in spans:
        if cue := [word for word in tree if covers(span["cue"], word.span[0])]:
            yield top([word for word in cue if word.pos != "AUX"] or cue), span


def _role(word: Token, span: dict[str, Any]) -> int:
    if covers(span["source"], word.span[0]):
        return tagger.SOURCE
    return tagger.CONTENT if covers(span["scope"], word.span[0]) else tagger.OUTSIDE


def fit(data: list[Example], labels: int) -> Network:
    torch.manual_seed(0)
    order = random.Random(0)
    by_length = sorted(data, key=lambda example: len(example[1]))
    batches = [_batch(by_length[at : at + BATCH]) for at in range(0, len(data), BATCH)]
    network = Network(labels)
    optimiser = torch.optim.AdamW(network.parameters(), weight_decay=0.05, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(
        optimiser, LEARNING_RATE, total_steps=EPOCHS * len(batches), pct_start=0.1
    )
    for epoch in range(EPOCHS):
        losses = []
        for features, gold in order.sample(batches, len(batches)):
            scores = network(features, (gold != PADDING).unsqueeze(2))
            loss = nn.functional.cross_entropy(scores.flatten(0, 1), gold.flatten())
            optimiser.zero_grad()
            loss.backward()
            optimiser.step()
            schedule.step()
            losses.append(loss.item())
        print(f"Epoch {epoch + 1}: loss {np.mean(losses):.4f}", file=sys.stderr)
    return network


def _batch(data: list[Example]) -> tuple[torch.Tensor, torch.Tensor]:
    features = pad_sequence([torch.from_numpy(own) for own, _ in data], batch_first=True)
    gold = [torch.tensor(labels) for _, labels in data]
    return features, pad_sequence(gold, batch_first=True, padding_value=PADDING)


def train(paragraphs: Iterable[dict[str, Any]]) -> None:
    cues, roles = examples(paragraphs)
    networks = nn.ModuleDict({"cue": fit(cues, labels=2), "role": fit(roles, labels=3)})
    save_file(networks.half().state_dict(), str(files(PACKAGE) / "weights" / tagger.WEIGHTS))


if __name__ == "__main__":
    train(rows("polnear", "train"))
