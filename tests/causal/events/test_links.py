"""Links from connectives: their operators, whether the text asserts them, and their wording."""

import unicodedata

import pytest

from causal.events import find_links
from claims.analysis.types import Language, LinkKind
from claims.spans import text_of


def stated(text):
    return [link for link in find_links(text).links if link.connective]


@pytest.mark.parametrize(
    ("text", "wording"),
    [
        ("The outage was caused by hackers.", "Hackers caused the outage."),
        ("Smoking causes cancer.", "Smoking causes cancer."),
        (
            "The water was brown because a pipe leaked.",
            "The water was brown because a pipe leaked.",
        ),
        (
            "The heat led to deaths in Leeds on Friday.",
            "The heat caused deaths in Leeds on Friday.",
        ),
        (
            "Because it rained, the match was cancelled.",
            "The match was cancelled because it rained.",
        ),
        ("The fire forced residents to flee.", "Residents fled because of the fire."),
        ("The wall collapsed, causing panic.", "The wall collapsed, which caused panic."),
        ("Drivers walked out in protest at the cut.", "Drivers walked out because of the cut."),
        ("Votes cast by the dead led to a recount.", "Votes cast by the dead caused a recount."),
        (
            "The roof leaked. As a result, the school closed.",
            "The school closed because the roof leaked.",
        ),
        (
            "The roof leaked, which is why the school closed.",
            "The school closed because the roof leaked.",
        ),
        (
            "The village flooded because the pump did not start.",
            "The village flooded because the pump did not start.",
        ),
        (
            "Because of the snow, schools did not open.",
            "Schools did not open because of the snow.",
        ),
        (
            "Wells ran dry in Tolvern because of the data centre.",
            "Wells ran dry in Tolvern because of the data centre.",
        ),
        (
            "Protesters blocked the road, demanding a vote.",
            "Protesters blocked the road because they demanded a vote.",
        ),
        ("전기요금 인상은 탈원전 정책 탓이다.", "전기요금 인상은 탈원전 정책 때문이다."),
        ("그는 학생이기 때문에 요금을 내지 않는다.", "학생이기 때문에 그가 요금을 내지 않는다."),
        ("폭우로 인해 도로가 침수됐습니다.", "폭우 때문에 도로가 침수됐다."),
        ("화재의 원인은 누전이다.", "누전 때문에 화재가 발생했다."),
        ("흡연은 폐암의 주요 원인이다.", "흡연이 폐암을 유발한다."),
        ("댐이 무너졌다. 그 결과 마을이 침수됐다.", "댐이 무너졌기 때문에 마을이 침수됐다."),
        ("폭설 때문에 학교가 문을 열지 않았다.", "폭설 때문에 학교가 문을 열지 않았다."),
        (
            "외국인들의 아파트 매입 때문에 집값이 올랐다.",
            "외국인들의 아파트 매입 때문에 집값이 올랐다.",
        ),
        ("인공강우 때문에 해온시에 홍수가 났다.", "인공강우 때문에 해온시에 홍수가 났다."),
    ],
)
def test_an_asserted_link_is_worded_to_stand_alone(text, wording):
    [link] = stated(text)

    assert (link.wording, link.asserted, link.operators) == (wording, True, ())


@pytest.mark.parametrize(
    ("text", "wordings"),
    [
        (
            "Police arrested the driver for causing a crash.",
            {"Police arrested the driver because of a crash.", "The driver caused a crash."},
        ),
        (
            "The firm fired her for refusing to sign the deal.",
            {
                "The firm fired her because she refused to sign the deal.",
                "She refused to sign the deal.",
            },
        ),
        (
            "The factory shut down last year, so 300 workers lost their jobs.",
            {"300 workers lost their jobs because the factory shut down last year."},
        ),
        (
            "The bank raised rates to curb inflation, and house prices fell sharply.",
            {
                "The bank raised rates to curb inflation.",
                "House prices fell sharply because the bank raised rates.",
            },
        ),
        (
            "A fire broke out at the depot overnight. "
            "Trains were cancelled and commuters were left stranded.",
            {
                "Trains were cancelled because of a fire.",
                "Commuters were stranded because of a fire.",
                "Commuters were stranded because trains were cancelled.",
            },
        ),
        (
            "Ann Lee resigned after lying to parliament.",
            {"Ann Lee resigned because Ann Lee lied to parliament."},
        ),
        (
            "폭설로 인한 교통 체증 때문에 시민들이 불편을 겪었다.",
            {"폭설 때문에 교통 체증이 발생했다.", "교통 체증 때문에 시민들이 불편을 겪었다."},
        ),
        (
            "코로나19로 인해 관광객이 줄어 상인들이 어려움을 겪고 있다.",
            {
                "코로나19 때문에 관광객이 줄었다.",
                "관광객이 줄었기 때문에 상인들이 어려움을 겪고 있다.",
            },
        ),
        (
            "저수지가 말랐고, 그 결과 농사를 망쳤다.",
            {"저수지가 말랐기 때문에 농사를 망쳤다."},
        ),
    ],
)
def test_every_link_of_a_sentence_is_worded_as_the_sentence_means_it(text, wordings):
    assert {link.wording for link in find_links(text).links} == wordings


