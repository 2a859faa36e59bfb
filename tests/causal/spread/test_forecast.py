import numpy as np
import pytest

from causal.spread.forecast import forecast_reach, risk
from causal.spread.types import SpreadModel, Track
from claims.errors import BadValue


def test_intervals_hold_four_in_five_unseen_claims(model, history):
    unseen = history(claims=300, seed=1)
    tracks = unseen.between(None, 9).tracks()
    later = unseen.between(10, 17)
    totals = np.bincount(later.claim, later.measures["views"])
    intervals = [forecast_reach(model, tracks[claim], 8).interval for claim in later.claims]
    low, high = np.transpose(intervals)
    assert 0.72 <= np.mean((low <= totals) & (totals <= high)) <= 0.88


def test_past_the_record_the_curve_goes_on_and_says_so(model, observations):
    forecast = forecast_reach(model, observations.tracks()["c0"], 100)
    assert [note.code for note in forecast.notes] == ["beyond_record"]
    assert np.all(np.diff(forecast.curve.middle) > 0)
    assert forecast.interval[0] < forecast.median < forecast.interval[1]


def test_with_no_model_a_claim_fades_from_its_own_reach():
    forecast = forecast_reach(SpreadModel(), Track(2, {"posts": (100, None, 100)}), 2)
    assert forecast.expected == pytest.approx(90 + 81)
    assert (forecast.unit, forecast.basis) == ("posts", "assumed")
    assert risk(forecast, falsity=0.5, harm=2) == pytest.approx(171)


def test_a_claim_never_observed_is_taken_as_typical(model):
    forecast = forecast_reach(model, Track(), 1)
    assert forecast.expected == pytest.approx(0.9 * 2000, rel=0.15)
    assert [note.code for note in forecast.notes] == ["unseen"]


@pytest.mark.parametrize("horizon", [0, 1001])
def test_the_horizon_is_bounded(model, horizon):
    with pytest.raises(BadValue):
        forecast_reach(model, Track(), horizon)
