"""Fits the two networks that read one sentence: the judge, and the tagger of events."""

from collections.abc import Sequence

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from benchmarks.events.sets import Document, Sentence
from causal.events.heads import CONTINUES, OPENS, OUTSIDE, Judge, Tagger
from causal.events.model import ENCODER, Model
from claims.runtime.words import encode_words
from training.events.fitting import fit, thinned

Labelled = tuple[Tensor, Tensor]  # A sentence's words, and its label or theirs.


def standardise(model: Model, sentences: Sequence[Sentence]) -> None:
    spelt = [one.reading.spellings(0) for one in sentences]
    vectors = np.concatenate([own.in_context for own in encode_words(ENCODER, spelt)])
    model.centre = torch.from_numpy(vectors.mean(axis=0, dtype=np.float32))
    model.scale = torch.from_numpy(vectors.std(axis=0, dtype=np.float32))


def judge_examples(model: Model, sentences: Sequence[Sentence]) -> list[Labelled]:
    """A row that the analysis takes for several sentences is read as one."""
    examples = []
    for one in sentences:
        numbers = [number for number, words in enumerate(one.reading.sentences) if words]
        if inputs := [
            torch.from_numpy(own.inputs) for _, own in model.encode(one.reading, numbers)
        ]:
            examples.append((torch.cat(inputs), torch.tensor(float(bool(one.relations)))))
    return examples


def fit_judge(examples: Sequence[Labelled], seed: int) -> Judge:
    def loss(judge: Judge, batch: list[Labelled]) -> Tensor:
        words, labels = zip(*batch, strict=True)
        logits = judge(thinned(torch.cat(words).float(), 0.3), [len(own) for own in words])
        return functional.binary_cross_entropy_with_logits(logits, torch.stack(labels))

    return fit(Judge, examples, loss, seed=seed, epochs=4, batch=16, rate=2e-3, decay=0.3)


def tagger_examples(model: Model, document: Document) -> list[Labelled]:
    """Only the sentences that have events were annotated."""
    reading = document.reading
    tags = torch.full((len(reading.words),), OUTSIDE)
    for words in filter(None, map(reading.words_in, document.events.values())):
        tags[words], tags[words[0]] = CONTINUES, OPENS
    annotated = [n for n, words in enumerate(reading.sentences) if (tags[words] != OUTSIDE).any()]
    return [
        (torch.from_numpy(own.inputs), tags[reading.sentences[number]])
        for number, own in model.encode(reading, annotated)
    ]


def fit_tagger(examples: Sequence[Labelled]) -> Tagger:
    def loss(tagger: Tagger, batch: list[Labelled]) -> Tensor:
        words, tags = (torch.cat(part) for part in zip(*batch, strict=True))
        return functional.cross_entropy(tagger(thinned(words.float(), 0.3)), tags)

    return fit(Tagger, examples, loss, seed=0, epochs=5, batch=8, rate=2e-3, decay=0.3)
