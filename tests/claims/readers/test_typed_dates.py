from datetime import date

import pytest

from claims.errors import BadValue
from claims.readers.dates import DateColumn, last_day, read_date


@pytest.mark.parametrize(
    ("typed", "iso"),
    [
        ("2024", "2024"),
        ("March 2024", "2024-03"),
        ("2024년 3월", "2024-03"),
        (" 2024-03-05 ", "2024-03-05"),
        ("20240305", "2024-03-05"),
        ("202403051430", "2024-03-05T14:30:00"),
        ("20240305143010", "2024-03-05T14:30:10"),
        ("2024.0", "2024"),
        ("1711010100", "2024-03-21T08:35:00+00:00"),
        ("1711032400000", "2024-03-21T14:46:40+00:00"),
        ("1711324800000", "2024-03-25"),
        ("5 January 2024", "2024-01-05"),
        ("Jan 2024", "2024-01"),
        ("2024년", "2024"),
        ("2024/3/5", "2024-03-05"),
        ("2024. 3. 5.", "2024-03-05"),
        ("2024년 3월 5일", "2024-03-05"),
        ("5 March 2024", "2024-03-05"),
        ("Mar 5, 2024", "2024-03-05"),
        ("25/03/2024", "2024-03-25"),
        ("03/25/2024", "2024-03-25"),
        ("24년 3월 5일", "2024-03-05"),
        ("2024. 3. 5. 오후 2:30", "2024-03-05T14:30:00"),
        ("2024-03-05 오전 12:30:10", "2024-03-05T00:30:10"),
        ("3/25/24 2:30 PM", "2024-03-25T14:30:00"),
        ("2024-03-05 14:30", "2024-03-05T14:30:00"),
        ("2024-03-05T14:30:00Z", "2024-03-05T14:30:00+00:00"),
        ("Tue, 05 Mar 2024 14:30:00 +0900", "2024-03-05T14:30:00+09:00"),
    ],
)
def test_a_date_is_kept_as_finely_as_it_was_typed(typed, iso):
    assert read_date(typed) == iso


@pytest.mark.parametrize(
    "typed",
    [
        "03/04/2024",
        "24.03.05",
        "31/31/2024",
        "yesterday",
        "5 March",
        "2024-02-30",
        "2024-13-05",
        "0000",
        "12",
        "3/24",
        "Q1 2024",
        "3011010100",
    ],
)
def test_a_date_that_is_unclear_or_impossible_is_refused(typed):
    with pytest.raises(BadValue):
        read_date(typed)


def test_a_month_or_a_year_runs_to_its_last_day():
    assert (last_day("2024-02"), last_day("2023")) == (date(2024, 2, 29), date(2023, 12, 31))


@pytest.mark.parametrize(
    ("values", "first"),
    [
        (["03/04/2024", "", "25/03/2024"], "2024-04-03"),
        (["03/04/2024 10:00", "3/25/2024 9:00"], "2024-03-04T10:00:00"),
        (["24.03.05", "99.12.31"], "2024-03-05"),
    ],
)
def test_a_columns_other_values_settle_its_order(values, first):
    column = DateColumn(values)
    assert (read_date(values[0], column.order), column.question) == (first, None)


@pytest.mark.parametrize("others", [["05/06/2024"], ["25/03/2024", "03/25/2024"]])
def test_a_column_that_does_not_settle_it_asks(others):
    column = DateColumn(["03/04/2024", *others])
    assert column.question == ("03/04/2024", {"DMY": "2024-04-03", "MDY": "2024-03-04"})
