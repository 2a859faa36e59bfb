import pytest

from evidence.cues import cue_rules, find_cue


@pytest.mark.parametrize("rule", cue_rules(), ids=lambda rule: rule.id)
def test_a_rule_finds_its_examples_and_not_its_counterexamples(rule):
    assert [text for text in rule.examples if not find_cue(rule.cue, text)] == []
    assert [text for text in rule.counterexamples if find_cue(rule.cue, text)] == []
