import unicodedata

import pytest

from claims.analysis.cleaning import clean
from claims.analysis.layout import LineBreakRule
from claims.analysis.rulebook import load_rules


@pytest.mark.parametrize(
    ("given", "cleaned"),
    [
        ("\ufeffRents\u00a0 ro\u200bse.\r\nWages fell. ", "Rents rose.\nWages fell."),
        ("It didn’t ‘fail’.", "It didn't ‘fail’."),
        ("𝐑𝐞𝐧𝐭𝐬 rose ５％.", "Rents rose 5%."),
        (unicodedata.normalize("NFD", "예산을 café"), "예산을 café"),
        ("🚨 Rents rose 😱😱 Wages fell 👨‍👩‍👧", "\nRents rose\nWages fell"),
        ("The #vaccine is safe. #truth #health", "The vaccine is safe."),
        ("It causes #autism", "It causes autism"),
        ("It is safe. #5g #2024election", "It is safe."),
        (
            '<p class="x">It is <b>not</b> safe &amp; didn&#39;t</p>',
            "\n\nIt is not safe & didn't\n\n",
        ),
        ("영화 <Parasite>는 a < b", "영화 <Parasite>는 a < b"),
        ("**It** is _not_ in [the report](https://example.org/a).", "It is not in the report."),
        ("Ask @jo_kim_lee if 2*3*4 is f**k all.", "Ask @jo_kim_lee if 2*3*4 is f**k all."),
        (
            "It is safe.[1][12] It [the dam] held [3] times.",
            "It is safe. It [the dam] held [3] times.",
        ),
        ("V\u0430\u0441cines, or вакцина, or сор", "Vaccines, or вакцина, or сор"),
        ("Rents rose 5%.Wages fell.The end", "Rents rose 5%. Wages fell. The end"),
        (
            "The U.S.Army uses java.util.List on a site.Com too",
            "The U.S.Army uses java.util.List on a site.Com too",
        ),
        (
            "The gov-\nernment's well-\nknown COVID-\n19 plan",
            "The government's well-known COVID-19 plan",
        ),
        ('"#Vote" 운동이 퍼졌다.', '"Vote" 운동이 퍼졌다.'),
        ("It ranks #1.", "It ranks #1."),
        ("RT @jo: Rents rose https://t.co/a1?x=2", "Rents rose"),
        ("According to https://who.int/news, it is safe.", "According to who.int, it is safe."),
        (
            "Findings:\n- rents rose\n• wages fell\n3. taxes rose",
            "Findings:\nrents rose\nwages fell\ntaxes rose",
        ),
    ],
)
def test_text_is_cleaned_for_the_parsers(given, cleaned):
    assert clean(given).text == cleaned


def test_a_span_leads_back_to_the_words_as_given():
    word = unicodedata.normalize("NFD", "예산을")
    given = f"🔥🔥  정부는\u200b #{word} 삭감했다"
    cleaned = clean(given)
    start = cleaned.text.index("예산을")
    assert given[slice(*cleaned.original((start, start + 3)))] == word


@pytest.mark.parametrize(
    "rule", load_rules("claims.analysis", "line_breaks", LineBreakRule), ids=lambda rule: rule.id
)
def test_a_line_break_is_joined_or_kept_as_its_rule_says(rule):
    for text in rule.examples:
        assert ("\n" in clean(text).text) == (rule.wrapped in ("never", "if-others-are"))
