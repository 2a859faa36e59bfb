import pytest

from benchmarks.reading.cases import CASES, types_over_word
from claims.analysis.pipeline import analyze
from claims.readers.lines import read_rows


@pytest.mark.parametrize("case", [row.fields for row in read_rows(CASES)], ids=lambda c: c["id"])
def test_the_right_operators_reach_the_word(case):
    analysis = analyze(case["text"], score=False)
    types = types_over_word(case, analysis)
    assert analysis.language == case["language"]
    assert types >= set(case["must"])
    assert not types & set(case["must_not"])
