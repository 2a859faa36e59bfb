"""Statements that stand alone. The sentences are invented and model-labelled."""

import datetime

import pytest

from claims.analysis.pipeline import analyze

INTACT = [
    "실업률이 3.1%로 떨어졌어요.",
    "이 건물은 1998년에 지어졌습니다.",
    "서울 인구 천만 넘음",
    "그 사람 어제 구속됐잖아.",
    "운전자는 보험에 가입해야 한다.",
    "한국과 일본은 협정에 서명했다.",
    "또 다른 공장이 문을 닫았다.",
    "이에 해당하는 학교는 세 곳이다.",
    "사랑한다를 본 관객은 연령대가 높다.",
    "화재는 누전 때문에 발생한 것으로 보인다.",
    "작년과 비교하면 수출이 늘었다.",
    # Parting these would give a half the wrong subject, or none.
    "걸작은 아니지만 관객이 많이 든 작품이다.",
    "가격은 평범했지만 시설이 낡았다.",
    "마스크 착용이 의무화되며 과태료를 부과한다.",
    "이는 유기동물이 늘고, 비용이 들기 때문이다.",
    "그럼에도 불구하고 정부는 계획을 강행했다.",
    "사기 혐의로 재판에 넘겨졌다 풀려난 교수가 복직했다.",
    "물가가올랐다.",
    "동구는 청소를 마치고 5월부터 분수대를 운영한다.",
    "차장은 출발신호를 전달하고, 검표도 맡는다.",
    "범인 고종석은 구속 기소되었다.",
    "그곳은 관광지라고 하기에는 시설이 부족하다.",
    "쟁점은 예산이지만 먼저 주장부터 바로잡겠습니다.",
    "북한은 이날을 전승절로 부르며 기념하고 있다.",
]
# A text and its statements. An equals sign stands for the text itself.
UNFOLDED = [
    (
        "강도가 마을을 돌아다녔지만 은행엔 가지 않았다.",
        "강도가 마을을 돌아다녔다. | 강도는 은행엔 가지 않았다.",
    ),
    (
        "공장에서 불이 나 3명이 숨지고 5명이 다쳤다.",
        "공장에서 불이 나 3명이 숨졌다. | 공장에서 불이 나 5명이 다쳤다.",
    ),
    (
        "북한은 중단을 요구했으나 국방부에서는 요청을 거절했다.",
        "북한은 중단을 요구했다. | 국방부에서는 요청을 거절했다.",
    ),
    ("김 의원은 예산이 줄었다고 비판했지만 실제로는 늘었다.", "예산이 줄었다. | ="),
    ("한국의 수도인 서울은 인구가 많다.", "= | 서울은 한국의 수도이다."),
    ("2019년에 문을 연 이 병원은 병상이 500개다.", "= | 이 병원은 2019년에 문을 열었다."),
    ("당국은 공장이 폐수를 버렸다는 사실을 몰랐다.", "= | 공장이 폐수를 버렸다."),
    ("시는 공원을 짓지 못한 것으로 드러났다.", "시는 공원을 짓지 못했다."),
    ("정부가 전기요금을 올릴 거래요.", "정부가 전기요금을 올릴 것이다."),
    ("정부가 지원금을 준답니다!", "정부가 지원금을 준다."),
    ("소문에는 그가 이민을 갔다고 한다.", "그가 이민을 갔다."),
    ("공장이 폐수를 버린 것 아니냐는 의혹이 나왔다.", "공장이 폐수를 버렸다. | ="),
    ("기상청은 26일에 비가 올 것이라고 예측했다.", "26일에 비가 올 것이다. | ="),
    ("장관은 세금을 올리지 않겠다고 말했다.", "장관은 세금을 올리지 않을 것이다. | ="),
    ('교육부 관계자는 "검토한 바 없다"고 말했다.', "교육부는 검토한 바 없다. | ="),
    ("“우리는 돈을 받지 않았다”고 회사는 밝혔다.", "회사는 돈을 받지 않았다. | ="),
    ("정부가 통계를 조작했다고 믿는 사람이 많다.", "정부가 통계를 조작했다. | ="),
    ("국민의 절반 이상이 택시는 대중교통이 아니라고 생각한다.", "택시는 대중교통이 아니다. | ="),
    ("형사는 그 죽음을 자살이라고 생각했다.", "="),
    ('대통령은 "우리는 전쟁에서 이겼다"고 말했다.', "우리는 전쟁에서 이겼다. | ="),
    ("비가 내리는데도 경기는 열렸다.", "비가 내렸다. | 경기는 열렸다."),
    ("장관은 사퇴할 뜻이 없다고 말했다.", "장관은 사퇴할 뜻이 없다. | ="),
    ("그가 돈을 받았다고 단정할 수는 없다.", "그가 돈을 받았다. | ="),
    ("사령관은 사고를 보고하지 않았다고 드러났다.", "사령관은 사고를 보고하지 않았다. | ="),
    (
        "대통령은 애도했다. 많은 지도자들이 안타까움을 표했다.",
        "대통령은 애도했다. | 많은 지도자들이 안타까움을 표했다.",
    ),
    (
        "헐 지하철 요금이 오른다던데 진짜임?",
        "지하철 요금이 오른다. | 지하철 요금이 오른다던데 진짜임?",
    ),
    ("진행요원은 그룹의 부회장이란 사실이 밝혀졌다.", "진행요원은 그룹의 부회장이다. | ="),
    ("전문가들은백신이위험하다고말했다.", "백신이위험하다. | ="),
    ("정부는 600명 이상 부상을 당했다고 밝혔다.", "600명 이상 부상을 당했다. | ="),
    ('대변인은 "사장은 당장 물러나야" 한다며 비난했다.', '"사장은 당장 물러나야" 한다. | ='),
    ("회사는 10명 중 4명은 퇴사한 적이 있다고 밝혔다.", "10명 중 4명은 퇴사한 적이 있다. | ="),
    (
        "판결은 내일 나올 예정이며, 범인은 구속됐다.",
        "판결은 내일 나올 예정이다. | 범인은 구속됐다.",
    ),
    ("그러나 물가는 올랐다.", "물가는 올랐다."),
    (
        "삼성전자는 신제품을 공개했다. 곧 판매를 시작한다.",
        "삼성전자는 신제품을 공개했다. | 삼성전자는 곧 판매를 시작한다.",
    ),
    (
        "김민수 장관이 사퇴했다. 그는 뇌물을 받은 혐의를 받는다.",
        "김민수 장관이 사퇴했다. | 김민수 장관은 뇌물을 받았다. | "
        "김민수 장관은 뇌물을 받은 혐의를 받는다.",
    ),
    ("비가 많이 왔다. 다리를 통제했다.", "비가 많이 왔다. | 다리를 통제했다."),
]
UNCHECKABLE = [
    ("정말 백신이 위험한가요?", "question"),
    ("미세먼지는 중국에서 온다는데 맞나요", "question"),
    ("여러분 안녕하세요!", "greeting"),
    ("제 생각에는 이 정책이 최악입니다.", "opinion"),
    ("꼭 공유하세요", "request"),
    ("서울 날씨", "fragment"),
]


