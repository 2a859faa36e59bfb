"""Which propositions are found, and which of them are worth checking."""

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


def checkworthiness(sample: Sample) -> list[Figure]:
    """A sentence is check-worthy if its best proposition scores 0.5 or more."""
    tallies: dict[str, Tally] = {}
    for row, analysis in analysed(sample.rows("checkthat24_en"), score=True):
        worthy = any(one.checkworthiness >= 0.5 for one in analysis.propositions)
        tally = tallies.setdefault(row["id"].partition(":")[0], Tally())
        tally.add([row["id"]] if worthy else [], [row["id"]] if row["label"] else [])
    return [
        tally.figure(f"Check-worthiness, {part},", 0.78 if part == "dev-test" else None)
        for part, tally in sorted(tallies.items())
    ]
