from datetime import date

import pytest

from claims.errors import BadValue
from claims.readers.dates import last_day, read_date


@pytest.mark.parametrize(
    ("typed", "iso"),
    [
        ("2024", "2024"),
        ("March 2024", "2024-03"),
        ("2024년 3월", "2024-03"),
        (" 2024-03-05 ", "2024-03-05"),
        ("20240305", "2024-03-05"),
        ("2024/3/5", "2024-03-05"),
        ("2024. 3. 5.", "2024-03-05"),
        ("2024년 3월 5일", "2024-03-05"),
        ("5 March 2024", "2024-03-05"),
        ("Mar 5, 2024", "2024-03-05"),
        ("25/03/2024", "2024-03-25"),
        ("03/25/2024", "2024-03-25"),
        ("2024-03-05 14:30", "2024-03-05T14:30:00"),
        ("2024-03-05T14:30:00Z", "2024-03-05T14:30:00+00:00"),
        ("Tue, 05 Mar 2024 14:30:00 +0900", "2024-03-05T14:30:00+09:00"),
    ],
)
def test_a_date_is_kept_as_finely_as_it_was_typed(typed, iso):
    assert read_date(typed) == iso


@pytest.mark.parametrize(
    "typed", ["03/04/2024", "yesterday", "5 March", "2024-02-30", "2024-13-05", "0000", "12"]
)
def test_a_date_that_is_unclear_or_impossible_is_refused(typed):
    with pytest.raises(BadValue):
        read_date(typed)


def test_a_month_or_a_year_runs_to_its_last_day():
    assert (last_day("2024-02"), last_day("2023")) == (date(2024, 2, 29), date(2023, 12, 31))
