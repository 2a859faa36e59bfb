from datetime import UTC, datetime, timedelta
from math import nan

import numpy as np
import pytest
from numpy.testing import assert_array_equal

from causal.spread.observations import tabulate
from causal.spread.types import Note, Reading, Track
from claims.errors import BadValue

START = datetime(2024, 3, 1, tzinfo=UTC)


def views(by_time, claim="a"):
    return [Reading(claim, time, {"views": count}) for time, count in by_time.items()]


def test_rows_are_sorted_and_a_repeat_replaces_the_earlier_value():
    table = tabulate([*views({2: 3, 0: 9, 1: 4}), *views({0: 9, 1: 5})], actions=[])
    assert_array_equal(table.measures["views"], [9, 5, 3])
    assert table.notes == (Note("repeated_rows", {"count": 1}),)


def test_a_gap_is_a_jump_in_age_and_a_late_reading_is_not():
    hours = {START + timedelta(minutes=m): 5 for m in (0, 55, 125, 180, 362, 420)}
    table = tabulate(views(hours), actions=[])
    assert_array_equal(table.age, [0, 1, 2, 3, 6, 7])
    assert table.step_seconds == pytest.approx(3600, rel=0.02)


def test_running_totals_become_gains_for_a_step():
    totals = {0: 10, 1: 30, 2: 35, 4: 55, 5: 56, 6: 60}
    table = tabulate(views(totals), actions=[])
    assert_array_equal(table.measures["views"], [10, 20, 5, 10, 1, 4])
    assert table.notes == (Note("running_total", {"column": "views"}),)


def test_a_backlog_and_a_revised_total_are_not_gains():
    table = tabulate(views({0: 9000, 1: 9010, 2: 9005, 3: 9025}), actions=[], totals=["views"])
    assert_array_equal(table.measures["views"], [nan, 10, nan, 20])


def test_growth_with_a_dip_is_not_a_running_total():
    counts = dict(enumerate([1, 2, 4, 8, 7, 16, 32, 64, 90, 120]))
    assert_array_equal(tabulate(views(counts), actions=[]).measures["views"], [*counts.values()])


@pytest.mark.parametrize("growth", [0.25, 0.5, 1])
def test_compounding_growth_is_told_from_its_own_running_total(growth):
    amounts = 100 * np.exp(np.random.default_rng(0).normal(growth, 0.05, (5, 15)).cumsum(1))
    for given, code in ((amounts, "compounding"), (amounts.cumsum(1), "running_total")):
        readings = [
            each for n, own in enumerate(given) for each in views(dict(enumerate(own)), f"c{n}")
        ]
        table = tabulate(readings, actions=[])
        assert table.measures["views"] == pytest.approx(amounts.ravel())
        assert table.notes == (Note(code, {"column": "views"}),)


@pytest.mark.parametrize(
    ("name", "counts", "last"),
    [
        ("Total views", [1, 2, 4, 8, 16, 32, 64], 32),
        ("new_views", [10, 20, 30, 40, 50, 60, 70], 70),
        ("views", [9000, 9010, 9020, 9030, 9040, 9050, 9060], 10),
    ],
)
def test_a_name_settles_how_a_rising_column_counts_and_a_head_start_is_a_total(name, counts, last):
    readings = [Reading("a", step, {name: count}) for step, count in enumerate(counts)]
    assert tabulate(readings, actions=[]).measures[name][-1] == last


def test_a_longer_step_adds_amounts_up():
    hours = {START + timedelta(hours=hour): 2 for hour in range(1, 49)}
    table = tabulate(views(hours), actions=[], step=timedelta(days=1))
    assert_array_equal(table.measures["views"], [48, 48])


def test_state_is_never_known_early_and_an_action_holds_until_it_ends():
    changes = [
        Reading("a", 1.1, {"belief": 0.2}),
        Reading("a", 1.2, {"label": 1}),
        Reading("a", 2.8, {"label": 0}),
    ]
    table = tabulate([*views(dict.fromkeys(range(5), 7)), *changes], actions=["label"])
    assert_array_equal(table.measures["belief"], [nan, nan, 0.2, 0.2, 0.2])
    assert_array_equal(table.actions["label"], [0, 1, 1, 0, 0])


def test_a_window_keeps_ages_and_drops_claims_outside_it():
    table = tabulate([*views({0: 5, 1: 4}, "old"), *views({0: 9, 1: 8, 2: 7, 4: 3})], actions=[])
    assert table.between(2, None).tracks() == {"a": Track(4, {"views": (7, None, 3)})}


def test_dates_and_step_numbers_do_not_mix():
    with pytest.raises(BadValue):
        tabulate(views({0: 5, START: 6}), actions=[])
