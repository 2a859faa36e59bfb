import unicodedata
from dataclasses import astuple, replace

import pytest

from causal.events import find_links
from causal.narratives.dimensions import Explainer, voice_of
from causal.narratives.types import Basis, Dimension, Voice
from claims.spans import text_of


def stated(text):
    """The graph without inferred links, which shift with the weights."""
    graph = find_links(text)
    return replace(graph, links=tuple(link for link in graph.links if link.connective))


def explain(text, trigger, graph=None):
    graph = graph or stated(text)
    event = next(e for e in graph.events if text[slice(*e.span)].startswith(trigger))
    return {s.dimension: s for s in reversed(Explainer(text, graph).statements()[event.id])}


def story(text):
    graph = stated(text)
    (link,) = graph.links
    return Explainer(text, graph).story(link)


@pytest.mark.parametrize(
    ("text", "trigger", "dimension", "words"),
    [
        ("The wall fell because the river rose.", "fell", 1, "river rose"),
        ("The tenants left because they were furious.", "left", 2, "furious"),
        ("The town dug a canal in order to drain the marsh.", "dug", 2, "drain the marsh"),
        ("Ron wanted a van. Ron bought a van.", "bought", 2, "wanted a van"),
        ("Ron wanted to sell the van. Ron sold the van.", "sold", 2, "wanted to sell"),
        ("Ron had a key. Ron turned the key.", "turned", 4, "has a key"),
        ("민수는 트럭을 사고 싶었다. 민수는 트럭을 샀다.", "샀", 2, "싶었다"),
        ("민수는 시험에 합격하자 기뻐했다.", "합격", 7, "기뻐"),
        ("Mina drove to Leeds. She signed the lease.", "signed", 3, "Leeds"),
        ("Mina bought a van. She painted the van.", "painted", 4, "van"),
        ("The wall fell because the mortar was weak.", "fell", 5, "weak"),
        ("The wall fell because the river rose.", "rose", 6, "wall fell"),
        ("The tenants were furious because the boiler broke.", "broke", 7, "furious"),
        ("Mina was glad that the boiler worked.", "worked", 7, "glad"),
        ("Mina drove to Leeds.", "drove", 8, "Leeds"),
        ("Mina bought a van.", "bought", 9, "van"),
        ("The water was brown because the pipe leaked.", "leaked", 10, "brown"),
        ("강물이 불었기 때문에 담이 무너졌다.", "무너", 1, "강물"),
        ("마을은 홍수를 막기 위해 둑을 쌓았다.", "쌓", 2, "홍수"),
        ("민수는 부산에 갔다. 민수는 계약서를 썼다.", "썼", 3, "부산"),
        ("민수는 트럭을 샀다. 민수는 트럭을 닦았다.", "닦", 4, "트럭"),
        ("기둥이 약했기 때문에 담이 무너졌다.", "무너", 5, "약했"),
        ("강물이 불었기 때문에 담이 무너졌다.", "불었", 6, "무너"),
        ("보일러가 멈췄기 때문에 주민들이 분노했다.", "멈", 7, "분노"),
        ("민수는 부산에 갔다.", "갔", 8, "부산"),
        ("민수는 트럭을 샀다.", "샀", 9, "트럭"),
        ("방파제가 무너졌다.", "무너", 10, "망가진"),
    ],
)
def test_each_dimension_is_filled_and_points_at_its_words(text, trigger, dimension, words):
    statement = explain(text, trigger)[Dimension(dimension)]
    assert words in astuple(statement.specific)[0 if dimension <= 5 else 1]
    assert trigger in text_of(text, statement.spans)


