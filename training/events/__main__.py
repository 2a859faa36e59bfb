"""python -m training.events [--wordnet]"""

import argparse
from collections import Counter
from collections.abc import Sequence

import numpy as np
import torch
from torch import nn

from benchmarks.events.sets import Sentence, causal_news, eventstoryline
from causal.events.accepting import Bars
from causal.events.model import MEMBERS, Model
from causal.events.richgcn import Design
from claims.analysis.types import Strength
from training.events.fitting import best_threshold
from training.events.folds import cross_validate, thresholds_without, topic_folds
from training.events.links import fit_linker, link_examples
from training.events.sentences import (
    Labelled,
    fit_judge,
    fit_tagger,
    judge_examples,
    standardise,
    tagger_examples,
)
from training.events.wordnet import write_table


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m training.events")
    parser.add_argument("--wordnet", action="store_true", help="first remake WordNet's table")
    if parser.parse_args().wordnet:
        write_table()
    model, sentences, documents = Model(), causal_news("train"), eventstoryline()
    standardise(model, sentences)
    judged = judge_examples(model, sentences)
    model.judges = nn.ModuleList(fit_judge(judged, seed) for seed in range(MEMBERS))
    model.tagger = fit_tagger([one for each in documents for one in tagger_examples(model, each)])
    examples = [one for each in documents for one in link_examples(model, each)]
    model.linkers = nn.ModuleList(fit_linker(examples, Design(), seed) for seed in range(MEMBERS))
    folds = cross_validate(examples, topic_folds(examples), Design(), MEMBERS)
    within, across = thresholds_without(folds, None)
    model.bars = Bars(within, across, _sentence_threshold(judged), *_precisions(sentences))
    model.save()
    print(model.bars)


def _sentence_threshold(examples: Sequence[Labelled]) -> float:
    """Each third of the sentences is scored by a judge that was fitted on the other two."""
    scores: list[torch.Tensor] = []
    for third in np.array_split(range(len(examples)), 3):
        start, stop = third[0], third[-1] + 1
        judge = fit_judge([*examples[:start], *examples[stop:]], seed=0)
        with torch.inference_mode():
            scores += (judge(own.float(), [len(own)]).sigmoid() for own, _ in examples[start:stop])
    return best_threshold(torch.cat(scores).numpy(), np.array([label for _, label in examples]))


def _precisions(sentences: Sequence[Sentence]) -> list[float]:
    found: Counter[Strength] = Counter()
    right: Counter[Strength] = Counter()
    for sentence in (one for one in sentences if one.relations):
        for connective in sentence.reading.analysis.connectives:
            found[connective.strength] += 1
            right[connective.strength] += sentence.relates(connective.cause, connective.effect)
    return [round(right[one] / found[one], 2) for one in (Strength.SURE, Strength.AMBIGUOUS)]


if __name__ == "__main__":
    main()
