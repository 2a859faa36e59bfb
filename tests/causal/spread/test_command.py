import json
import re
from io import StringIO
from pathlib import Path

import numpy as np
import pytest
from django.core.management import call_command

from causal import spread
from causal.spread.wording import NOTES


@pytest.fixture
def run(tmp_path):
    def run(lines, *options):
        path = tmp_path / "observations.csv"
        path.write_text("\n".join(lines), encoding="utf-8")
        call_command("spread", str(path), *options, stdout=(printed := StringIO()))
        if "--json" in options:
            return json.loads(printed.getvalue(), parse_constant=pytest.fail)
        return printed.getvalue()

    return run


def as_lines(observations, **changed):
    columns = observations.measures | observations.actions | changed
    rows = zip(observations.claim, observations.age, *columns.values(), strict=True)
    return [",".join(["claim", "time", *columns]), *(",".join(map(str, row)) for row in rows)]


def test_running_totals_in_any_order_give_the_same_result(run, observations):
    clean = run(as_lines(observations), "--json")
    views = observations.measures["views"]
    totals = np.concatenate([views[rows].cumsum() for rows in observations.rows_by_claim()])
    header, *rows = as_lines(observations, views=totals)
    messy = run([header, *reversed(rows), rows[0], "0,99,lots,,,,"], "--json")
    assert [note["code"] for note in messy.pop("notes")] == ["bad_row", "running_total"]
    assert clean == messy | {"notes": []}
    assert {"cause", "effect", "lag", "stability"} <= clean["edges"][0].keys()
    assert {"action", "outcome", "change", "ci", "basis"} <= clean["effects"][0].keys()


def test_the_report_reads_as_text_and_takes_constraints(run, observations):
    report = run(as_lines(observations), "--forbid", "belief", "shares")
    assert re.search(r"label on shares: -\d\d\.\d% \(.*\), from this desk’s data", report)
    assert "views → label, lag 0" in report
    assert "belief → shares" not in report


@pytest.mark.parametrize("rows", [0, 1, 2, 12, 29])
def test_too_few_rows_get_an_account_and_no_confident_number(run, observations, rows):
    result = run(as_lines(observations)[: rows + 1], "--json")
    assert result["edges"] == result["drivers"] == []
    assert all(effect["basis"] == "published" for effect in result["effects"])
    assert "too few rows" in " ".join(note["message"] for note in result["notes"])


def test_constant_copied_and_negative_columns_are_accounted_for(run, observations):
    views = observations.measures["views"]
    lines = as_lines(observations, likes=0 * views + 5, copy=views, mood=np.sin(views))
    result = run(lines, "--json")
    assert {(note["code"], note["facts"]["column"]) for note in result["notes"]} == {
        ("constant_column", "likes"),
        ("below_zero", "mood"),
    }
    assert {"likes", "mood"}.isdisjoint(effect["outcome"] for effect in result["effects"])


def test_no_study_stands_in_where_a_relative_change_has_no_meaning(run, observations):
    result = run(as_lines(observations, views=-observations.measures["views"]), "--json")
    assert {effect["outcome"] for effect in result["effects"]} == {"shares", "belief", "likes"}


def test_neither_of_two_actions_always_taken_together_is_credited(run, observations):
    result = run(as_lines(observations, downrank=observations.actions["label"]), "--json")
    assert {"label", "downrank"}.isdisjoint(edge["cause"] for edge in result["edges"])
    assert {effect["basis"] for effect in result["effects"]} == {"published"}
    assert "entangled" in [note["code"] for note in result["notes"]]


def test_every_note_has_words():
    sources = " ".join(path.read_text() for path in Path(spread.__file__).parent.glob("*.py"))
    assert set(re.findall(r'Note\(\s*"(\w+)"', sources)) <= NOTES.keys()
