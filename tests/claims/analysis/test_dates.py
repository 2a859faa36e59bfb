import datetime

import pytest

from claims.analysis.dates import DateRule, resolve_dates
from claims.analysis.rulebook import load_rules
from claims.analysis.types import Language

RULES = load_rules("claims.analysis", "dates", DateRule)
THURSDAY = datetime.date(2024, 3, 14)


@pytest.mark.parametrize("rule", RULES, ids=lambda rule: rule.id)
def test_a_rule_resolves_its_examples_and_leaves_its_counterexamples(rule):
    for example in rule.examples:
        text, resolved = example.split(" = ")
        assert resolve_dates(text, rule.language, THURSDAY) == resolved
        assert resolve_dates(text, rule.language, None) == text
    for text in rule.counterexamples:
        assert resolve_dates(text, rule.language, THURSDAY) == text


def test_a_date_crosses_the_turn_of_the_year():
    new_year = datetime.date(2024, 1, 1)
    assert resolve_dates("지난달 닫았다.", Language.KOREAN, new_year) == "2023년 12월 닫았다."
    assert resolve_dates("It fell yesterday.", Language.ENGLISH, new_year) == (
        "It fell on 31 December 2023."
    )


def test_a_date_beyond_the_calendar_is_left_alone():
    text = "It opens tomorrow."
    assert resolve_dates(text, Language.ENGLISH, datetime.date.max) == text
