import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from evidence.comparison.copies import is_same_sentence
from evidence.origins import group_origins, is_copy
from evidence.types import Passage

TUNNEL = "The Fenwick tunnel collapsed on Friday, trapping dozens of drivers under the harbour."
BRIDGE = "다온시 누리대교가 금요일 오전 무너져 운전자 12명이 다리 아래에 고립됐다."
UNRELATED = ["Engineers closed both lanes.", "Nobody could get through.", "Crews dug all night."]


def passage(id, text, **fields):
    return Passage(**{"id": id, "text": text, "document_id": id, **fields})


def joined(text, other_text, speakers=None, **fields):
    origins = group_origins([passage(1, text, **fields), passage(2, other_text)], speakers or {})
    return origins[1] == origins[2]


@pytest.mark.parametrize(
    ("text", "copy"),
    [
        (TUNNEL, TUNNEL),
        ("It fell.", "IT FELL! #tunnel"),
        (TUNNEL, "BREAKING: Fenwick tunnel collapsed Friday, trapping dozens of motorists under "
         "the harbor"),
        (TUNNEL, "LIMA (Planet) - " + TUNNEL),
        (TUNNEL, TUNNEL.replace("collapsed", "caved in")),
        ("The city will spend $2.4 billion on the new harbour bridge over five years.",
         "The city will spend $2.4bn on the new harbor bridge over 5 years."),
        (BRIDGE, BRIDGE.replace(" ", "", 2)),
        (BRIDGE, "[속보] " + BRIDGE.replace("아래에 고립됐다", "밑에 고립됐습니다")),
    ],
)  # fmt: skip
def test_copies_and_light_edits_are_one_voice(text, copy):
    assert joined(text, copy)


@pytest.mark.parametrize(
    ("text", "old", "new"),
    [
        (TUNNEL, "collapsed", "did not collapse"),
        (TUNNEL, "collapsed", "never collapsed"),
        (TUNNEL, "The Fenwick", "It is false that the Fenwick"),
        (TUNNEL, "dozens", "hundreds"),
        (TUNNEL, "Friday", "Monday"),
        (TUNNEL, "Fenwick", "Fenwood"),
        ("Unemployment among young people in Marren rose to 7 percent in 2024.", "rose", "fell"),
        ("Unemployment among young people in Marren rose to 7 percent in 2024.", "7", "12"),
        ("A trial found that Halite salt lamps improve sleep in adults.", "A", "A separate"),
        ("The council voted on Monday to allow new housing on the airfield.", "allow", "ban"),
        ("Tests showed that the tap water is treated with chlorine.", "treated", "untreated"),
        ("Friday's plant fire killed 12 and hurt 40.", "12 and hurt 40", "40 and hurt 12"),
        ("Norvik bought Tolvik in a cash deal.", "Norvik bought Tolvik", "Tolvik bought Norvik"),
        (BRIDGE, "다온시", "라온시"),
        (BRIDGE, "12명", "120명"),
        (BRIDGE, "고립됐다", "고립되지는 않았다"),
    ],
)
def test_a_change_of_polarity_number_or_name_is_no_copy(text, old, new):
    assert not joined(text, text.replace(old, new))


def test_a_report_that_things_have_changed_is_no_copy_of_how_they_stood():
    stood = "Helen Voss is the chief executive of Tamber Rail."
    assert not is_same_sentence(stood, stood.replace(" is the ", " stepped down as "))


def test_two_short_statements_of_one_fact_are_two_voices():
    assert not joined("The Garnet line opened in 2019.", "The Garnet line opened in March 2019.")


def test_passages_of_one_document_are_one_voice():
    assert joined(*UNRELATED[:2], document_id=2)


def test_a_shared_source_or_owner_joins_nothing():
    passages = [passage(id, UNRELATED[id], source="Planet", owner="Edge") for id in range(3)]
    assert group_origins(passages, {}) == {0: 0, 1: 1, 2: 2}


@pytest.mark.parametrize(
    ("source", "citation"),
    [
        ("Daily Planet", "Dozens are trapped, according to the Daily Planet."),
        ("www.dailyplanet.co.uk", "The Daily Planet first reported that dozens are trapped."),
        ("planet.example", "Dozens are trapped, planet.example reports."),
        ("한빛일보", "한빛일보에 따르면 수십 명이 갇혔다."),
        ("한빛일보", "한빛일보는 수십 명이 갇혔다고 보도했다."),
    ],
)
def test_a_passage_is_one_voice_with_the_outlet_that_it_cites(source, citation):
    assert joined(TUNNEL, citation, source=source)


@pytest.mark.parametrize(
    "text",
    [
        "The Daily Planet has offices above the tunnel.",
        "The Daily Planet reported a collapse, but that is false.",
    ],
)
def test_naming_or_rejecting_an_outlet_is_not_citing_it(text):
    assert not joined(TUNNEL, text, source="Daily Planet")


@pytest.mark.parametrize(
    ("text", "other", "is_one"),
    [
        ("MARREN (Reuters) - The dam burst.", "Hundreds fled, according to Reuters.", True),
        ("It burst, the Daily Planet reported.", "The Daily Planet said hundreds fled.", True),
        ("(서울=한빛뉴스) 댐이 무너졌다.", "한빛뉴스에 따르면 주민들이 대피했다.", True),
        ("Hospitals reported many injuries.", "Hospitals said they were full.", False),
        ("누리댐이 무너졌다고 보도했다.", "누리댐이 낡았었다고 전했다.", False),
    ],
)
def test_passages_that_credit_one_wire_are_one_voice(text, other, is_one):
    assert joined(text, other) is is_one


