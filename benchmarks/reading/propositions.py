"""Which propositions are found."""

from dataclasses import replace

import numpy as np
from scipy.optimize import linear_sum_assignment

from benchmarks.reading.scores import Figure, Sample, Tally, analysed, words_in


def propsegment(sample: Sample) -> list[Figure]:
    """Paired one to one by the Jaccard overlap of their words. Only `dev` exists."""
    tallies = {0.8: Tally(), 0.5: Tally()}
    for row, analysis in analysed(replace(sample, split="dev").rows("propsegment")):
        predicted = [words_in(row["text"], one.span) for one in analysis.propositions]
        gold = [words_in(row["text"], spans) for spans in row["propositions"]]
        overlaps = np.array([len(a & b) / max(len(a | b), 1) for a in predicted for b in gold])
        for least, tally in tallies.items():
            matches = overlaps.reshape(len(predicted), len(gold)) >= least
            tally.right += int(matches[linear_sum_assignment(matches, maximize=True)].sum())
            tally.predicted += len(predicted)
            tally.gold += len(gold)
    return [tally.figure(f"Propositions, overlap {least},") for least, tally in tallies.items()]
