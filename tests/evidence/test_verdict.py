from dataclasses import astuple, replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from claims.analysis.types import Language
from evidence.options import Options
from evidence.types import Claim, Edge, Findings, Graph, Note, NoteKind, Passage, Stance, Verdict
from evidence.verdict import assess

CLAIM = Claim("The dam burst.", Language.ENGLISH)
seeded = settings(derandomize=True, max_examples=150, deadline=None)


def edge(ids, support, contradict):
    scores = {Stance.SUPPORT: support, Stance.CONTRADICT: contradict}
    stance = max(scores, key=scores.get) if support + contradict > 0.5 else Stance.UNCERTAIN
    return Edge(ids, stance, max(support, contradict, 1 - support - contradict), scores)


def graph_of(*sides, origins=None, joint=(), **fields):
    """A passage for each (support, contradict). Each other argument has a value for each."""
    ids = range(1, len(sides) + 1)
    passages = tuple(
        replace(Passage(id, "", id), **{name: own[id - 1] for name, own in fields.items()})
        for id in ids
    )
    edges = (*(edge((id,), *sides[id - 1]) for id in ids), *joint)
    return Graph(CLAIM, Findings(passages, edges, dict(zip(ids, origins or ids, strict=True))))


@st.composite
def graphs(draw):
    count = draw(st.integers(1, 6))
    share = st.sampled_from([0, 0.1, 0.4, 0.7, 0.95, 1])
    sides = st.tuples(share, share).map(lambda two: (two[0], two[1] * (1 - two[0])))

    def each(values):
        return draw(st.lists(values, min_size=count, max_size=count))

    together = draw(st.lists(st.integers(1, count), unique=True, max_size=3))
    groups = each(st.integers(1, 4))
    graph = graph_of(
        *each(sides),
        origins=[groups.index(group) + 1 for group in groups],
        joint=[edge(tuple(together), *draw(sides))] if len(together) > 1 else [],
        source=each(st.sampled_from(["", "a", "b", "c"])),
        trust=each(st.sampled_from([None, 0.1, 0.5, 0.95])),
    )
    overrides = draw(st.dictionaries(st.integers(1, count), st.sampled_from(Stance), max_size=2))
    return replace(graph, overrides=overrides), draw(st.sampled_from(graph.findings.passages))


def overriding(graph, passage, stance):
    return replace(graph, overrides={**graph.overrides, passage.id: stance})


def figures(graph):
    assessment = assess(graph)
    return [*assessment.probabilities.values(), *astuple(assessment.state)]


@seeded
@given(graphs())
def test_an_override_never_moves_belief_against_its_side(drawn):
    graph, passage = drawn
    belief = assess(graph).state.belief
    assert assess(overriding(graph, passage, Stance.SUPPORT)).state.belief >= belief - 1e-12
    assert assess(overriding(graph, passage, Stance.CONTRADICT)).state.belief <= belief + 1e-12


@seeded
@given(graphs())
def test_a_copy_changes_nothing(drawn):
    graph, passage = drawn
    graph, found = replace(graph, overrides={}), graph.findings
    (own,) = [one for one in found.edges if one.passage_ids == (passage.id,)]
    copied = Findings(
        (*found.passages, replace(passage, id=99, source="elsewhere", trust=0.99)),
        (*found.edges, replace(own, passage_ids=(99,))),
        {**found.origins, 99: found.origins[passage.id]},
    )
    assert assess(replace(graph, findings=copied)) == assess(graph)


@seeded
@given(graphs(), st.randoms(use_true_random=False))
def test_order_does_not_matter(drawn, random):
    graph, _ = drawn
    passages, edges = (
        tuple(random.sample(items, len(items)))
        for items in (graph.findings.passages, graph.findings.edges)
    )
    shuffled = replace(graph.findings, passages=passages, edges=edges)
    assert assess(replace(graph, findings=shuffled)) == assess(graph)