def test_two_people_who_told_one_paper_are_two_voices():
    texts = "It burst, Quenard told the Daily Planet.", "We fled, Brandt told the Daily Planet."
    assert not joined(*texts, {1: "Quenard", 2: "Brandt"})


def test_a_citation_joins_only_the_likeliest_of_an_outlets_reports():
    passages = [
        passage(1, "Engineers closed both lanes.", source="Planet"),
        passage(2, TUNNEL, source="Planet"),
        passage(3, "Drivers are under the harbour, Planet reported."),
    ]
    assert group_origins(passages, {}) == {1: 1, 2: 2, 3: 2}


@pytest.mark.parametrize(
    ("speaker", "other"),
    [
        ("Ilsa Quenard", "Dr Quenard"),
        ("the Ministry of Health", "the health ministry"),
        ("a spokesman for Norvik Bank", "Norvik Bank"),
        ("Ilsa Quenard, the health minister", "Mayor Quenard"),
        ("the WHO", "the World Health Organization"),
        ("Norvik Bank's spokesperson", "Norvik Bank"),
        ("김민수 보건복지부 장관", "김민수 장관"),
        ("질병관리청", "질병청"),
        ("보건복지부 관계자는", "보건복지부"),
    ],
)
def test_a_shared_named_speaker_is_one_voice(speaker, other):
    assert joined(*UNRELATED[:2], {1: speaker, 2: other})


@pytest.mark.parametrize(
    "speaker",
    ["experts", "Officials", "health officials", "a nurse", "he", "the company", "전문가들",
     "업계 관계자", "한 의사", "the hospital", "Firefighters", "병원 측", ""],
)  # fmt: skip
def test_a_vague_speaker_joins_nothing(speaker):
    assert not joined(*UNRELATED[:2], {1: speaker, 2: speaker})


@pytest.mark.parametrize(("speaker", "other"), [("Korea", "North Korea"), ("서울대", "서울시립대")])
def test_a_name_inside_another_is_not_always_its_short_form(speaker, other):
    assert not joined(*UNRELATED[:2], {1: speaker, 2: other})


def test_a_surname_that_two_speakers_share_joins_neither():
    passages = [passage(id, UNRELATED[id]) for id in range(3)]
    speakers = {0: "Quenard", 1: "Ilsa Quenard", 2: "Tomas Quenard"}
    assert group_origins(passages, speakers) == {0: 0, 1: 1, 2: 2}


def test_two_speakers_who_say_the_same_are_two_voices():
    said = "said that the tunnel collapsed on Friday, trapping dozens of drivers."
    speakers = {1: "the fire brigade", 2: "the port authority"}
    assert not joined(f"The fire brigade {said}", f"The port authority {said}", speakers)


@settings(derandomize=True, deadline=None, max_examples=20)
@given(st.permutations([(9, TUNNEL), (4, TUNNEL), (7, UNRELATED[0]), (5, UNRELATED[1])]))
def test_an_origin_is_its_lowest_passage_id_in_any_order(rows):
    speakers = {9: "Ilsa Quenard", 7: "Ilsa Quenard"}
    assert group_origins([passage(*row) for row in rows], speakers) == {4: 4, 9: 4, 7: 4, 5: 5}


ARTICLE = (
    f"{TUNNEL} Rescue crews reached the first cars shortly before noon. The port authority closed "
    "the shipping lane above the site. Engineers had warned about leaking joints in two earlier "
    "inspections. Ferries will run every ten minutes until further notice. Hospitals treated "
    "several people for cuts. The mayor promised a public inquiry within weeks."
)


@pytest.mark.parametrize(
    ("text", "repost"),
    [
        ("👀", "👀"),
        ("The dam has burst.", "RT @someone: the dam has burst!! #flood https://example.org/a"),
        (TUNNEL, f"{TUNNEL}\nThey don't want you to know this! Please share. #fenwick"),
        (BRIDGE, f"[받은 글] {BRIDGE} 다들 조심하세요. 널리 공유해 주세요 #다온시"),
        (ARTICLE, ARTICLE.replace("crews", "teams") + " Subscribe for more. All rights reserved."),
    ],
)
def test_a_repost_is_a_copy(text, repost):
    assert is_copy(text, repost)
    assert is_copy(repost, text)


@pytest.mark.parametrize(
    ("text", "other"),
    [
        (TUNNEL, ARTICLE),
        (TUNNEL, f"{TUNNEL} Two cars were crushed. Ferries run instead."),
        (TUNNEL, f"{TUNNEL} That is false."),
        (TUNNEL, f"Inspectors confirmed that {TUNNEL}"),
        (TUNNEL, TUNNEL.replace("collapsed", "did not collapse")),
        ("The Wexcombe plant closed in June.", "The Wexcombe plant closed in July."),
        ("The Garnet line opened in 2019.", "Passenger service on the Garnet line began in 2019."),
        (BRIDGE, f"{BRIDGE} 이는 사실이 아니다."),
        (BRIDGE, BRIDGE.replace("다온시", "라온시")),
        (ARTICLE, f"{ARTICLE} This post is a hoax."),
        (TUNNEL, ""),
    ],
)
def test_one_similar_sentence_does_not_make_a_copy(text, other):
    assert not is_copy(text, other)
    assert not is_copy(other, text)