@pytest.mark.parametrize(
    ("text", "trigger"),
    [
        ("Tom was angry. The mayor resigned.", "resigned"),
        ("Tom was angry. Tom resigned.", "resigned"),
        ("Officials denied that the outage was caused by hackers.", "outage"),
        ("Ron wanted a dog. Ron kicked a dog.", "kicked"),
        ("Ron wanted to wash the van. Ron washed the dog.", "washed"),
        ("Ron did not want to resign. Ron resigned.", "resigned"),
        ("Mina was glad although the boiler failed.", "failed"),
        ("Mina did not buy a van.", "buy"),
        ("Mina drove to Leeds. Tom signed the lease.", "signed"),
        ("민수는 화가 났다. 시장이 사임했다.", "사임"),
    ],
)
def test_what_the_text_does_not_say_stays_empty(text, trigger):
    assert explain(text, trigger) == {}


def test_an_inferred_link_fills_a_dimension_only_if_likely_and_never_a_motive():
    def filled(text, probability):
        graph = stated(text)
        links = tuple(replace(x, connective=(), probability=probability) for x in graph.links)
        found = explain(text, "left", replace(graph, links=links))
        return {dimension: statement.basis for dimension, statement in found.items()}

    assert filled("Tom left because the boiler broke.", 0.9) == {Dimension.CAUSE: Basis.INFERRED}
    assert filled("Tom left because the boiler broke.", 0.6) == {}
    assert filled("Tom left because he was furious.", 0.99) == {}


def test_an_event_is_not_explained_by_a_part_of_itself():
    text = "The flood damaged the road because the river rose."
    graph = find_links(text, events={"flood": (4, 9), "damage": (10, 17), "rise": (45, 49)})
    (link,) = (x for x in graph.links if x.connective)
    part = replace(link, cause="flood", connective=(), probability=0.99)
    statements = Explainer(text, replace(graph, links=(part, link))).statements()["damage"]
    assert [each.link for each in statements if each.link] == [("rise", "damage")]


def test_a_reported_link_is_not_asserted():
    text = "A blogger claims that the wall fell because the river rose."
    statement = explain(text, "fell")[Dimension.CAUSE]
    assert not statement.asserted
    assert "claims" in text_of(text, statement.spans)


def test_an_entity_has_one_slot_on_both_sides():
    rule = story("Ann Marsh sued the council because she lost the permit.").rule
    assert astuple(rule) == (
        "Someone_A lost Something_A (the permit)",
        "Someone_A sued Some People_A (the council)",
    )


def test_a_common_noun_is_given_beside_its_slot_once():
    general = explain("Tom Reeve bought a ladder.", "bought")[Dimension.POSSESSION_AFTER].general
    assert astuple(general) == (
        "Someone_A bought Something_A (a ladder)",
        "Someone_A has Something_A",
    )


@pytest.mark.parametrize(
    ("text", "gist"),
    [
        (
            "Hundreds of birds died in Tolvern because of the 5G mast.",
            ("the 5G mast", "birds died"),
        ),
        ("The MMR vaccine caused the outbreak in Leeds.", ("the MMR vaccine", "the outbreak")),
        ("다온시에서 코로나 백신 때문에 학생 40명이 쓰러졌다.", ("코로나 백신", "학생이 쓰러졌다")),
    ],
)
def test_a_gist_drops_places_and_counts_and_keeps_what_is_blamed(text, gist):
    assert astuple(story(text).gist) == gist
    assert "Somewhere_A" in story(text).rule.consequent


def test_decomposed_hangul_gives_the_same_story():
    text = "다온시에서 5G 기지국 때문에 꿀벌이 죽었다."
    assert story(unicodedata.normalize("NFD", text)) == story(text)


@pytest.mark.parametrize(
    ("text", "voice"),
    [
        ("Hackers caused the outage.", Voice.ASSERTED),
        ("Hackers may have caused the outage.", Voice.REPORTED),
        ("Hackers did not cause the outage.", Voice.DENIED),
        ("정부는 해커 때문에 정전이 났다는 주장을 부인했다.", Voice.DENIED),
    ],
)
def test_the_voice_of_a_link(text, voice):
    assert [voice_of(link) for link in stated(text).links] == [voice]


@pytest.mark.parametrize("text", ["", "…", "La pared cayó porque el río creció."])
def test_a_text_with_no_events_has_no_statements(text):
    assert Explainer(text, find_links(text)).statements() == {}