@pytest.mark.parametrize(
    ("text", "forces"),
    [
        ("Officials denied that the outage was caused by hackers.", ["says", "denies"]),
        ("The outage was not caused by hackers.", ["not"]),
        ("The outage may have been caused by hackers, police said.", ["says", "possible"]),
        ("There is no evidence that hackers caused the outage.", ["unproven"]),
        ("Posts claim that hackers caused the outage. That is false.", ["alleges", "false"]),
        ("Officials blamed the outage on hackers.", ["alleges"]),
        ("If hackers caused the outage, the firm is in trouble.", ["if"]),
        ("Did hackers cause the outage?", []),
        ("당국은 정전이 해킹 때문이라는 주장을 부인했다.", ["says", "denies", "alleges"]),
        ("정전은 해킹 때문이 아니다.", ["not"]),
        ("해킹 때문에 정전이 발생했다는 소문이 돈다.", ["rumoured"]),
        ("해킹 때문에 정전이 발생했을까?", []),
    ],
)
def test_a_link_under_an_operator_is_not_asserted_and_is_worded_without_it(text, forces):
    [link] = stated(text)

    assert not link.asserted
    assert [operator.force for operator in link.operators] == forces
    assert not any(link.worded)
    assert link.wording in ("Hackers caused the outage.", "해킹 때문에 정전이 발생했다.")


@pytest.mark.parametrize(
    "text",
    [
        "The plant closed not because of the strike but because demand fell.",
        "공장은 파업 때문이 아니라 수요 감소 때문에 문을 닫았다.",
    ],
)
def test_a_rejected_cause_leaves_the_other_asserted(text):
    assert [link.asserted for link in stated(text)] == [False, True]


@pytest.mark.parametrize(
    "text", ["He did not die because of the vaccine.", "그는 백신 때문에 숨진 것이 아니다."]
)
def test_a_negation_that_stays_in_the_wording_is_marked_so(text):
    [link] = stated(text)

    assert (link.asserted, link.worded) == (False, (True,))


def test_an_aim_is_the_cause_and_is_not_worded_as_achieved():
    text = "The mayor closed the hospital to save money."
    graph = find_links(text)
    [link] = graph.links
    names = {event.id: text_of(text, [event.span]) for event in graph.events}

    assert (names[link.cause], names[link.effect]) == ("save", "closed")
    assert (link.kind, link.wording) == (LinkKind.PURPOSE, text)


@pytest.mark.parametrize(
    "text", ["A man died after he took the vaccine.", "그는 백신을 맞은 뒤 숨졌다."]
)
def test_one_thing_after_another_asserts_no_cause(text):
    assert not any(link.asserted or link.connective for link in find_links(text).links)


@pytest.mark.parametrize(
    "text", ["Prices have doubled since the war began.", "The bridge is due to open in May."]
)
def test_a_false_cue_gives_no_link(text):
    assert find_links(text).links == ()


def test_spans_point_into_the_text_as_it_was_given():
    text = "😱 Look:\u200b\r\n\r\n" + unicodedata.normalize("NFD", "폭우 때문에 도로가 침수됐다.")
    graph = find_links(text)
    [link] = graph.links
    [cause] = [event.span for event in graph.events if event.id == link.cause]

    assert unicodedata.normalize("NFC", text_of(text, [cause, *link.connective])) == "폭우 때문에"
    assert link.wording == "폭우 때문에 도로가 침수됐다."


def test_another_language_is_not_analysed():
    graph = find_links("El incendio fue causado por un rayo, según las autoridades locales.")

    assert (graph.language, graph.events, graph.links) == (Language.OTHER, (), ())
