"""Sentences, attachment and the clause graph, on good text and bad."""

import unicodedata

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from claims.analysis.korean.grammar import grammar
from claims.analysis.korean.reader import split
from claims.analysis.pipeline import analyze
from claims.spans import text_of

# A text, with a bar where each sentence ends.
SENTENCES = [
    "물가가 3.5% 올랐다.| 임금은 그대로다.",
    "물가가 올랐다.|임금은 그대로다.",
    '그는 "늦었다. 미안하다." 라고 말했다.| 회의는 끝났다.',
    '장관은 선을 그었다.|"문제가 없다"는 것이다.',
    "농경지가 잠겼다.|100m 길이의 옹벽도 무너졌다.",
    '접종 후 사망…|당국 "인과성 없어"',
    "(서울=연합뉴스) 김민수 기자 =| 정부가 예산을 깎았다.",
    "워싱턴 D.C. 법원이 판결했다.",
]
# A sentence, a word, and the word that it depends on.
ARCS = [
    ("정부가 새로운 정책을 발표했다.", "정부가", "발표했다."),
    ("그는 인구가 많은 도시에 산다.", "인구가", "많은"),
    ("시장은 댐이 안전하다고 말했다.", "시장은", "말했다."),
    ("시장은 댐이 안전하다고 말했다.", "댐이", "안전하다고"),
    ("영상이 끝나면, 노래가 나오고, 배우들은 춤을 춘다.", "끝나면,", "춘다."),
    ("장관은 기자회견에서 물가가 내렸다고 말했다.", "기자회견에서", "말했다."),
    ("시는 보도자료를 내고 어제 실시된 훈련이 끝났다고 밝혔다.", "내고", "밝혔다."),
]
EDGES = [
    ("시장은 댐이 안전하다고 말했다.", "말했다 attribution 안전하다고"),
    ("당국은 값이 오른 것을 확인했다.", "확인했다 complement 오른"),
    ("비가 오면 행사는 취소된다.", "취소된다 condition 오면"),
    ("비가 왔음에도 불구하고 행사는 열렸다.", "열렸다 concession 왔음에도"),
    ("수출은 늘어난 반면 수입은 줄었다.", "줄었다 contrast 늘어난"),
    ("예를 들면 쌀값이 올랐다.", ""),
]
RULES = (*grammar().links, *grammar().markers, *grammar().frames, *grammar().moods)
WORDS = sorted({word for rule in RULES for text in rule.examples for word in text.split()})
MARKS = [*"\"'“”‘’()[],.?", "😱", "#백신", "https://t.co/a", "ㅋㅋ", "WHO", "北"]
JUMBLES = st.lists(
    st.tuples(st.sampled_from(WORDS + MARKS * 8), st.sampled_from([" ", " ", " ", ""])),
    max_size=25,
).map(lambda pieces: "".join(map("".join, pieces)))


def sentence_of(text):
    [sentence] = analyze(text, score=False).sentences
    return sentence


@pytest.mark.parametrize("marked", SENTENCES)
def test_sentences_end_where_a_reader_would_stop(marked):
    text = marked.replace("|", "")
    assert [text[start:end] for start, end in split(text)] == [
        sentence.strip() for sentence in marked.split("|")
    ]


@pytest.mark.parametrize(("text", "word", "head"), ARCS)
def test_a_word_hangs_on_its_head(text, word, head):
    tokens = text.split()
    assert tokens[sentence_of(text).words[tokens.index(word)].head] == head


@pytest.mark.parametrize(("text", "expected"), EDGES)
def test_an_ending_gives_the_edge_between_two_clauses(text, expected):
    sentence = sentence_of(text)
    verbs = [text[slice(*clause.predicate)] for clause in sentence.clauses]
    edges = [f"{verbs[e.head]} {e.relation} {verbs[e.dependent]}" for e in sentence.edges]
    assert " | ".join(edges) == expected


def test_a_cue_in_decomposed_hangul_points_into_the_text_as_given():
    text = unicodedata.normalize("NFD", "😱 정부는 예산을 깎지 않았다.")
    [negation] = analyze(text, score=False).operators
    assert unicodedata.normalize("NFC", text_of(text, negation.cue)) == "않았다"


@settings(derandomize=True, deadline=None, max_examples=150, database=None)
@given(JUMBLES)
def test_any_jumble_of_cues_gives_valid_offsets_and_heads(text):
    analysis = analyze(text, score=False)
    spans = [span for one in analysis.operators for span in (*one.cue, *one.scope, *one.source)]
    spans += [span for one in analysis.propositions for span in (*one.span, one.predicate)]
    assert all(0 <= start < end <= len(text) for start, end in spans)
    assert all(one.normalized for one in analysis.propositions)
    for sentence in analysis.sentences:
        if sentence.language == "ko":
            words = enumerate(sentence.words)
            assert all(word.head is None or word.head > at for at, word in words)
