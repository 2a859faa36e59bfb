"""The metrics, as docs/evaluation.md defines them. No model or database is needed.

Each takes some counts from every claim and finishes on their sums, so a resample is one more sum.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial

import numpy as np
from numpy.typing import ArrayLike, NDArray

from evidence.evaluation.intervals import Sample, bootstrap
from evidence.evaluation.types import Bin, Case, Gold, Place, Prediction, Score
from evidence.types import Stance, Verdict

Counts = NDArray[np.float64]

FEVER_EVIDENCE = 5  # The passages that FEVER's scorer reads.
_CUTOFFS = (1, 3, 5)
_BINS = 10
_SURE = 0.9
_LARGEST_RATIONALE = 20
_OPPOSITES = {Verdict.SUPPORTED, Verdict.REFUTED}


def measure(cases: Sequence[Case]) -> dict[str, float]:
    """Every metric that applies, by name."""
    return {name: metric.finish(counts.sum(axis=0)) for name, metric, counts in _counted(cases)}


def score(cases: Sequence[Case]) -> dict[str, Score]:
    """The same, each with its interval over resamples of the claims that it applies to."""
    return {name: _with_interval(metric, counts) for name, metric, counts in _counted(cases)}


def calibration(cases: Sequence[Case]) -> list[Bin]:
    """The bins that hold any claims, least confident first."""
    counts = [_binned(gold, predicted) for gold, predicted in cases if predicted.probabilities]
    bins = np.sum(counts, axis=0).tolist() if counts else []
    return [Bin(stated / size, right / size, int(size)) for stated, right, size in bins if size]


def _mean(sums: Counts) -> float:
    return float(sums[0] / sums[1])


def _macro_f1(confusion: Counts) -> float:
    """Over the classes in the gold labels, so a set is not marked down for one that it lacks."""
    gold, predicted = confusion.sum(axis=1), confusion.sum(axis=0)
    return float(np.mean(2 * np.diag(confusion)[gold > 0] / (gold + predicted)[gold > 0]))


def _accuracy(confusion: Counts) -> float:
    return float(np.trace(confusion) / confusion.sum())


def _evidence_f1(sums: Counts) -> float:
    precision, recall = sums[:2] / sums[2]
    return float(2 * precision * recall / (precision + recall)) if precision + recall else 0.0


def _ece(bins: Counts) -> float:
    return float(np.abs(bins[:, 0] - bins[:, 1]).sum() / bins[:, 2].sum())


def _median(histogram: Counts) -> float:
    return float(np.median(np.repeat(np.arange(len(histogram)), histogram.astype(int))))


@dataclass(frozen=True)
class _Metric:
    applies: Callable[[Gold, Prediction], object]
    counts: Callable[[Gold, Prediction], ArrayLike]
    finish: Callable[[Counts], float]


def _average(
    applies: Callable[[Gold, Prediction], object], value: Callable[[Gold, Prediction], float]
) -> _Metric:
    return _Metric(applies, lambda gold, predicted: (value(gold, predicted), 1), _mean)


def _counted(cases: Sequence[Case]) -> Iterator[tuple[str, _Metric, Counts]]:
    for name, metric in _METRICS.items():
        if counts := [metric.counts(*case) for case in cases if metric.applies(*case)]:
            yield name, metric, np.array(counts, dtype=float)


def _with_interval(metric: _Metric, counts: Counts) -> Score:
    def resampled(sample: Sample) -> float:
        return metric.finish(np.tensordot(np.bincount(sample, minlength=len(counts)), counts, 1))

    return Score(metric.finish(counts.sum(axis=0)), bootstrap(len(counts), resampled))


# Verdicts


def _always(gold: Gold, predicted: Prediction) -> bool:
    return True


def _is_right(gold: Gold, predicted: Prediction) -> bool:
    return predicted.verdict is gold.label


def _confusion(classes: Sequence[str], pairs: Sequence[tuple[str, str]]) -> Counts:
    confusion = np.zeros((len(classes), len(classes)))
    for gold, predicted in pairs:
        confusion[classes.index(gold), classes.index(predicted)] += 1
    return confusion


def _verdicts(gold: Gold, predicted: Prediction) -> Counts:
    return _confusion(list(Verdict), [(gold.label, predicted.verdict)])


def _is_opposite(gold: Gold, predicted: Prediction) -> bool:
    return {gold.label, predicted.verdict} == _OPPOSITES


def _is_right_with_evidence(gold: Gold, predicted: Prediction) -> bool:
    has_proof = not _has_evidence(gold, predicted) or _recall(FEVER_EVIDENCE, gold, predicted)
    return _is_right(gold, predicted) and has_proof


# Retrieval


def _has_evidence(gold: Gold, predicted: Prediction) -> bool:
    return gold.label is not Verdict.NEI and bool(gold.evidence)


def _relevant(gold: Gold) -> frozenset[Place]:
    return frozenset().union(*gold.evidence)


def _recall(cutoff: int, gold: Gold, predicted: Prediction) -> bool:
    return any(enough <= set(predicted.evidence[:cutoff]) for enough in gold.evidence)


def _precision(cutoff: int, gold: Gold, predicted: Prediction) -> float:
    return len(_relevant(gold) & set(predicted.evidence[:cutoff])) / cutoff


def _reciprocal_rank(gold: Gold, predicted: Prediction) -> float:
    relevant = _relevant(gold)
    return next((1 / n for n, place in enumerate(predicted.evidence, 1) if place in relevant), 0)


def _evidence(gold: Gold, predicted: Prediction) -> tuple[float, float, int]:
    """As in FEVER's scorer, citing nothing is perfectly precise."""
    cited, relevant = predicted.evidence[:FEVER_EVIDENCE], _relevant(gold)
    precision = sum(place in relevant for place in cited) / len(cited) if cited else 1
    return precision, _recall(FEVER_EVIDENCE, gold, predicted), 1


