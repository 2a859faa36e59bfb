import json
from io import StringIO

import pytest
from django.core.management import CommandError, call_command

ROW = {"claim_id": 7, "source": "한빛일보", "stance": "SUPPORTED"}


@pytest.fixture
def trust(tmp_path):
    def run(*rows, as_json=True):
        path, output = tmp_path / "assertions.jsonl", StringIO()
        path.write_text("".join(json.dumps(row) + "\n" for row in rows))
        call_command("trust", str(path), json=as_json, stdout=output)
        lines = output.getvalue().splitlines()
        return [json.loads(line) for line in lines] if as_json else lines

    return run


def test_claims_come_first_and_then_sources_each_in_input_order(trust):
    watching = {"claim_id": "a", "source": "planet.example", "stance": "NEI", "url": "ignored"}
    first, second, source, watcher = trust(ROW, watching)
    assert [first, second] == [{"claim_id": 7, "belief": 0.7}, {"claim_id": "a", "belief": 0.5}]
    assert (source["source"], source["claims"]) == ("한빛일보", 1)
    assert (watcher["trust"], watcher["claims"]) == (0.7, 0)


def test_the_readable_report_gives_the_interval(trust):
    assert trust(ROW | {"truth": True}, as_json=False) == [
        "claim   belief 1.00  7",
        "source  trust 0.75 (0.37 to 0.98)  한빛일보",
    ]


@pytest.mark.parametrize(
    "change", [{"claim_id": "7"}, {"stance": "supports"}, {"truth": ""}, {"object": " "}]
)
def test_a_row_that_is_spelled_another_way_is_the_same_row(trust, change):
    assert trust(ROW, ROW | change) == trust(ROW)


def test_a_source_is_one_source_however_its_name_is_padded_or_cased(trust):
    rows = [ROW | {"source": name} for name in ("Daily Planet", " daily\u00a0planet ")]
    assert trust(*rows) == trust(rows[0])


def test_rows_with_one_origin_are_one_voice(trust):
    copies = [ROW | {"source": source, "origin": "wire"} for source in "abc"]
    assert trust(*copies)[0] == trust(ROW)[0]


@pytest.mark.parametrize(
    ("rows", "message"),
    [
        ([], "is empty"),
        ([ROW, ROW | {"stance": "DISPUTED"}], "Line 2, “stance”"),
        ([ROW | {"source": None}], "Line 1, “source”"),
        ([ROW | {"truth": "perhaps"}], "Line 1, “truth”"),
        ([ROW | {"truth": True}, ROW | {"truth": False}], "Line 2 .* another truth"),
        ([ROW | {"object": "a"}, ROW | {"object": "b"}], "Line 2 .* another object"),
    ],
)
def test_a_bad_file_is_refused_with_its_cause(trust, rows, message):
    with pytest.raises(CommandError, match=message):
        trust(*rows)
