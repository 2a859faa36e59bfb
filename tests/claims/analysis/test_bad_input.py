"""Whatever the text, the analysis returns, and all that it holds points into that text."""

import datetime
import random
import unicodedata
from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from claims.analysis.pipeline import analyze, split_sentences
from claims.analysis.segmentation import MAX_SENTENCE_CHARACTERS

ENGLISH = str.split(
    "Experts say the vaccine may not cause harm although Dr. Han denied that it's $2.4bn and "
    "if most of them who reportedly failed to vote yesterday but never 61% according to no one"
)
KOREAN = str.split(
    "전문가들은 백신이 불임을 유발할 수 있다고 말했다 않았다 만약 오른다면 불구하고 안 의원은 "
    "지난 3일 2조 4천억 원을 것으로 알려졌다 대부분의 의혹을 부인했지만 따르면 없다 고 라며"
)
NOISE = [
    *"“”‘’\"'()[].,;:!?…—-•#@",
    *[
        "😱",
        "👩🏽‍⚕️",
        "🇰🇷",
        "#fakenews",
        "#백신",
        "@who",
        "https://t.co/a?b=1",
        "BREAKING:",
        "[속보]",
    ],
    *["\n", "\r\n", "\n\n", "\t", "\u200b", "\u00a0", "\u202e", "\x00", "\ud83d", "\u0301", "ㅋㅋ"],
    *[
        "<p>",
        "</b>",
        "&amp;",
        "&#00;",
        "**",
        "_",
        "[1]",
        "[a](https://b.example)",
        "-\n",
        "n\u043et",
    ],
    *["疫苗", "вакцина", "لقاح", "𝐛𝐨𝐥𝐝", "ﬁ", "İ", "²", "٣", "1.", "0/0", "9" * 30],
]
PIECES = st.tuples(
    st.sampled_from(ENGLISH) | st.sampled_from(KOREAN) | st.sampled_from(NOISE),
    st.sampled_from([" ", " ", " ", ""]),
)
POSTS = st.lists(PIECES, max_size=30).map(lambda pieces: "".join(map("".join, pieces)))
seeded = settings(derandomize=True, deadline=None, max_examples=60, database=None)


def headlines(words):
    cases = st.sampled_from([str, str.upper, str.title])
    chosen = st.lists(st.sampled_from(words) | st.sampled_from(NOISE[:19]), min_size=1, max_size=20)
    return st.builds(lambda case, words: case(" ".join(words)), cases, chosen)


def phrase_spans(phrase):
    yield phrase.span
    for child in phrase.children:
        yield from phrase_spans(child)


def spans_in(analysis):
    for sentence in analysis.sentences:
        yield sentence.span
        yield from (word.span for word in sentence.words)
        yield from phrase_spans(sentence.phrase) if sentence.phrase else ()
        for clause in sentence.clauses:
            yield from (*clause.span, clause.predicate)
    for operator in analysis.operators:
        yield from (*operator.cue, *operator.scope, *operator.source)
    for proposition in analysis.propositions:
        yield from (*proposition.span, proposition.predicate)
        yield from (quantity.span for quantity in proposition.quantities)


def checked(text):
    analysis = analyze(text, date=datetime.date(2024, 3, 14), score=False)
    assert all(0 <= start < end <= len(text) for start, end in spans_in(analysis))
    sentences = [sentence.span for sentence in analysis.sentences]
    assert sentences == split_sentences(text)
    assert all(first[1] <= second[0] for first, second in pairwise(sentences))
    for operator in analysis.operators:
        assert operator.parent is None or analysis.operators[operator.parent] is not operator
    for proposition in analysis.propositions:
        start, end = sentences[proposition.sentence]
        assert start <= proposition.predicate[0] < end
        assert proposition.normalized.encode().strip()
        assert len(proposition.priors.shares) == len(proposition.bearings)
    return analysis


@seeded
@given(POSTS)
def test_a_post_of_mixed_scripts_emoji_and_links_has_valid_offsets(text):
    checked(text)


@seeded
@given(headlines(ENGLISH) | headlines(KOREAN))
def test_a_headline_with_stray_quotes_has_valid_offsets(text):
    checked(text)


@seeded
@given(st.text(max_size=60))
def test_any_unicode_has_valid_offsets(text):
    checked(text)


@seeded
@given(st.lists(st.sampled_from(KOREAN), min_size=1, max_size=15).map(" ".join))
def test_decomposed_hangul_reads_as_composed_hangul_does(text):
    composed, decomposed = checked(text), checked(unicodedata.normalize("NFD", text))
    assert [one.normalized for one in decomposed.propositions] == [
        one.normalized for one in composed.propositions
    ]


@pytest.mark.parametrize("words", [ENGLISH, KOREAN], ids=["English", "Korean"])
def test_two_thousand_words_with_no_full_stop_are_read_in_pieces(words):
    text = " ".join(random.Random(0).choices([word for word in words if "." not in word], k=2000))
    analysis = checked(text)
    lengths = [sentence.span[1] - sentence.span[0] for sentence in analysis.sentences]
    assert max(lengths) <= MAX_SENTENCE_CHARACTERS
    assert sum(lengths) > 0.95 * len(text)
    assert analysis.propositions


@pytest.mark.parametrize("text", ["", " \n ", "😱😱", "...", "https://example.org"])
def test_text_with_no_words_has_no_sentences(text):
    assert not checked(text).sentences
