from xml.etree import ElementTree

import pytest

from evidence.evaluation.metrics import calibration, measure, score
from evidence.evaluation.plots import calibration_plot
from evidence.evaluation.types import Bin, Gold, Prediction, Rationale
from evidence.types import Stance, Verdict

SUPPORTED, REFUTED, NEI, DISPUTED = Verdict
SUPPORT, CONTRADICT, UNCERTAIN = Stance
A, B, C, D, E, F = (("page", line) for line in range(6))


def sets(*groups):
    return tuple(map(frozenset, groups))


def sure(verdict, confidence):
    return Prediction(verdict, probabilities={verdict: confidence, DISPUTED: 1 - confidence})


def picked(cases, *names):
    scores = measure(cases)
    return pytest.approx([scores[name] for name in names])


def test_macro_f1_is_over_the_labels_that_the_set_has():
    pairs = [(SUPPORTED, SUPPORTED), (SUPPORTED, NEI), (REFUTED, REFUTED), (REFUTED, SUPPORTED)]
    cases = [(Gold(label), Prediction(verdict)) for label, verdict in pairs]
    assert picked(cases, "accuracy", "macro_f1", "opposite") == [0.5, (1 / 2 + 2 / 3) / 2, 0.25]


def test_the_fever_score_needs_a_whole_set_among_the_first_five():
    gold = Gold(SUPPORTED, sets([A, F], [("other", 0)]))
    cases = [
        (gold, Prediction(SUPPORTED, (F, B, A))),
        (gold, Prediction(SUPPORTED, (A, B, C, D, E, F))),
        (gold, Prediction(REFUTED, (A, F))),
        (Gold(NEI), Prediction(NEI, (A,))),
    ]
    assert picked(cases, "fever_score", "recall@1", "recall@5") == [2 / 4, 0, 2 / 3]


def test_ranking_metrics_leave_out_nei_claims():
    cases = [
        (Gold(REFUTED, sets([B], [C])), Prediction(REFUTED, (A, B, C, D))),
        (Gold(REFUTED, sets([A])), Prediction(NEI)),
        (Gold(NEI, sets([A])), Prediction(NEI, (A,))),
    ]
    precision, recall = (2 / 4 + 1) / 2, 1 / 2
    f1 = 2 * precision * recall / (precision + recall)
    assert picked(cases, "mrr", "precision@5", "evidence_f1") == [1 / 4, 1 / 5, f1]


def test_stance_is_scored_on_what_was_found_and_edges_on_everything():
    gold = Gold(SUPPORTED, sets([A], [B], [E, F]), {A: SUPPORT, B: SUPPORT, C: UNCERTAIN})
    predicted = Prediction(SUPPORTED, stances={A: SUPPORT, C: CONTRADICT, D: SUPPORT, E: SUPPORT})
    scores = picked([(gold, predicted)], "stance_accuracy", "stance_macro_f1", "edge_f1")
    assert scores == [1 / 2, 1 / 2, 2 * 1 / (2 + 3)]


def test_calibration_compares_stated_and_real_accuracy_in_each_bin():
    cases = [
        (Gold(SUPPORTED), sure(SUPPORTED, 1.0)),
        (Gold(REFUTED), sure(SUPPORTED, 0.9)),
        (Gold(NEI), sure(NEI, 0.6)),
    ]
    ece, brier = (0.9 + 0.4) / 3, (0 + (0.81 + 1 + 0.01) + 2 * 0.16) / 3
    assert picked(cases, "ece", "brier", "sure_share", "sure_accuracy") == [ece, brier, 2 / 3, 0.5]
    assert calibration(cases) == [Bin(0.6, 1, 1), Bin(0.95, 0.5, 2)]


def test_rationales_are_scored_for_overlap_and_faithfulness():
    gold = Gold(SUPPORTED, sets([A], [B, C]))
    cases = [
        (gold, Prediction(SUPPORTED, rationale=Rationale(frozenset([A, D]), SUPPORTED, NEI))),
        (gold, Prediction(REFUTED, rationale=Rationale(frozenset([D]), NEI, NEI))),
        (gold, Prediction(NEI, rationale=Rationale(frozenset(), NEI, NEI))),
    ]
    names = [f"rationale_{name}" for name in ("overlap", "sufficiency", "necessity", "size")]
    assert picked(cases, *names) == [(2 / 3) / 3, 0.5, 1, 1.5]


def test_a_metric_with_nothing_to_measure_is_left_out():
    scores = measure([(Gold(NEI), Prediction(NEI))])
    assert list(scores) == ["accuracy", "macro_f1", "fever_score", "opposite"]


def test_an_interval_is_as_wide_as_the_binomial_one():
    cases = [(Gold(NEI), Prediction(verdict)) for verdict in [NEI, REFUTED] * 50]
    assert score(cases)["accuracy"].interval == pytest.approx((0.402, 0.598), abs=0.02)


def test_a_plot_has_a_dot_for_each_bin_and_overconfidence_lies_under_the_diagonal():
    plot = ElementTree.fromstring(calibration_plot("<a & b>", [Bin(0.5, 0.5, 9), Bin(1, 0.5, 1)]))
    calibrated, overconfident = (dot.attrib for dot in plot.findall("{*}circle"))
    assert calibrated["cx"] == calibrated["cy"] == overconfident["cy"]
    assert float(overconfident["cx"]) > float(calibrated["cx"])
