"""Every rule's examples."""

import re

import pytest

from causal.events import find_links
from causal.narratives import rulebook
from causal.narratives.implications import implied_by
from causal.narratives.scene import Scene
from claims.analysis.types import Language


def each(load):
    rules = [
        (language, rule)
        for language in (Language.ENGLISH, Language.KOREAN)
        for rule in load(language)
    ]
    return pytest.mark.parametrize(("language", "rule"), rules, ids=[rule.id for _, rule in rules])


def scene_of(text):
    return Scene(text, find_links(text))


def fits(rule, text):
    scene = scene_of(text)
    return any(scene.fit(event, rule) is not None for event in scene.graph.events)


def implied(rule, text):
    scene = scene_of(text)
    found = (one for event in scene.graph.events for one in implied_by(event, scene))
    return [one.side.wording.casefold() for one in found if one.rule is rule]


@each(rulebook.states)
def test_a_state_fits_its_examples(language, rule):
    assert [text for text in rule.examples if not fits(rule, text)] == []
    assert [text for text in rule.counterexamples if fits(rule, text)] == []


@pytest.mark.parametrize(
    "rule", [*rulebook.light_verbs(), *rulebook.wishes()], ids=lambda rule: rule.id
)
def test_a_list_of_verbs_fits_its_examples(rule):
    assert all(fits(rule, text) for text in rule.examples)
    assert not any(fits(rule, text) for text in rule.counterexamples)


@each(rulebook.implications)
def test_an_implication_says_what_its_examples_do(language, rule):
    for text, expected in (example.split(" => ") for example in rule.examples):
        assert implied(rule, text) == [expected.casefold()]
    assert [text for text in rule.counterexamples if implied(rule, text)] == []


@each(rulebook.particulars)
def test_a_particular_is_taken_out_of_its_examples(language, rule):
    for wording, expected in (example.split(" => ") for example in rule.examples):
        assert re.sub(rule.pattern, rule.gist, wording).split() == expected.split()
    assert not any(re.search(rule.pattern, wording) for wording in rule.counterexamples)


@pytest.mark.parametrize("rule", rulebook.shared_names(), ids=lambda rule: rule.id)
def test_a_shared_name_matches_its_examples(rule):
    assert all(re.search(rule.pattern, name) for name in rule.examples)
    assert not any(re.search(rule.pattern, name) for name in rule.counterexamples)
