"""Every example in the two files of causal connectives runs here."""

import re

import pytest

from claims.analysis.english.causes import rules as english
from claims.analysis.korean.causes import connectives as korean
from claims.analysis.pipeline import analyze_causes
from claims.spans import text_of

MARKED = (r"\[(.*?)\]", r"\{(.*?)\}", r"<(.*?)>")
RULES = (*english.cause_rules(), *korean.cause_rules())


def cases(field):
    return [pytest.param(rule, text, id=rule.id) for rule in RULES for text in getattr(rule, field)]


def plain(example):
    return re.sub(r"[][{}<>]", "", example)


def connectives(text, rule):
    """The cue, cause and effect of each that the rule finds."""
    return [
        [text_of(text, spans) for spans in (one.cue, [one.cause], [one.effect])]
        for one in analyze_causes(text).connectives
        if one.rule == rule.id
    ]


@pytest.mark.parametrize(("rule", "example"), cases("examples"))
def test_a_rule_finds_the_cue_cause_and_effect_of_its_example(rule, example):
    expected = [plain(" ".join(re.findall(pattern, example))) for pattern in MARKED]

    assert expected in connectives(plain(example), rule)


@pytest.mark.parametrize(("rule", "text"), cases("counterexamples"))
def test_a_rule_leaves_its_counterexample_alone(rule, text):
    assert connectives(text, rule) == []
