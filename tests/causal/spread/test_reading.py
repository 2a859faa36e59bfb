from datetime import UTC, datetime
from zoneinfo import ZoneInfo

import pytest

from causal.spread.reading import read_observations
from causal.spread.types import Note
from claims.errors import BadValue, UnreadableFile


@pytest.fixture
def read(tmp_path):
    def read(text, encoding="utf-8", zone=UTC):
        path = tmp_path / "observations.csv"
        path.write_bytes(text.encode(encoding))
        return read_observations(path, zone)

    return read


def values(sheet, column):
    return [reading.values.get(column) for reading in sheet.readings]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp949"])
def test_a_korean_spreadsheet_is_read(read, encoding):
    sheet = read("주장;날짜;조회수;팩트체크\r\n백신;2024. 3. 5.;1,234;예\r\n", encoding)
    (reading,) = sheet.readings
    assert (reading.claim, reading.time) == ("백신", datetime(2024, 3, 5, tzinfo=UTC))
    assert reading.values == {"조회수": 1234, "팩트체크": 1}
    assert sheet.actions == ("팩트체크",)


@pytest.mark.parametrize(
    ("cells", "numbers"),
    [
        (["1,234", "12", "1,234,567.5"], [1234, 12, 1234567.5]),
        (["0,5", "1,234", "1.234,5"], [0.5, 1.234, 1234.5]),
        (["1.234", "1.234.567"], [1234, 1234567]),
        (["980", "1.200"], [980, 1200]),
        (["5.123", "1.200"], [5123, 1200]),
        (["5.12", "1.200"], [5.12, 1.2]),
        (["1 234", "1.2K", "3만", "50%", "1e3", "−2"], [1234, 1200, 30000, 0.5, 1000, -2]),
        (["７．０", "", "N/A", "-"], [7, None, None, None]),
    ],
)
def test_numbers_are_read_as_their_column_spells_them(read, cells, numbers):
    rows = "".join(f"a;{step};{cell}\n" for step, cell in enumerate(cells))
    assert values(read(f"Claim;Time;Views\n{rows}"), "Views") == numbers


def test_three_decimals_stay_decimals_in_a_column_that_is_no_count(read):
    assert values(read("claim,time,score\na,0,5.123\na,1,1.200\n"), "score") == [5.123, 1.2]


def test_any_column_of_switches_is_an_action_unless_it_is_a_known_measure(read):
    sheet = read("claim,time,replies,Banned,Fact Check\na,0,0,no,\na,1,1,TRUE,x\na,2,1,yes,\n")
    assert sheet.actions == ("Banned", "Fact Check")
    assert values(sheet, "Banned") == [0, 1, 1]


def test_blanks_beside_ones_mean_off(read):
    assert values(read("claim,time,views,label\na,0,5,\na,1,6,1\n"), "label") == [0, 1]


def test_bad_rows_are_named_and_the_rest_kept(read):
    good = "a,0,5,0\na,4,6,1\na,5,7,1\n"
    sheet = read(f"claim,time,views,label\n{good}a,1,many,0\n,2,5,0\na,soon,5,0\na,3,5,2\n")
    assert len(sheet.readings) == 3
    assert [problem.cause for problem in sheet.refused] == [
        "Row 5: “many” under “views” is not a number.",
        "Row 6: “claim” is empty.",
        "Row 7: “soon” is not a step number, as the other times are.",
        "Row 8: “2” under “label” is not 0 or 1.",
    ]


def test_a_column_of_text_is_left_out_with_a_note(read):
    sheet = read("claim,time,views,platform\na,0,5,Band\n")
    assert sheet.notes == (Note("not_numbers", {"column": "platform"}),)


@pytest.mark.parametrize(
    "times",
    [
        ("03/04/2024", "25/04/2024"),
        ("20240403", "20240425"),
        ("45385", "45385.4167"),
        ("1712102400", "1712106000"),
        ("1712102400000", "1712106000000"),
        ("2024-04-03T09:00+09:00",),
    ],
)
def test_dates_are_settled_by_their_column(read, times):
    sheet = read("claim,time,views\n" + "".join(f"a,{time},5\n" for time in times))
    assert sheet.readings[0].time == datetime(2024, 4, 3, tzinfo=UTC)


def test_a_time_with_no_zone_is_in_the_desks(read):
    sheet = read("claim,time,views\na,2024-04-03 09:00,5\n", zone=ZoneInfo("Asia/Seoul"))
    assert sheet.readings[0].time == datetime(2024, 4, 3, tzinfo=UTC)


def test_dates_that_read_two_ways_are_refused(read):
    with pytest.raises(BadValue, match="2024-03-04 or 2024-04-03"):
        read("claim,time,views\na,03/04/2024,5\na,04/04/2024,6\n")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("claim,views\na,5\n", "no “time” column"),
        ("time,views\n0,5\n0,6\n", "no “claim” column"),
        ("claim,time,note\na,0,hello\n", "no column of numbers"),
        ("claim,time,views\na,never,5\n", "No row"),
    ],
)
def test_a_hopeless_file_names_its_fault(read, text, cause):
    with pytest.raises(UnreadableFile, match=cause):
        read(text)
