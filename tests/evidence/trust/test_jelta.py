import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from evidence.trust.jelta import describe, learn
from evidence.trust.types import PRIOR_TRUST, Assertion, Link


def record(source, right, wrong=0, link=None):
    """Assertions on claims of the source's own, and those claims' truths."""
    truths = {f"{source}-{n}": n < right for n in range(right + wrong)}
    return [Assertion(claim, source, True, link) for claim in truths], truths


def width(trust):
    return trust.interval[1] - trust.interval[0]


def test_a_source_seen_twice_is_not_judged():
    trust = learn(*record("new", 0, 2)).sources["new"]
    assert trust.trust == pytest.approx(0.5, abs=0.01)
    assert trust.interval[0] < PRIOR_TRUST < trust.interval[1]


def test_a_longer_record_outweighs_the_prior_and_narrows_the_interval():
    short, long = (learn(*record("s", n, 3 * n)).sources["s"] for n in (2, 50))
    assert long.trust == pytest.approx(0.26, abs=0.01)
    assert long.interval[0] < 0.25 < long.interval[1]
    assert width(long) < width(short) / 3
    assert long.claims == 200


def test_a_known_truth_stands_whatever_is_said():
    said = [Assertion("dam", source, True) for source in range(20)]
    learned = learn(said, {"dam": False})
    assert learned.beliefs["dam"] == 0
    assert learned.sources[0].trust < PRIOR_TRUST


def test_one_source_with_a_good_record_outweighs_three_with_poor_ones():
    records = [record("good", 20), *(record(source, 8, 12) for source in "abc")]
    said = [Assertion("dam", "good", False), *(Assertion("dam", source, True) for source in "abc")]
    truths = {claim: truth for _, own in records for claim, truth in own.items()}
    assert learn([*said, *(one for own, _ in records for one in own)], truths).beliefs["dam"] < 0.2


def test_a_source_earns_nothing_by_asserting_things_alone():
    learned = learn([Assertion(claim, "loud", True) for claim in range(100)], {})
    assert learned.sources["loud"].trust == pytest.approx(PRIOR_TRUST)
    assert learned.beliefs[0] == pytest.approx(PRIOR_TRUST, abs=0.01)


def test_a_source_does_not_vouch_for_a_claim_with_trust_it_earned_from_that_claim():
    learned = learn([Assertion("dam", source, True) for source in range(5)], {})
    assert learned.sources[0].trust > PRIOR_TRUST + 0.02
    assert learned.held_out["dam", 0] == pytest.approx(PRIOR_TRUST)


@pytest.mark.parametrize("sources", [["planet"] * 9, range(9)])
def test_repeats_and_copies_count_once_and_do_not_confirm_one_another(sources):
    learned = learn([Assertion("dam", source, True, origin="wire") for source in sources], {})
    assert learned.beliefs["dam"] == pytest.approx(PRIOR_TRUST)
    assert learned.sources[sources[0]].trust == pytest.approx(PRIOR_TRUST)


def test_a_doubtful_link_counts_for_less_towards_belief_and_towards_trust():
    def belief(link):
        return learn([Assertion("dam", "s", True, link)], {}).beliefs["dam"]

    def trust(link):
        return learn(*record("s", 0, 3, link)).sources["s"].trust

    assert 0.5 < belief(Link(0.4)) < belief(Link(0.9)) < belief(None)
    assert PRIOR_TRUST > trust(Link(0.4)) > trust(Link(0.9)) > trust(None)


def test_what_a_source_says_directly_bears_on_its_passages():
    said, truths = record("s", 5, 5)
    passage = Assertion("dam", "s", True, Link(0.95))
    assert learn([*said, passage], truths).beliefs["dam"] < learn([passage], {}).beliefs["dam"]


def rivals(wordings=None, truths=None):
    said = [Assertion(claim, n, True) for n, claim in enumerate("aaab")]
    return learn(said, truths or {}, dict.fromkeys("ab", "book"), wordings).beliefs


def test_rival_claims_share_one_truth():
    beliefs = rivals()
    assert beliefs["a"] > 0.8
    assert 0.95 < sum(beliefs.values()) <= 1
    assert rivals(truths={"b": True}) == {"a": 0, "b": 1}


def test_a_rival_that_words_the_same_answer_shares_its_belief():
    assert rivals({"a": "Quenard, Ilsa M.", "b": "Ilsa Quenard"})["b"] > 0.95
    assert 0.5 < rivals({"a": "Ilsa Quenard", "b": "Quenard"})["b"] < rivals()["a"]


@pytest.mark.parametrize("other", ["born in Quito", "not born in Lima", "born in Lima in 1950"])
def test_a_rival_with_another_answer_shares_nothing(other):
    assert rivals({"a": "born in Lima", "b": other}) == rivals()


def test_known_truths_can_show_that_rivals_hold_together():
    objects = {(book, wording): book for book in range(20) for wording in "ab"}
    said = [Assertion(claim, claim, True) for claim in objects]
    beliefs = learn(said, {claim: True for claim in objects if claim[0]}, objects).beliefs
    assert beliefs[0, "a"] == beliefs[0, "b"] > 0.9


def test_nothing_said_leaves_even_odds_and_the_prior():
    assert learn([], {}, {"dam": None}).beliefs == {"dam": 0.5}
    assert describe().trust == PRIOR_TRUST


ASSERTIONS = st.builds(
    Assertion,
    st.integers(0, 5),
    st.sampled_from("abcd"),
    st.booleans(),
    st.none() | st.builds(Link, st.floats(0, 1)),
)


@settings(derandomize=True, deadline=None, max_examples=30)
@given(st.lists(ASSERTIONS, max_size=20), st.dictionaries(st.integers(0, 5), st.booleans()))
def test_beliefs_are_probabilities_and_order_does_not_matter(said, truths):
    objects = dict.fromkeys(range(3), "book")
    learned, backwards = (learn(rows, truths, objects) for rows in (said, said[::-1]))
    assert learned.beliefs == pytest.approx(backwards.beliefs, abs=1e-3)
    assert all(0 <= belief <= 1 for belief in learned.beliefs.values())
    for trust in learned.sources.values():
        assert 0 < trust.interval[0] < trust.trust < trust.interval[1] <= 1
