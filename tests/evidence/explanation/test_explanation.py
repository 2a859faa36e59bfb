import re
from dataclasses import replace
from itertools import product

import pytest
from django.utils import translation

from claims.analysis.types import Force, Language, OperatorType
from claims.caus.operators import CauOperator
from evidence import rationale
from evidence.comparison import Comparison, Detail, Outcome
from evidence.explanation import explain
from evidence.explanation.terms import IN_A_PASSAGE
from evidence.types import Claim, Edge, Findings, Graph, Note, NoteKind, Passage, Stance

pytestmark = pytest.mark.usefixtures("plain_verdict")

SUPPORT, CONTRADICT, UNCERTAIN = Stance
NOTE_KINDS = [*Force, *NoteKind, *(Comparison(*pair, "").kind for pair in product(Detail, Outcome))]


def graph_of(*stances, origins=None, notes=(), overrides=None, text="The dam fell.", **fields):
    ids = range(1, len(stances) + 1)
    findings = Findings(
        passages=tuple(Passage(id, text, id, date="2024-03", **fields) for id in ids),
        edges=tuple(Edge((id,), stances[id - 1], 0.98, notes=notes) for id in ids),
        origins=dict(zip(ids, origins or ids, strict=True)),
    )
    return Graph(Claim("The dam burst.", Language.ENGLISH), findings, overrides or {})


def explained(graph, operators=()):
    return explain(graph, rationale.assess(graph), rationale.find_rationale(graph), operators)


def section(name, graph, operators=()):
    found = explained(graph, operators).sections
    return [line for part in found if part.name == name for line in part.lines]


def test_a_verdict_comes_with_its_reason_and_its_key_passage():
    graph = graph_of(UNCERTAIN, SUPPORT)
    assert re.match(r"Supported \(\d+% sure\)\. The evidence bears", explained(graph).summary)
    assert section("passages", graph) == ["Passage 2 (supports it): “The dam fell.” (2024-03)"]


def test_a_debunked_passage_is_quoted_with_the_words_that_reject_it():
    graph = graph_of(CONTRADICT, notes=(Note(NoteKind.DEBUNKED, "That is false"),))
    assert section("passages", graph) == [
        "Passage 1 (contradicts it): “The dam fell. That is false…” (2024-03)"
    ]


@pytest.mark.parametrize(
    ("graph", "reason"),
    [
        (graph_of(), "No evidence was found"),
        (graph_of(UNCERTAIN), "Evidence is lacking"),
        (graph_of(SUPPORT, overrides={1: None}), "has been excluded"),
        (graph_of(SUPPORT, CONTRADICT), "it conflicts"),
        (replace(graph_of(), claim=Claim("Le barrage a cédé.", Language.OTHER)), "not analysed"),
    ],
)
def test_lack_of_evidence_is_told_from_conflict(graph, reason):
    assert reason in explained(graph).summary


def test_copies_are_counted_as_one_origin():
    graph = graph_of(*[SUPPORT] * 6, CONTRADICT, origins=[1] * 6 + [7])
    summary = explained(graph).summary
    assert "7 articles, 2 origins. The origins are 1 for the claim and 1 against it." in summary


def test_a_note_is_given_once_for_all_the_passages_that_have_it():
    graph = graph_of(UNCERTAIN, UNCERTAIN, notes=(Note(Force.RUMOURED, "a rumour"),))
    assert section("reading", graph) == [
        "Passages 1, 2 (“a rumour”): Hearsay does not establish it."
    ]


def test_an_override_is_reported_in_place_of_the_machines_reading():
    notes = (Note(Force.POSSIBLE, "may"),)
    graph = graph_of(UNCERTAIN, UNCERTAIN, notes=notes, overrides={1: SUPPORT, 2: None})
    assert section("reading", graph) == []
    assert section("overrides", graph) == [
        "An analyst set passage 1 to “supports it”.",
        "An analyst excluded passage 2.",
    ]


@pytest.mark.parametrize(
    ("worded", "effect"), [(False, "on the statement itself"), (True, "on whether this was said")]
)
def test_it_says_whether_a_saying_or_what_was_said_is_judged(worded, effect):
    said = CauOperator(OperatorType.ATTRIBUTION, Force.SAYS, "said", worded, speaker="Quenard")
    [line] = section("claim", graph_of(), [said])
    assert line.startswith(f"“Quenard said”: The verdict is {effect}")


def test_losing_the_only_origin_would_change_the_verdict_but_losing_one_of_two_would_not():
    lost = "Without passages 1, 2, the verdict would be “Not enough information”."
    assert lost in section("changes", graph_of(SUPPORT, SUPPORT, origins=[1, 1]))
    assert "Without" not in explained(graph_of(SUPPORT, SUPPORT)).text


def test_a_dispute_ends_only_when_a_whole_side_goes():
    assert section("changes", graph_of(SUPPORT, CONTRADICT, CONTRADICT)) == [
        "Without passage 1, the verdict would be “Refuted”.",
        "Without passages 2, 3, the verdict would be “Supported”.",
    ]


def test_a_passage_that_came_near_is_offered_for_a_second_look_on_its_own_side():
    graph = graph_of(UNCERTAIN, UNCERTAIN)
    near = Edge((2,), UNCERTAIN, 0.6, {"support": 0.4})
    graph = replace(graph, findings=replace(graph.findings, edges=(graph.findings.edges[0], near)))
    assert [line for line in section("changes", graph) if line.startswith("With")] == [
        "With passage 2 set to “supports it”, the verdict would be “Supported”."
    ]


def test_a_sources_record_and_a_shared_owner_are_explained():
    graph = graph_of(SUPPORT, SUPPORT, UNCERTAIN, source="Planet", owner="Edge", trust=0.25)
    assert section("sources", graph) == [
        "Passages 1, 2: Planet has a poor record (trust 0.25), so it counts for less.",
        "Passages 1, 2 come from Edge, so they count for less than independent reports.",
    ]
    assert section("sources", graph_of(SUPPORT, source="Planet", trust=0.72)) == []


def test_an_agreeing_date_is_told_only_of_a_passage_that_takes_a_side():
    graph = graph_of(SUPPORT, UNCERTAIN, notes=(Note("date_agrees", "Friday"),))
    assert section("reading", graph) == ["Passage 1 (“Friday”): The date agrees with the claim's."]


def test_it_says_what_new_evidence_would_settle_it():
    assert section("changes", graph_of()) == [
        "1 new independent source that confirms it would make it “Supported”.",
        "1 new independent source that contradicts it would make it “Refuted”.",
    ]


def test_every_kind_of_note_has_its_words():
    assert set(NOTE_KINDS) == IN_A_PASSAGE.keys()


@pytest.mark.parametrize(
    "stances", [(), (UNCERTAIN,), (SUPPORT,), (CONTRADICT,) * 2, (SUPPORT, CONTRADICT, SUPPORT)]
)
def test_a_korean_explanation_has_no_english_in_it(stances):
    notes = tuple(Note(kind) for kind in NOTE_KINDS)
    graph = graph_of(
        *stances,
        notes=notes,
        overrides={3: None},
        text="댐이 무너졌다.",
        source="한빛일보",
        trust=0.9,
    )
    operators = [
        CauOperator(type, Force.SAYS, "", worded)
        for type, worded in product(OperatorType, (True, False))
    ]
    with translation.override("ko"):
        text = explained(graph, operators).text
    assert "판정이 달라지는 경우" in text
    assert re.findall("[A-Za-z]+", text) == []