def propositions(text, date=None):
    return analyze(text, date=date, score=False).propositions


@pytest.mark.parametrize("text", INTACT)
def test_a_plain_claim_comes_through_whole_and_checkable(text):
    [claim] = propositions(text)
    assert (claim.normalized, claim.role, claim.uncheckable) == (text, "claim", None)


@pytest.mark.parametrize(("text", "expected"), UNFOLDED)
def test_a_text_unfolds_into_statements_that_stand_alone(text, expected):
    statements = [one.normalized for one in propositions(text)]
    assert statements == expected.replace("=", text).split(" | ")


@pytest.mark.parametrize(("text", "reason"), UNCHECKABLE)
def test_what_nobody_can_check_says_why(text, reason):
    assert [one.uncheckable for one in propositions(text)] == [reason]


def test_a_conditional_is_the_claim_and_its_halves_are_hypothetical():
    found = propositions("예산이 깎이면 공사가 중단된다.")
    assert [(one.normalized, one.role) for one in found] == [
        ("예산이 깎이면 공사가 중단된다.", "claim"),
        ("예산이 깎인다.", "hypothetical"),
        ("공사가 중단된다.", "hypothetical"),
    ]


def test_a_conceded_clause_is_context():
    found = propositions("수요가 줄었는데도 가격은 올랐다.")
    assert [one.role for one in found] == ["context", "claim"]


def test_a_saying_is_linked_to_what_was_said():
    said, saying = propositions("로이터는 협상이 중단됐다고 전했다.")
    assert (said.normalized, said.reports, saying.reports) == ("협상이 중단됐다.", (), (0,))


def test_a_reported_deed_with_no_doer_is_a_fragment():
    said, saying = propositions("야당은 선거 때 통계를 조작했다고 비난했다.")
    assert (said.uncheckable, saying.uncheckable) == ("fragment", None)


def test_dates_and_amounts_are_resolved_in_a_restored_statement():
    text = "정부는 어제 예산을 확정했으며 내년에 2조 4천억 원을 쓴다."
    first, second = propositions(text, datetime.date(2024, 3, 14))
    assert first.normalized == "정부는 2024년 3월 13일 예산을 확정했다."
    assert second.normalized == "정부는 2025년에 2조 4000억 원을 쓴다."
    assert [(one.value, one.unit) for one in second.quantities] == [(2.4e12, "KRW")]


def test_a_relative_date_stays_when_the_document_has_none():
    assert (
        propositions("정부는 어제 예산을 확정했다.")[0].normalized == "정부는 어제 예산을 확정했다."
    )
