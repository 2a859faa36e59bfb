"""Cues, scopes, speakers and nesting. The sentences are invented and model-labelled."""

import pytest

from claims.analysis.pipeline import analyze
from claims.spans import covers, text_of

# A sentence, a word in it, and every force whose scope covers that word.
OVER_A_WORD = [
    ("연구진은 커피가 수명을 늘린다는 사실을 밝혀냈다.", "늘린", "confirms"),
    ("연구진은 커피가 수명을 늘린다는 사실을 밝혀냈다.", "연구진", ""),
    ("통계청 자료를 보면 출산율은 0.72명이다.", "출산율", "says"),
    ("정부는 피해가 없는 것으로 파악하고 있다.", "피해", "thinks not"),
    ("경찰은 범인이 달아났다고 밝혔고, 검찰은 수사에 나섰다.", "나섰", ""),
    ("정부는 예산안을 내지 않은 것으로 알려졌다.", "내지", "reported not"),
    ("그 식당 문 닫았대요ㅠㅠ", "닫았", "reported"),
    ("내일부터 버스 요금이 오른다네요.", "요금", "reported"),
    ("공장이 폐수를 버린 것 아니냐는 의혹이 나왔다.", "버린", "rumoured possible"),
    ("문제는 값이 계속 오른다는 것이다.", "오른", ""),
    ("이 결과는 수면 부족이 비만을 유발함을 시사한다.", "유발", "probable"),
    ("이 결과는 수면 부족이 비만을 유발함을 시사한다.", "결과", ""),
    ("눈이 올 것 같지는 않다.", "눈", "probable not"),
    ("정부는 대책을 마련하지 않을 수 없었다.", "마련", "obliged"),
    ("정부는예산을삭감하지않았다.", "삭감", "not"),
    ("백신 맞으면 죽는대;; 진짜임?? ㅠㅠ", "죽", "reported then"),
    ("나는 그 일 안했다.", "했다", "not"),
    ("도쿄전력 측은 이를 알지 못했다.", "알지", "not"),
    ("회사는 직원을 해고하지도 임금을 깎지도 않았다.", "해고", "not"),
    ("그는 서울에 가지 않고 부산에 갔다.", "부산", ""),
    ("그 돈은 세금이 아니라 기부금이다.", "기부금", ""),
    ("어제 개통한 다리는 좁지 않다.", "개통", ""),
    ("당국은 공장이 폐수를 버린 것을 알지 못했다.", "버린", ""),
    ("경찰은 시위대가 청사에 들어가는 것을 막았다.", "들어가", "not"),
    ("이 약이 암을 치료한다는 것은 근거 없는 주장이다.", "치료", "false"),
    ("정부가 국정을 잘못하고 있다.", "국정", ""),
    ("안 전 대표는 출마를 선언했다.", "출마", ""),
    ("안 씨는 못을 박았다.", "박았", ""),
    ("시장의 부인은 어제 귀국했다.", "귀국", ""),
    ("라면 가격이 5% 올랐다.", "올랐", ""),
    ("예산이 통과되지 않으면 공사가 중단된다.", "통과", "if not"),
    ("예산이 통과되지 않으면 공사가 중단된다.", "중단", "then"),
    ("물가가 오르면서 소비가 줄었다.", "물가", ""),
    ("환자가 늘어남에도 불구하고 병상은 줄지 않았다.", "늘어", "although"),
    ("환자가 늘어남에도 불구하고 병상은 줄지 않았다.", "줄지", "not"),
    ("모든 학생이 시험에 합격한 것은 아니다.", "합격", "all not"),
    ("거의 모든 가구가 피해를 입었다.", "입었", "most"),
    ("여당은 전체 의석의 60%를 차지했다.", "차지", ""),
]
# A text, the statement that it frames, and the forces on that statement from the outside in.
NESTED = [
    ("장관은 세금이 올랐다고 말하지 않았다.", "세금이 올랐다.", "not says"),
    ("장관은 세금이 오르지 않았다고 말했다.", "세금이 오르지 않았다.", "says not"),
    ("경찰은 그가 범인이라고 생각하지 않는다.", "그가 범인이다.", "not thinks"),
    ("전문가들은 약이 암을 유발할 수 있다고 말했다.", "약이 암을 유발할 수 있다.", "says possible"),
    ("시는 댐이 샌다는 보도를 부인했다.", "댐이 샌다.", "says denies reported"),
    ("시는 댐이 샌다는 보도를 부인하지 않았다.", "댐이 샌다.", "not says denies reported"),
    ("은행이 파산했다는 주장은 거짓이다.", "은행이 파산했다.", "false alleges"),
    ("은행이 파산했다는 주장은 거짓이 아니다.", "은행이 파산했다.", "not false alleges"),
    ("은행이 파산했다는 소문은 사실로 확인됐다.", "은행이 파산했다.", "shown"),
    ("은행이 파산했다는 소문이 돈다. 이는 사실이 아니다.", "은행이 파산했다.", "false rumoured"),
    (
        "마늘이 암을 막는다고 알려져 있지만 사실이 아니다.",
        "마늘이 암을 막는다.",
        "false although reported",
    ),
    ("그가 뇌물을 받았는지는 확인되지 않았다.", "그가 뇌물을 받았다.", "open"),
]
SPEAKERS = [
    ("통계청에 따르면 실업률은 하락했다.", ["통계청"]),
    ("관계자의 말에 따르면 공사는 끝났다.", ["관계자"]),
    ("“우리는 돈을 받지 않았다”고 회사는 밝혔다.", ["회사"]),
    ('정부 "전기요금 인상 계획 없다"', ["정부"]),
    ("언론은 경찰이 용의자가 도주했다고 밝혔다고 보도했다.", ["경찰", "언론"]),
    ("김민수 장관이 회견을 열었다. 그는 물가가 내렸다고 말했다.", ["김민수 장관"]),
    ("서울시는 요금이 오른다고 밝혔다. 이에 따르면 기본요금은 1500원이다.", ["서울시", "서울시"]),
]


