import pytest

from evidence.comparison.cues import all_cues, compile_cue


@pytest.mark.parametrize("rule", all_cues(), ids=lambda rule: rule.id)
def test_a_cue_finds_its_examples_and_not_its_counterexamples(rule):
    pattern = compile_cue(rule.pattern)
    assert [text for text in rule.examples if not pattern.search(text)] == []
    assert [text for text in rule.counterexamples if pattern.search(text)] == []
