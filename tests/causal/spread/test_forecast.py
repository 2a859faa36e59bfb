from itertools import product

import numpy as np
import pytest

from causal.spread.forecast import forecast_reach
from causal.spread.types import SpreadModel, Track
from claims.errors import BadValue


def test_intervals_hold_four_in_five_unseen_claims(model, history):
    unseen = history(claims=150, seed=1)
    held = []
    for age, horizon in product((1, 5, 9, 19), (1, 8)):
        tracks = unseen.between(None, age).tracks().values()
        low, high = np.transpose([forecast_reach(model, each, horizon).interval for each in tracks])
        later = unseen.between(age + 1, age + horizon)
        totals = np.bincount(later.claim, later.measures["views"])
        held.append((low <= totals) & (totals <= high))
    assert 0.75 <= np.mean(held) <= 0.85


def test_past_the_record_the_curve_goes_on_and_says_so(model, observations):
    forecast = forecast_reach(model, observations.tracks()["c0"], 100)
    assert [note.code for note in forecast.notes] == ["beyond_record"]
    assert np.all(np.diff(forecast.curve.middle) > 0)
    assert forecast.interval[0] < forecast.median < forecast.interval[1]


def test_with_no_model_a_claim_fades_from_its_own_reach():
    forecast = forecast_reach(SpreadModel(), Track(2, {"posts": (100, None, 100)}), 2)
    assert forecast.expected == pytest.approx(90 + 81)
    assert (forecast.unit, forecast.basis) == ("posts", "assumed")


def test_a_claim_never_observed_is_taken_as_typical(model):
    forecast = forecast_reach(model, Track(), 1)
    assert forecast.expected == pytest.approx(0.9 * 2000, rel=0.15)
    assert [note.code for note in forecast.notes] == ["unseen"]


@pytest.mark.parametrize("horizon", [0, 1001])
def test_the_horizon_is_bounded(model, horizon):
    with pytest.raises(BadValue):
        forecast_reach(model, Track(), horizon)
