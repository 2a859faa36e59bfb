import pytest

from causal.spread.graph import adjustment_set
from causal.spread.model import learn
from causal.spread.types import Constraints, Edge, Note, SpreadModel, from_json, to_json
from claims.errors import BadValue


def links(model):
    return {(e.cause, e.effect, e.lag): e for e in model.edges if e.cause != e.effect}


def test_the_true_edges_are_found_with_their_lags_and_signs(model):
    assert {link: edge.sign for link, edge in links(model).items()} == {
        ("shares", "views", 1): 1,
        ("views", "shares", 1): 1,
        ("belief", "shares", 1): -1,
        ("label", "shares", 1): -1,
        ("views", "label", 0): 1,
    }
    assert all(edge.stability >= 0.9 and 0.1 < edge.strength < 1 for edge in links(model).values())


def test_drivers_are_ranked_and_leave_out_what_leads_nowhere(model):
    shares, belief = model.drivers
    assert (shares.name, belief.name) == ("shares", "belief")
    assert shares.ci[0] > 0 > belief.ci[1]


def test_constraints_hold_and_a_required_edge_shows_how_little_supports_it(observations):
    constraints = Constraints(
        required=(("Likes", "views"), ("weather", "views")), forbidden=(("belief", "shares"),)
    )
    model = learn(observations, constraints=constraints)
    forced = links(model)["likes", "views", 1]
    assert forced.required
    assert forced.stability < 0.5
    assert not [link for link in links(model) if link[:2] == ("belief", "shares")]
    assert Note("required_edge_unmet", {"cause": "weather", "effect": "views"}) in model.notes


def test_an_edge_cannot_be_both_required_and_forbidden(observations):
    with pytest.raises(BadValue):
        learn(observations, constraints=Constraints((("a", "b"),), (("A", "b"),)))


def test_the_adjustment_set_passes_over_what_the_action_may_have_changed():
    arcs = [("replies", "label", 0), ("label", "views", 1), ("views", "shares", 0)]
    arcs += [("belief", "views", 2), ("shares", "likes", 1)]
    edges = [Edge(*arc, sign=1, strength=0.5, stability=1) for arc in arcs]
    assert adjustment_set(edges, "label", "shares") == [("replies", 1), ("belief", 2)]


def test_learning_is_seeded_reports_progress_and_can_be_stored(observations, model):
    done = []
    assert learn(observations, progress=done.append) == model
    assert done == sorted(done)
    assert done[-1] == 1
    assert from_json(SpreadModel, to_json(model)) == model
