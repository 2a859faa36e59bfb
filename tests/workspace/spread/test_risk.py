import numpy as np
import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from claims.documents import Content
from claims.models import Cau
from workspace.example import COLLECTION
from workspace.library.actions import add_document
from workspace.live.models import Event
from workspace.spread.example import add_simulated_history
from workspace.spread.models import Graph


def queue(api):
    return [cau["id"] for cau in api.get("/api/queue").json()["results"]]


def graphs(api, **window):
    return api.get("/api/causal/graphs", window).json()["results"]


def edges(graph):
    return {
        (data["cause"], data["effect"], data["lag"]): data
        for data in (edge["data"] for edge in graph["elements"]["edges"])
    }


def test_risk_orders_the_queue_and_follows_belief_and_harm(
    api, library, claims, observe, work, spread
):
    rate, mayor, water = claims
    observe({water: [900, 800, 850], mayor: [9, 8, 7]})
    assert queue(api) == [water, rate, mayor]
    shown = spread(water)
    assert shown["risk"] == pytest.approx(shown["outlook"]["forecast"]["expected"] * 0.5)

    harmful = api.post(f"/api/cau/{mayor}/harm", {"weight": 500}).json()
    assert harmful["risk"] == pytest.approx(harmful["outlook"]["forecast"]["expected"] * 250)
    assert queue(api) == [mayor, water, rate]

    library("In May, the mayor stepped down from office.")
    api.post(f"/api/cau/{mayor}/check")
    work()
    assert spread(mayor)["falsity"] < 0.2
    assert queue(api) == [water, mayor, rate]


def test_a_signed_off_truth_settles_the_chance_of_being_false(cau, signed, observe, spread):
    observe({cau.pk: [9, 8, 7]})
    assert (spread(cau.pk)["falsity"], spread(cau.pk)["risk"]) == (0, 0)


def test_no_page_asks_more_of_the_database_for_more_observed_claims(api, claims, observe):
    def counts():
        api.post("/api/interventions/simulate", {})
        found = []
        for path in ("/", "/api/queue", "/spread", "/spread/observations", "/spread/simulate"):
            with CaptureQueriesContext(connection) as queries:
                assert api.get(path).status_code == 200
            found.append(len(queries))
        return found

    observe({claims[0]: [9, 8, 7]})
    few = counts()
    observe(dict.fromkeys(claims, (9, 8, 7)))
    assert counts() == few


@pytest.fixture
def world(db, upload, django_capture_on_commit_callbacks):
    """Views lead to shares, and for the first 15 steps only, shares lead to replies."""
    random, rows = np.random.default_rng(1), ["claim,time,views,shares,replies"]
    for claim in range(12):
        views = 7.0
        for step in range(30):
            views = 3.5 + 0.5 * views + random.normal(0, 0.4)
            shares = views - 2 + random.normal(0, 0.3)
            replies = (shares if step < 15 else 5) + random.normal(0, 0.3)
            counts = np.exp([views, shares, replies]).round()
            rows.append(",".join(map(str, [f"c{claim}", step, *counts])))
    with django_capture_on_commit_callbacks(execute=True):
        return upload("\n".join(rows))


def test_each_window_has_a_graph_of_its_own(api, world, work):
    progress = [event.data["progress"] for event in Event.objects.filter(kind="job").order_by("id")]
    assert progress == sorted(progress)
    assert len(set(progress)) > 5

    whole, *parts = graphs(api)
    assert (whole["from"], whole["to"], whole["rows"], len(parts)) == (0, 29, 360, 2)
    edge = edges(whole)["views", "shares", 0]
    assert (edge["sign"], edge["stability"] > 0.9, edge["strength"] > 0.5) == (1, True, True)
    assert {edge["source"], edge["target"]} <= {n["data"]["id"] for n in whole["elements"]["nodes"]}

    assert api.post("/api/causal/graphs", {"from": 16, "to": 28}).status_code == 202
    work()
    early, late = (graphs(api, **window)[0] for window in ({"to": 13}, {"from": 16, "to": 28}))
    assert (late["from"], late["to"], late["rows"]) == (16, 28, 13 * 12)
    assert [("shares", "replies", 0) in edges(graph) for graph in (early, late)] == [True, False]
    assert graphs(api, **{"from": 40}) == graphs(api, to="2025-01-01") == []
    assert api.get("/api/causal/graphs?from=40&to=").json()["covered"][0]["to"] == 29
    assert api.post("/api/causal/graphs", {"from": 40}).status_code == 400
    assert api.get("/api/causal/graphs?from=9&to=2").status_code == 400
    assert api.get(f"/api/causal/graphs/{late['id']}/graphml").status_code == 200


def test_analysts_require_and_forbid_edges(api, world, work):
    def pairs_after(*rules):
        for cause, effect, rule in rules:
            given = {"cause": cause, "effect": effect, "rule": rule}
            assert api.post("/api/causal/constraints", given).status_code == 202
        work()
        return {edge[:2] for edge in edges(graphs(api)[0])}

    free = pairs_after()
    ruled = pairs_after(("views", "shares", "forbidden"), ("replies", "views", "required"))
    assert ("views", "shares") in free - ruled
    assert ("replies", "views") in ruled - free
    assert pairs_after(("views", "shares", ""), ("replies", "views", "")) == free
    unknown = {"cause": "moon", "effect": "views", "rule": "required"}
    assert "shares" in api.post("/api/causal/constraints", unknown).json()["detail"]


def test_the_simulated_history_is_labelled_and_informs_no_real_claim(
    api, admin, claims, observe, work, spread
):
    real = claims[2]
    story = Content(Cau.objects.get(pk=real).normalized)
    document, _ = add_document(story, collection=COLLECTION, actor=admin)
    add_simulated_history(by=admin.username)
    work()
    example = document.caus.get().pk
    assert (spread(example)["outlook"]["simulated"], spread(real)["outlook"]) == (True, None)
    (label,) = [
        effect
        for effect in graphs(api)[0]["effects"]
        if (effect["action"], effect["outcome"]) == ("label", "views")
    ]
    assert label["ci"][0] < -0.25 < label["ci"][1] < 0 < label["unadjusted"]

    def scenario(*caus):
        body = {"caus": caus, "plan": [{"action": "label"}]}
        return api.post("/api/interventions/simulate", body).json()

    assert scenario(example)["simulated"]
    for path in ("/", "/spread", f"/cau/{example}", "/spread/observations", "/spread/simulate"):
        assert 'class="tag warning">Simulated' in api.get(path).text
    for caus in ((), (real,), (real, example)):
        assert (scenario(*caus)["simulated"], scenario(*caus)["basis"]) == (False, "published")

    learned = list(Graph.objects.order_by("id").values())
    observe({real: [9, 8, 7]})
    assert [(graph["simulated"], graph["rows"]) for graph in graphs(api)] == [(False, 3)]
    assert list(Graph.objects.filter(history="simulated").order_by("id").values()) == learned
