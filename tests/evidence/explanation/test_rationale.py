from hypothesis import given, settings
from hypothesis import strategies as st

from claims.analysis.types import Language
from evidence.rationale import find_rationale, keeping, stances
from evidence.types import Claim, Edge, Findings, Graph, Passage, Stance, Verdict
from evidence.verdict import assess

SUPPORT, CONTRADICT, UNCERTAIN = Stance


def graph_of(*readings, joint=(), overrides=None):
    """A passage for each (stance, confidence), with ids from 1."""
    ids = range(1, len(readings) + 1)
    findings = Findings(
        passages=tuple(Passage(id, f"Passage {id}.", id) for id in ids),
        edges=(*(Edge((id,), *readings[id - 1]) for id in ids), *joint),
        origins={id: id for id in ids},
    )
    return Graph(Claim("The dam burst.", Language.ENGLISH), findings, overrides or {})


def test_one_clear_passage_is_enough(plain_verdict):
    graph = graph_of((UNCERTAIN, 0.9), (SUPPORT, 0.9), (SUPPORT, 0.98))
    assert find_rationale(graph) == (3,)


def test_a_conflict_needs_both_sides(plain_verdict):
    graph = graph_of((SUPPORT, 0.98), (UNCERTAIN, 0.9), (CONTRADICT, 0.98))
    assert find_rationale(graph) == (1, 3)


def test_passages_that_settle_it_only_together_are_kept_together(plain_verdict):
    graph = graph_of(*[(UNCERTAIN, 0.9)] * 3, joint=[Edge((1, 3), SUPPORT, 0.98)])
    assert find_rationale(graph) == (1, 3)


def test_a_rationale_may_be_larger_than_the_sets_that_are_searched(plain_verdict):
    graph = graph_of(*[(UNCERTAIN, 0.9)] * 6, joint=[Edge((1, 2, 4, 6), SUPPORT, 0.98)])
    assert find_rationale(graph) == (1, 2, 4, 6)


def test_there_is_no_rationale_where_nothing_counts(plain_verdict):
    assert find_rationale(graph_of()) == ()
    assert find_rationale(graph_of((UNCERTAIN, 0.9))) == ()
    assert find_rationale(graph_of((SUPPORT, 0.98), overrides={1: None})) == ()


def test_an_analysts_stance_can_be_the_rationale(plain_verdict):
    graph = graph_of((UNCERTAIN, 0.9), (UNCERTAIN, 0.9), overrides={2: CONTRADICT})
    assert find_rationale(graph) == (2,)


@settings(derandomize=True, deadline=None, max_examples=100)
@given(
    st.lists(st.tuples(st.sampled_from(Stance), st.floats(0.34, 1)), max_size=12),
    st.dictionaries(st.integers(1, 12), st.sampled_from([*Stance, None]), max_size=3),
)
def test_a_rationale_gives_the_verdict_and_has_nothing_to_spare(readings, overrides):
    graph = graph_of(*readings, overrides=overrides)
    verdict, rationale = assess(graph).verdict, find_rationale(graph)
    assert set(rationale) <= stances(graph).keys()
    if verdict is not Verdict.NEI:
        assert assess(keeping(graph, rationale)).verdict is verdict
        for id in rationale:
            assert assess(keeping(graph, set(rationale) - {id})).verdict is not verdict
