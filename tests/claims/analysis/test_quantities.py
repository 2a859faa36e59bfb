import pytest

from claims.analysis.amounts import Unit
from claims.analysis.languages import detect_language
from claims.analysis.numerals import Numerals
from claims.analysis.quantities import Bound, find_quantities, normalise_quantities
from claims.analysis.rulebook import load_rules
from claims.analysis.types import Language


def language_of(text):
    return Language.KOREAN if any("가" <= letter <= "힣" for letter in text) else Language.ENGLISH


def found(text):
    return find_quantities(text, language_of(text))


def each_rule(name, kind):
    rules = load_rules("claims.analysis", name, kind)
    return pytest.mark.parametrize("rule", rules, ids=lambda rule: rule.id)


@each_rule("units", Unit)
def test_a_unit_is_found_in_its_examples(rule):
    for text in rule.examples:
        assert [quantity.unit for quantity in found(text)] == [rule.symbol], text


@each_rule("bounds", Bound)
def test_a_bound_is_found_in_its_examples(rule):
    for text in rule.examples:
        assert [quantity.bound for quantity in found(text)] == [rule.bound], text
    for text in rule.counterexamples:
        assert found(text)[0].bound != rule.bound


@each_rule("numerals", Numerals)
def test_number_words_have_their_values(rule):
    for example in rule.examples:
        text, value = example.split(" = ")
        assert [quantity.value for quantity in found(text)] == [float(value)]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("It cost $2,400 million.", [(2.4e9, "USD")]),
        ("Not a single school closed.", [(1, "")]),
        ("Half a million left.", [(5e5, "")]),
        ("Two and a half million left.", [(2.5e6, "")]),
        ("Three quarters of voters agree.", [(75, "%")]),
        ("One in five agrees.", [(20, "%")]),
        ("It fell to -3.5°C.", [(-3.5, "°C")]),
        ("It is 5 km long.", [(5000, "m")]),
        ("Between 3 and 5 million tonnes", [(3e9, "kg"), (5e9, "kg")]),
        ("It rose 10-20%.", [(10, "%"), (20, "%")]),
        ("It rose from 500 to 2 million.", [(500, ""), (2e6, "")]),
        ("In 2019, 2000 people died.", [(2019, "year"), (2000, "")]),
        ("It opened on March 5, 2021.", [(3, "month"), (5, "day"), (2021, "year")]),
        ("No one blames 5G or COVID-19 at 10:30.", []),
        ("It is one of the best.", []),
        ("Prices may fall, May said.", []),
        ("예산은 2.4조 원이다.", [(2.4e12, "KRW")]),
        ("1만 5천 명이 모였다.", [(15000, "")]),
        ("2만여 명이 모였다.", [(20000, "")]),
        ("3~5만 명이 모였다.", [(3e4, ""), (5e4, "")]),
        ("3분의 2가 찬성했다.", [(66.6667, "%")]),
        ("2021년 3월 5일 개통했다.", [(2021, "year"), (3, "month"), (5, "day")]),
        ("영하 12도였다.", [(-12, "°")]),
        ("한 시민이 천안에서 코로나19에 걸렸다.", []),
        ("조 원장은 만 하루를 기다렸다.", []),
        ("헌법 제21조를 어겼다.", []),
    ],
)
def test_a_text_gives_these_values_and_units(text, expected):
    assert [(quantity.value, quantity.unit) for quantity in found(text)] == expected


@pytest.mark.parametrize(
    ("wordings", "canonical"),
    [
        (["$2,400 million", "$2.4bn", "$2,400,000,000", "$2.4 billion"], "$2.4 billion"),
        (["2조 4천억 원", "2.4조원", "2조4000억원", "24,000억 원"], "2조 4000억 원"),
        (["1만 5천 명", "15,000명"], "1만 5000명"),
    ],
)
def test_wordings_of_one_amount_are_normalised_alike(wordings, canonical):
    for text in wordings:
        assert normalise_quantities(text, language_of(text)) == canonical


@pytest.mark.parametrize(
    "text",
    ["1,234,567 people", "900 to 1,200 million", "Call 5550001000 in 2019", "3천여만 원", "세 개"],
)
def test_normalising_leaves_what_it_could_spoil(text):
    assert normalise_quantities(text, language_of(text)) == text


def test_another_language_has_no_quantities():
    text = "Le pont a coûté 2,4 milliards d'euros."
    assert find_quantities(text, detect_language(text)) == ()
