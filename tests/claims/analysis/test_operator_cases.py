import pytest

from benchmarks.reading.cases import CASE_FILES, read_cases, types_over_word
from claims.analysis.pipeline import analyze

CASES = [case for name in CASE_FILES for case in read_cases(name)]


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["id"])
def test_the_right_operators_reach_the_word(case):
    analysis = analyze(case["text"], score=False)
    types = types_over_word(case, analysis)
    assert analysis.language == case["language"]
    assert types >= set(case["must"])
    assert not types & set(case["must_not"])
