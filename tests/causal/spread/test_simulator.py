import json
import subprocess
import sys
from dataclasses import replace
from itertools import product

import numpy as np
import pytest

from causal.spread.advice import best_within
from causal.spread.simulator import simulate
from causal.spread.types import ACTION_KINDS, PlannedAction, SpreadModel, Subject, Track, to_json
from claims.errors import BadValue

LABEL = PlannedAction("a", "label")


def subject(claim="a", views=2000, **fields):
    track = Track(9, {"views": (views,) * 10, "shares": (views / 10,) * 10})
    return Subject(claim, **{"falsity": 0.9, "track": track} | fields)


def advice(scenario):
    return [(each.action, each.claim) for each in scenario.recommended_actions]


def test_an_effect_on_shares_reaches_views_through_the_graph(model):
    scenario = simulate(model, [subject()], [LABEL])
    ratios = np.diff(scenario.with_plan.middle, prepend=0)
    ratios /= np.diff(scenario.without_plan.middle, prepend=0)
    settled = 0.6 ** (0.4 / (1 - 0.4 - 0.4 * 0.5))  # The world's own steady state.
    assert ratios[0] == pytest.approx(1, abs=0.04)
    assert ratios[-1] == pytest.approx(settled, abs=0.1)
    assert scenario.ci[0] < scenario.expected_risk_delta < scenario.ci[1] < 0
    assert scenario.basis == "data"
    saved = scenario.without_plan.middle[-1] - scenario.with_plan.middle[-1]
    assert scenario.expected_risk_delta == pytest.approx(-0.9 * saved)


def test_a_later_or_narrower_action_does_less(model):
    def delta(*plan):
        return simulate(model, [subject()], plan).expected_risk_delta

    assert delta(LABEL) < delta(replace(LABEL, start=12)) < delta(replace(LABEL, start=24)) == 0
    assert delta(replace(LABEL, coverage=0.5)) == pytest.approx(delta(LABEL) / 2)
    assert delta(LABEL, LABEL) == delta(LABEL)
    assert delta() == 0


def test_the_interval_widens_with_doubt_about_the_effect(model):
    vague = [replace(e, ci=(e.ci[0] - 0.2, e.ci[1] + 0.3)) for e in model.effects]
    sure = simulate(model, [subject()], [LABEL])
    unsure = simulate(replace(model, effects=tuple(vague)), [subject()], [LABEL])
    assert unsure.ci[0] < sure.ci[0] < sure.ci[1] < 0 < unsure.ci[1]


@pytest.mark.parametrize("action", ACTION_KINDS)
def test_a_desk_with_no_record_gets_a_scenario_from_the_studies(action):
    scenario = simulate(SpreadModel(), [Subject("a", 0.8)], [PlannedAction("a", action)])
    assert -scenario.risk < scenario.expected_risk_delta < 0 < scenario.ci[1]
    assert (scenario.basis, scenario.reach_basis) == ("published", "assumed")
    assert scenario.effects[0].studies


def test_a_claim_held_true_is_never_acted_on_and_a_plan_to_is_flagged(model):
    scenario = simulate(model, [subject(held_true=True)], [LABEL], budget=100)
    assert advice(scenario) == [("do_nothing", None)]
    assert "acts_on_true_claim" in [note.code for note in scenario.notes]


def test_a_claim_that_is_likelier_true_is_only_checked(model):
    scenario = simulate(model, [subject(falsity=0.3)], [])
    assert advice(scenario) == [("fact_check", "a"), ("do_nothing", None)]


def test_a_small_budget_goes_to_the_greatest_risk(model):
    subjects = [subject("small", 500), subject("large", 5000), subject("harmful", 2000, harm=10)]
    assert advice(simulate(model, subjects, [], budget=1))[0] == ("label", "harmful")
    assert advice(simulate(model, subjects, [], budget=0.5)) == [("do_nothing", None)]


def test_what_the_desk_has_shown_to_do_nothing_is_not_recommended(nil_model):
    assert advice(simulate(nil_model, [subject()], [], budget=1)) == [("do_nothing", None)]


def test_an_action_already_in_force_adds_nothing(model):
    labelled = subject(track=replace(subject().track, in_force=("Label",)))
    scenario = simulate(model, [labelled], [LABEL])
    assert scenario.expected_risk_delta == 0
    assert ("label", "a") not in advice(scenario)


def test_a_seed_repeats_a_scenario(model):
    first, again, other = (simulate(model, [subject()], [LABEL], seed=seed) for seed in (1, 1, 2))
    assert first == again
    assert first.ci != other.ci


@pytest.mark.parametrize(
    "fault", [{"coverage": 50}, {"cost": float("nan")}, {"start": -1}, {"claim": "b"}]
)
def test_a_bad_plan_is_refused(model, fault):
    with pytest.raises(BadValue):
        simulate(model, [subject()], [replace(LABEL, **fault)])


@pytest.mark.parametrize("seed", range(5))
def test_the_budget_is_spent_as_well_as_by_trying_everything(seed):
    options = np.random.default_rng(seed).random((4, 2, 4))
    options[:, :, 0] = 0

    def totals(picked):
        return options[range(4), :, picked].sum(0)

    best = max(gain for cost, gain in map(totals, product(range(4), repeat=4)) if cost <= 1)
    cost, gain = totals(best_within(1, options))
    assert cost <= 1
    assert gain == pytest.approx(best)


def test_simulating_a_stored_model_loads_no_heavy_library(model):
    script = """
import json, sys
from causal.spread import model, report, simulator, types
stored = types.from_json(types.SpreadModel, json.load(sys.stdin))
simulator.simulate(stored, [types.Subject("a", 1)], [types.PlannedAction("a", "label")])
print(sorted({"torch", "pgmpy", "pandas", "scipy"} & set(sys.modules)))
"""
    stored = json.dumps(to_json(model))
    printed = subprocess.check_output([sys.executable, "-c", script], input=stored, text=True)
    assert printed.strip() == "[]"
