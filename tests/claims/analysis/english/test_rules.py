"""Every example in the English rule files runs here."""

import re

import pytest

from claims.analysis.english.lexicon import word_classes
from claims.analysis.english.operators.affixes import affix_rules
from claims.analysis.english.operators.rules import cues_at, operator_rules
from claims.analysis.english.reader import parse_trees, read, split
from claims.spans import text_of

MARKED = {"cue": r"\[(.*?)\]", "scope": r"\{(.*?)\}", "source": r"<(.*?)>"}
RULES = (*operator_rules(), *affix_rules())
FALSE_CUES = [rule for rule in operator_rules() if not rule.yields]


def cases(rules, field="examples"):
    return [pytest.param(rule, text, id=rule.id) for rule in rules for text in getattr(rule, field)]


def plain(example):
    return re.sub(r"[][{}<>]", "", example)


def operators(text):
    return read(text, split(text)).operators


@pytest.mark.parametrize(
    ("rule", "example"), cases(rule for rule in RULES if rule not in FALSE_CUES)
)
def test_a_rule_finds_the_cue_scope_and_speaker_of_its_example(rule, example):
    text = plain(example)
    expected = {role: " ".join(re.findall(pattern, example)) for role, pattern in MARKED.items()}

    found = [
        {role: text_of(text, getattr(operator, role)) for role in MARKED}
        for operator in operators(text)
        if operator.rule == rule.id
    ]

    assert expected in found


@pytest.mark.parametrize(("rule", "text"), cases(RULES, "counterexamples"))
def test_a_rule_leaves_its_counterexample_alone(rule, text):
    assert rule.id not in {operator.rule for operator in operators(text)}


@pytest.mark.parametrize(("rule", "example"), cases(FALSE_CUES))
def test_a_false_cue_bars_a_rule_that_would_have_fired(rule, example):
    text, start = plain(example), example.index("[")
    [(tree, _)] = parse_trees(text, split(text))
    barred = [token for token in tree if start <= token.span[0] < example.index("]") - 1]

    assert any(cue.rule.yields for token in barred for cue in cues_at(token))
    assert not {token.span[0] for token in barred} & {one.cue[0][0] for one in operators(text)}


@pytest.mark.parametrize(("rule", "example"), cases(word_classes().values()))
def test_a_word_class_gives_the_propositions_of_its_example(rule, example):
    text, _, expected = example.partition(" => ")

    propositions = read(text, split(text)).propositions

    assert [one.normalized for one in propositions] == (expected or text).split(" | ")