@seeded
@given(graphs())
def test_an_excluded_passage_has_no_effect(drawn):
    graph, passage = drawn
    without = replace(
        graph.findings,
        passages=tuple(one for one in graph.findings.passages if one != passage),
        edges=tuple(one for one in graph.findings.edges if passage.id not in one.passage_ids),
    )
    assert assess(overriding(graph, passage, None)) == assess(replace(graph, findings=without))


@seeded
@given(graphs())
def test_probabilities_sum_to_one_and_the_state_is_in_range(drawn):
    graph, _ = drawn
    assert sum(assess(graph).probabilities.values()) == pytest.approx(1)
    assert all(0 <= figure <= 1 for figure in figures(graph))


@pytest.mark.parametrize(
    ("sides", "verdict"),
    [
        ([], Verdict.NEI),
        ([(0.05, 0.05)] * 6, Verdict.NEI),
        ([(0.25, 0)], Verdict.NEI),
        ([(0.9, 0), (0, 0.1)], Verdict.SUPPORTED),
        ([(0, 0.9), (0.1, 0)], Verdict.REFUTED),
        ([(0.9, 0), (0, 0.9)], Verdict.DISPUTED),
    ],
)
def test_each_verdict_follows_from_its_edges(sides, verdict):
    assert assess(graph_of(*sides)).verdict is verdict


def test_lack_of_evidence_and_conflict_are_told_apart():
    lacking, conflicting = assess(graph_of((0, 0.01))), assess(graph_of((0.95, 0), (0, 0.95)))
    assert min(lacking.state.uncertainty, conflicting.state.uncertainty) > 0.7
    assert lacking.state.evidence_density < 0.05 < 0.8 < conflicting.state.evidence_density
    assert lacking.state.contradiction_ratio < 0.05
    assert conflicting.state.contradiction_ratio == pytest.approx(0.5)


def test_one_owners_outlets_count_for_more_than_one_and_less_than_two():
    beliefs = [
        assess(graph_of(*[(0.7, 0)] * len(owners), owner=owners)).state.belief
        for owners in ("a", "aa", "ab")
    ]
    assert beliefs[0] < beliefs[1] < beliefs[2]


def test_a_source_that_is_usually_wrong_neither_supports_nor_disputes():
    assert assess(graph_of((0.95, 0), trust=[0.2])).verdict is Verdict.NEI
    against = graph_of((0.95, 0), (0, 0.95), trust=[0.2, 0.9])
    assert assess(against).verdict is Verdict.REFUTED
    assert assess(against, Options(source_prior=False)).verdict is Verdict.DISPUTED


def test_an_override_drops_the_joint_edge_that_used_its_passage():
    graph = graph_of((0, 0), (0, 0), joint=[edge((1, 2), 0.95, 0)])
    assert assess(graph).verdict is Verdict.SUPPORTED
    assert assess(replace(graph, overrides={2: Stance.UNCERTAIN})).verdict is Verdict.NEI


def test_a_joint_edge_that_is_torn_and_has_no_passage_behind_it_settles_nothing():
    torn = edge((1, 2), 0.48, 0.4)
    abstained = assess(graph_of((0.1, 0), (0, 0), joint=[torn]))
    assert abstained.verdict is Verdict.NEI
    assert abstained.probabilities[Verdict.NEI] < 0.4
    assert assess(graph_of((0.3, 0), (0, 0), joint=[torn])).verdict is Verdict.SUPPORTED
    chain = replace(torn, notes=(Note(NoteKind.BRIDGE, "Ilsa Quenard"),))
    assert assess(graph_of((0.1, 0), (0, 0), joint=[chain])).verdict is Verdict.SUPPORTED


def test_being_later_does_not_let_one_source_silence_another():
    fields = {"text": ["It is safe.", "A retired nurse says it is not."], "date": ["2023", "2024"]}
    assert assess(graph_of((0.95, 0), (0, 0.95), **fields)).verdict is Verdict.DISPUTED


def test_a_claim_in_another_language_gets_no_confident_verdict():
    assessment = assess(replace(graph_of((0.99, 0)), claim=Claim("Il pleut.", Language.OTHER)))
    assert assessment.verdict is Verdict.NEI
    assert max(assessment.probabilities.values()) < 0.5
