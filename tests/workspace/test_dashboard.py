import random

import pytest

from evidence.recalibration import fit_sharpness, recalibrated
from workspace.dashboard.figures import calibration
from workspace.decisions.teaching import recalibrate


def test_the_dashboard_counts_the_desks_work(api, boss, cau, signed, paste, decide):
    second, _ = paste("The mayor resigned in May. The bridge cost $4 million.").caus.all()
    decide(second, verdict="REFUTED", reason="She is in office.")
    for client, helped in ((api, True), (api, False), (boss, True)):
        client.post(f"/api/cau/{cau.pk}/vote", {"helped": helped})
    shown = boss.get("/api/dashboard").json()
    assert shown["backlog"] == {
        "undecided": 1,
        "returned": 0,
        "reopened": 0,
        "submitted": 1,
        "signed_off": 1,
    }
    assert shown["overrides"] == shown["explanations_helped"] == {"count": 1, "of": 2, "share": 0.5}
    assert shown["hours_to_decision"]["claims"] == 2
    belief = api.get(f"/api/cau/{cau.pk}").json()["state"]["belief"]
    assert shown["calibration"]["brier"] == pytest.approx((1 - belief) ** 2)


def test_the_machine_gets_no_credit_for_an_analysts_override(api, boss, cau, decide):
    passage = api.get(f"/api/cau/{cau.pk}").json()["evidence"][0]["passage"]
    api.post(
        f"/api/cau/{cau.pk}/stance",
        {"passage": passage, "stance": "contradict", "reason": "A test."},
    )
    boss.post(f"{decide(cau)}/sign-off")
    assert boss.get("/api/dashboard").json()["calibration"]["brier"] > 0.5


def test_calibration_error_is_weighted_by_claims(db):
    found = calibration([(0.9, True)] * 2 + [(0.9, False), (0.1, False)])
    assert found.ece == pytest.approx((3 * (0.9 - 2 / 3) + 0.1) / 4)


@pytest.mark.parametrize("sharpness", [0.5, 1.0, 1.8])
def test_recalibration_finds_how_sure_the_machine_should_have_been(sharpness):
    draw = random.Random(4)
    beliefs = [draw.uniform(0.02, 0.98) for _ in range(3000)]
    outcomes = [(b, draw.random() < recalibrated(b, sharpness)) for b in beliefs]
    assert fit_sharpness(outcomes) == pytest.approx(sharpness, abs=0.15)
    assert fit_sharpness(outcomes[:19]) == 1


def test_the_desks_record_tempers_belief_until_it_is_withdrawn(api, root, cau, work, monkeypatch):
    def belief():
        root.post("/api/sources/trust")
        work()
        return api.get(f"/api/cau/{cau.pk}").json()["state"]["belief"]

    shipped = belief()
    with monkeypatch.context() as record:
        record.setattr(
            "workspace.decisions.teaching.outcomes", lambda: [(0.99, True), (0.99, False)] * 20
        )
        assert 0.5 < belief() < shipped
        assert not recalibrate()
    assert belief() == shipped