def read(text):
    return analyze(text, score=False)


@pytest.mark.parametrize(("text", "word", "forces"), OVER_A_WORD)
def test_a_word_lies_in_the_scope_of_just_these_operators(text, word, forces):
    over = [one.force for one in read(text).operators if covers(one.scope, text.index(word))]
    assert sorted(over) == sorted(forces.split())


@pytest.mark.parametrize(("text", "statement", "forces"), NESTED)
def test_operators_bear_on_a_statement_from_the_outside_in(text, statement, forces):
    analysis = read(text)
    [found] = [one for one in analysis.propositions if one.normalized == statement]
    assert [analysis.operators[one.operator].force for one in found.bearings] == forces.split()


@pytest.mark.parametrize(("text", "speakers"), SPEAKERS)
def test_an_attribution_names_its_speaker(text, speakers):
    assert [one.speaker for one in read(text).operators if one.type == "attribution"] == speakers


def test_an_attribution_points_at_its_cue_scope_and_source():
    text = "김 장관은 어제 물가가 내렸다고 말했다."
    [saying] = read(text).operators
    parts = [text_of(text, spans) for spans in (saying.source, saying.scope, saying.cue)]
    assert parts == ["김 장관", "물가가 내렸다고", "말했다"]


@pytest.mark.parametrize(
    "text",
    [
        '박 교수는 "댐은 낡았다. 균열이 세 곳 있다"고 말했다.',
        "박 교수는 회견을 열었다. “댐은 낡았다. 균열이 세 곳 있다.”",
    ],
)
def test_a_quotation_that_runs_across_sentences_keeps_its_speaker(text):
    analysis = read(text)
    said = {
        one.normalized: analysis.operators[one.bearings[0].operator].speaker
        for one in analysis.propositions
        if one.bearings
    }
    assert said == {"댐은 낡았다.": "박 교수", "균열이 세 곳 있다.": "박 교수"}
