"""The `events` command."""

import json
import subprocess
import sys
from io import StringIO

import pytest
from django.core.management import CommandError, call_command

TEXT = "The drought led to a famine."


def run(tmp_path, content, *options, name="input.jsonl"):
    path, out = tmp_path / name, StringIO()
    path.write_text(content if isinstance(content, str) else "\n".join(map(json.dumps, content)))
    call_command("events", str(path), *options, stdout=out)
    return out.getvalue()


def test_each_row_gives_its_events_and_links_in_order(tmp_path):
    given = [{"id": 7, "span": [21, 27], "type": "ignored"}, {"id": "dry", "span": [4, 11]}]
    rows = [
        {"id": "given", "text": TEXT, "events": given},
        {"id": 2, "text": TEXT},
        {"id": "none", "text": TEXT, "events": []},
    ]

    first, second, third = map(json.loads, run(tmp_path, rows, "--json").splitlines())

    assert [(one["id"], one["span"]) for one in first["events"]] == [
        (7, [21, 27]),
        ("dry", [4, 11]),
    ]
    assert [(link["cause"], link["effect"]) for link in first["links"]] == [("dry", 7)]
    assert 0.5 < first["links"][0]["probability"] <= 1
    words = {event["id"]: TEXT[slice(*event["span"])] for event in second["events"]}
    assert [(words[one["cause"]], words[one["effect"]]) for one in second["links"]] == [
        ("drought", "famine")
    ]
    assert (second["id"], third["events"], third["links"]) == (2, [], [])


def test_the_report_says_who_denied_a_link(tmp_path):
    report = run(tmp_path, "Officials denied that the outage was caused by hackers.", name="a.txt")

    assert "Hackers caused the outage." in report
    assert "from “caused”, not asserted" in report
    assert "“denied”, by Officials" in report


@pytest.mark.parametrize(
    ("events", "message"),
    [
        ([{"id": "a", "span": [4, 99]}], "the span of event a is not a range of the text"),
        ([{"id": "a", "span": [9, 4]}], "the span of event a is not a range of the text"),
        ([{"id": 1, "span": [0, 3]}, {"id": "1", "span": [4, 11]}], "the same id"),
        ([{"id": "a"}], "“events”"),
    ],
)
def test_a_bad_event_is_refused_with_its_line(tmp_path, events, message):
    with pytest.raises(CommandError, match=f"Line 2.*{message}"):
        run(tmp_path, [{"id": 1, "text": TEXT}, {"id": 2, "text": TEXT, "events": events}])


def test_importing_the_library_loads_no_model():
    code = "import sys, causal.events; sys.exit(bool({'torch', 'spacy'} & set(sys.modules)))"

    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0
