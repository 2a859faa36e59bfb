from dataclasses import replace

import numpy as np
import pytest

from causal.spread.effects import effect_of
from causal.spread.panel import Panel
from causal.spread.published import published_effect, studies
from causal.spread.types import ACTION_KINDS


def on(model, outcome):
    return next(effect for effect in model.effects if effect.outcome == outcome)


def on_shares(observations, action="label"):
    return effect_of(Panel(observations), [], action, "shares")


def holds(effect, truth):
    return effect.ci[0] <= truth <= effect.ci[1]


def test_the_effect_is_recovered_though_the_desk_labels_what_is_surging(model):
    effect = on(model, "shares")
    assert effect.change == pytest.approx(-0.4, abs=0.03)
    assert holds(effect, -0.4)
    assert effect.unadjusted > -0.3
    assert ("views", 1) in effect.adjusted_for
    assert (effect.basis, effect.also_controlled) == ("data", ("likes",))


def test_ample_data_finds_nothing_where_there_is_nothing(nil_model):
    effect = on(nil_model, "shares")
    assert effect.unadjusted > 0.2
    assert holds(effect, 0)
    assert abs(effect.change) < 0.03


def test_the_data_takes_over_from_the_studies_as_it_grows(history):
    sizes = [(2, 6), (4, 12), (40, 30)]
    effects = [on_shares(history(claims=claims, steps=steps)) for claims, steps in sizes]
    assert [effect.basis for effect in effects] == ["published", "both", "data"]
    widths = [effect.ci[1] - effect.ci[0] for effect in effects]
    assert widths == sorted(widths, reverse=True)


def test_zeros_do_not_dilute_the_effect(observations):
    sparse = np.random.default_rng(0).poisson(observations.measures["shares"] / 200).astype(float)
    assert np.mean(sparse == 0) > 0.4
    effect = on_shares(replace(observations, measures=observations.measures | {"shares": sparse}))
    assert effect.change == pytest.approx(-0.4, abs=0.08)


def test_one_treated_claim_raises_no_more_false_alarms_than_it_should(history):
    def first_only(step, claims):
        return (np.arange(claims) == 0) & (step >= 15)

    effects = [
        on_shares(history(claims=20, ratio=1, seed=seed, labelling=first_only))
        for seed in range(30)
    ]
    assert sum(not holds(effect, 0) for effect in effects) <= 3
    assert [note.code for note in effects[0].notes] == ["few_treated"]


def test_a_switch_for_every_claim_at_once_is_flagged(history):
    effect = on_shares(history(labelling=lambda step, claims: np.full(claims, step >= 15)))
    assert [note.code for note in effect.notes] == ["all_at_once"]


@pytest.mark.parametrize(("value", "code"), [(0.0, "never_on"), (1.0, "always_on")])
def test_an_action_that_never_varied_rests_on_studies_or_has_no_number(observations, value, code):
    constant = np.full(len(observations), value)
    table = replace(observations, actions={"label": constant, "ban": constant})
    assert (on_shares(table).basis, on_shares(table).notes[0].code) == ("published", code)
    assert on_shares(table, "ban").code == code


def test_two_actions_that_always_come_together_cannot_be_told_apart(observations):
    table = replace(observations, actions=dict.fromkeys("ab", observations.actions["label"]))
    assert on_shares(table, "a").code == "entangled"


def test_the_interval_for_labels_spans_the_studies_that_disagree():
    effect = published_effect("Label", "shares")
    assert holds(effect, 0)
    assert holds(effect, -0.247)
    assert effect.studies == ("martel-2024", "offer-westort-2024")


@pytest.mark.parametrize("action", ACTION_KINDS)
def test_every_action_has_cited_studies_and_none_speaks_of_belief(action):
    effect = published_effect(action, "views")
    assert effect.change < 0
    assert all(studies()[key].url.startswith("https://") for key in effect.studies)
    assert published_effect(action, "belief") is None
