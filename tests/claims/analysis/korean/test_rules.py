"""Every example in the Korean rule files runs here."""

from dataclasses import replace

import pytest

from claims.analysis.korean import predicates
from claims.analysis.korean.grammar import grammar, is_a, word_classes
from claims.analysis.korean.patterns import compile_pattern
from claims.analysis.korean.reader import read, split

RULES = grammar()
OPERATORS = [rule for rule in (*RULES.markers, *RULES.frames) if rule.forces]
BARRING = [rule for rule in (*RULES.markers, *RULES.frames) if not rule.forces]


def cases(rules, field="examples"):
    return [pytest.param(rule, text, id=rule.id) for rule in rules for text in getattr(rule, field)]


def analysis(text):
    return read(text, split(text))


def parsed(text):
    return predicates.parse(text, (0, len(text)))


def links(text):
    return {predicate.rule for predicate in parsed(text).predicates.values()}


def test_no_two_operator_rules_share_an_id():
    assert len({rule.id for rule in OPERATORS}) == len(OPERATORS)


@pytest.mark.parametrize(("rule", "text"), cases(OPERATORS))
def test_a_rule_gives_its_operators_in_its_example(rule, text):
    forces = {one.force for one in analysis(text).operators if one.rule == rule.id}
    assert forces >= set(rule.forces)


@pytest.mark.parametrize(("rule", "text"), cases(OPERATORS, "counterexamples"))
def test_a_rule_leaves_its_counterexample_alone(rule, text):
    assert rule.id not in {operator.rule for operator in analysis(text).operators}


@pytest.mark.parametrize(("rule", "text"), cases(BARRING))
def test_a_rule_with_no_forces_changes_how_its_example_is_read(rule, text, monkeypatch):
    with_it = analysis(text)
    others = replace(
        RULES,
        markers=tuple(other for other in RULES.markers if other is not rule),
        frames=tuple(other for other in RULES.frames if other is not rule),
    )
    monkeypatch.setattr(predicates, "grammar", lambda: others)
    without_it = analysis(text)

    assert (with_it.operators, with_it.sentences) != (without_it.operators, without_it.sentences)


@pytest.mark.parametrize(("rule", "text"), cases(RULES.links))
def test_a_link_ends_a_clause_of_its_example(rule, text):
    assert rule.id in links(text)


@pytest.mark.parametrize(("rule", "text"), cases(RULES.links, "counterexamples"))
def test_a_link_ends_no_clause_of_its_counterexample(rule, text):
    assert rule.id not in links(text)


@pytest.mark.parametrize(("rule", "text"), cases(RULES.moods))
def test_a_mood_makes_its_example_uncheckable(rule, text):
    assert rule in [mood for mood, _ in parsed(text).moods]
    assert analysis(text).propositions[-1].uncheckable is rule.uncheckable


@pytest.mark.parametrize(("rule", "text"), cases(RULES.moods, "counterexamples"))
def test_a_mood_leaves_its_counterexample_checkable(rule, text):
    assert analysis(text).propositions[-1].uncheckable is None


@pytest.mark.parametrize(("rule", "text"), cases(word_classes().values()))
def test_a_word_class_lists_a_form_as_kiwi_spells_it(rule, text):
    parse = parsed(text)
    forms = [morpheme.form for morpheme in parse.morphemes]
    for at, word in enumerate(parse.words):
        opening = "".join(morpheme.form for morpheme in word.morphemes[:2])
        forms += [parse.lemma(at), parse.surface(at), parse.surface(at)[0], opening]
    assert any(is_a(rule.id, form) for form in forms)


def test_a_pattern_with_a_misspelt_item_is_refused():
    with pytest.raises(ValueError, match="neither form/TAG nor an operator"):
        compile_pattern("지/EC 않", {})
