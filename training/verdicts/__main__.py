"""Fits retrieval, the heads and the verdict in turn, and prints their cross-validated scores."""

from collections import defaultdict
from collections.abc import Sequence

import numpy as np

from evidence.evaluation.metrics import measure
from evidence.evaluation.outcomes import prediction_of
from evidence.stance.reading import ENCODERS
from evidence.verify import outcome_of
from training.verdicts.calibration import Graphs, fit_composition, fit_verdict, graphs_by
from training.verdicts.examples import CLAIMS, FOLDS, Example, read_examples
from training.verdicts.heads import Lessons
from training.verdicts.retrieval import fit_retrieval
from training.verdicts.saving import prefixed, save_weights

_SHOWN = ("accuracy", "macro_f1", "fever_score", "recall@5", "ece", "opposite")


def main() -> None:
    fit_retrieval()
    examples = [one for name, count in CLAIMS.items() for one in read_examples(name, count)]
    graphs = fit_heads(examples)
    calibrate(graphs)
    report(graphs)


def fit_heads(examples: Sequence[Example]) -> Graphs:
    """Saves the heads, and returns each example's graphs by heads fitted without its fold."""
    lessons = {encoder: Lessons(examples, encoder) for encoder in ENCODERS}
    for encoder, own in lessons.items():
        save_weights(encoder, prefixed(own.fit()))
    graphs: Graphs = {}
    for fold in range(FOLDS):
        heads = {encoder: own.fit(held_out=fold) for encoder, own in lessons.items()}
        graphs |= graphs_by(heads, [one for one in examples if one.fold == fold])
    return graphs


def calibrate(graphs: Graphs) -> None:
    fitted = {"verdict": np.array(fit_verdict(graphs), np.float32)}
    save_weights("verdict", fitted)
    save_weights("verdict", fitted | {"composition": np.array(fit_composition(graphs), np.float32)})


def report(graphs: Graphs) -> None:
    cases = defaultdict(list)
    for example, own in graphs.items():
        cases[example.set].append((example.gold, prediction_of(outcome_of(example.split, own))))
    for name, own_cases in cases.items():
        scores = measure(own_cases)
        print(f"{name:<14}", *(f"{metric} {scores[metric]:.3f}" for metric in _SHOWN), sep="  ")


if __name__ == "__main__":
    main()