# Stances and edges


def _stance_pairs(gold: Gold, predicted: Prediction) -> list[tuple[str, str]]:
    given = predicted.stances or {}
    return [(stance, given[place]) for place, stance in gold.stances.items() if place in given]


def _stances(gold: Gold, predicted: Prediction) -> Counts:
    return _confusion(list(Stance), _stance_pairs(gold, predicted))


def _edges(gold: Gold, predicted: Prediction) -> tuple[int, int]:
    """A sentence that is gold only together with others has no edge of its own to get right."""
    unjudged = _relevant(gold) - gold.stances.keys()
    true, drawn = (
        {
            edge
            for edge in stances.items()
            if edge[1] != Stance.UNCERTAIN and edge[0] not in unjudged
        }
        for stances in (gold.stances, predicted.stances or {})
    )
    return 2 * len(true & drawn), len(true) + len(drawn)


def _has_edges(gold: Gold, predicted: Prediction) -> bool:
    is_judged = gold.label is Verdict.NEI or bool(gold.evidence)
    return predicted.stances is not None and is_judged and _edges(gold, predicted)[1] > 0


# Calibration


def _has_probabilities(gold: Gold, predicted: Prediction) -> bool:
    return bool(predicted.probabilities)


def _probability(predicted: Prediction, verdict: Verdict) -> float:
    return (predicted.probabilities or {}).get(verdict, 0.0)


def _is_sure(gold: Gold, predicted: Prediction) -> bool:
    return _probability(predicted, predicted.verdict) >= _SURE


def _binned(gold: Gold, predicted: Prediction) -> Counts:
    confidence = _probability(predicted, predicted.verdict)
    bins = np.zeros((_BINS, 3))
    bins[min(int(confidence * _BINS), _BINS - 1)] = confidence, _is_right(gold, predicted), 1
    return bins


def _brier(gold: Gold, predicted: Prediction) -> float:
    return sum((_probability(predicted, one) - (one is gold.label)) ** 2 for one in Verdict)


# Rationales


def _has_rationale(gold: Gold, predicted: Prediction) -> bool:
    return predicted.rationale is not None and predicted.verdict is not Verdict.NEI


def _rationale(predicted: Prediction) -> frozenset[Place]:
    return predicted.rationale.places if predicted.rationale else frozenset()


def _overlap(gold: Gold, predicted: Prediction) -> float:
    own = _rationale(predicted)
    return max(2 * len(own & enough) / (len(own) + len(enough)) for enough in gold.evidence)


def _suffices(gold: Gold, predicted: Prediction) -> bool:
    return predicted.rationale is not None and predicted.rationale.verdict_with is predicted.verdict


def _is_needed(gold: Gold, predicted: Prediction) -> bool:
    rationale = predicted.rationale
    return rationale is not None and rationale.verdict_without is not predicted.verdict


def _size(gold: Gold, predicted: Prediction) -> NDArray[np.bool_]:
    return np.arange(_LARGEST_RATIONALE + 1) == min(len(_rationale(predicted)), _LARGEST_RATIONALE)


_METRICS = {
    "accuracy": _average(_always, _is_right),
    "macro_f1": _Metric(_always, _verdicts, _macro_f1),
    "fever_score": _average(_always, _is_right_with_evidence),
    "opposite": _average(_always, _is_opposite),
    **{f"recall@{k}": _average(_has_evidence, partial(_recall, k)) for k in _CUTOFFS},
    **{f"precision@{k}": _average(_has_evidence, partial(_precision, k)) for k in _CUTOFFS},
    "mrr": _average(_has_evidence, _reciprocal_rank),
    "evidence_f1": _Metric(_has_evidence, _evidence, _evidence_f1),
    "stance_accuracy": _Metric(_stance_pairs, _stances, _accuracy),
    "stance_macro_f1": _Metric(_stance_pairs, _stances, _macro_f1),
    "edge_f1": _Metric(_has_edges, _edges, _mean),
    "ece": _Metric(_has_probabilities, _binned, _ece),
    "brier": _average(_has_probabilities, _brier),
    "sure_share": _average(_has_probabilities, _is_sure),
    "sure_accuracy": _average(_is_sure, _is_right),
    "rationale_overlap": _average(lambda g, p: p.rationale and _has_evidence(g, p), _overlap),
    "rationale_sufficiency": _average(_has_rationale, _suffices),
    "rationale_necessity": _average(_has_rationale, _is_needed),
    "rationale_size": _Metric(_has_rationale, _size, _median),
}
