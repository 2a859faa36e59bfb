import pytest

from workspace.audit.models import AuditEntry
from workspace.decisions.models import Rating


def last_entry():
    return AuditEntry.objects.order_by("number").last()


def test_an_approval_is_recorded(api, cau):
    decision = api.post(f"/api/cau/{cau.pk}/decision").json()["decision"]
    assert (decision["verdict"], decision["status"]) == ("SUPPORTED", "submitted")
    assert (last_entry().action, last_entry().actor) == ("verdict.approved", "ana")


def test_an_override_needs_a_reason_and_stands_beside_the_verdict(api, cau):
    address = f"/api/cau/{cau.pk}/decision"
    assert api.post(address, {"verdict": "REFUTED", "reason": " "}).status_code == 400
    assert not cau.decisions.exists()
    shown = api.post(address, {"verdict": "REFUTED", "reason": "That was a test run."}).json()
    assert (shown["verdict"], shown["decision"]["verdict"]) == ("SUPPORTED", "REFUTED")
    entry = last_entry()
    assert (entry.before["verdict"], entry.after["verdict"]) == ("SUPPORTED", "REFUTED")
    assert entry.reason == "That was a test run."


def test_a_save_over_a_newer_draft_is_refused_with_both_versions(api, cau, client_for, colleague):
    address = f"/api/cau/{cau.pk}/draft"
    api.put(address, {"version": "0", "reason": "The timetable agrees."})
    mine = {"version": "0", "reason": "시운전이었다."}
    refused = client_for(colleague).put(address, mine)
    assert refused.status_code == 409
    theirs, yours = refused.json()["theirs"], refused.json()["yours"]
    assert (theirs["text"], yours["text"]) == ("The timetable agrees.", "시운전이었다.")
    saved = client_for(colleague).put(address, mine | {"version": theirs["version"]}).json()
    assert (saved["draft"]["reason"], saved["decision"]) == ("시운전이었다.", None)
    assert api.post(f"/api/cau/{cau.pk}/decision").status_code == 409


def test_a_draft_leaves_the_signature_and_a_new_decision_voids_it(api, cau, signed, decide):
    address = f"/api/cau/{cau.pk}"
    assert api.post(f"{address}/decision").status_code == 409
    version = api.get(address).json()["decision_version"]
    shown = api.put(f"{address}/draft", {"version": version, "reason": "Hmm."}).json()
    assert (shown["decision"]["status"], shown["state"]["truth"]) == ("signed_off", True)
    assert api.post(f"{address}/draft/discard").json()["draft"] is None
    decide(cau, verdict="NEI", reason="One source is not enough.")
    assert api.get(signed).json()["status"] == "superseded"
    assert api.get(address).json()["state"]["truth"] is None


def test_a_verdict_that_changed_is_not_approved_unseen(api, cau):
    shown = api.get(f"/api/cau/{cau.pk}").json()
    change = {"passage": shown["evidence"][0]["passage"], "stance": "contradict", "reason": "No."}
    api.post(f"/api/cau/{cau.pk}/stance", change)
    seen = {"snapshot": shown["state"]["snapshot"]}
    assert api.post(f"/api/cau/{cau.pk}/decision", seen).status_code == 409


def test_a_decision_freezes_what_it_rested_on(api, root, cau, decide, work, monkeypatch):
    api.post(f"/api/cau/{cau.pk}/search", {"query": "Garnet timetable"})
    work()
    api.post(f"/api/cau/{cau.pk}/search", {"query": "council minutes"})
    with monkeypatch.context() as broken:
        broken.setattr("workspace.review.jobs.retrieve", lambda claims: 1 / 0)
        work(expect="failed")
    address = decide(cau)
    frozen = api.get(address).json()["coverage"]
    basis = frozen[0]["basis"]
    (passage,) = basis["passages"]
    assert (passage["text"][:17], len(passage["sha256"])) == ("Passenger service", 64)
    assert 0 < passage["trust"] < 1
    assert [(each["query"], each["state"]) for each in basis["searches"]] == [
        ("", "done"),
        ("Garnet timetable", "done"),
        ("council minutes", "failed"),
    ]
    assert any("DeBERTa" in model for model in basis["models"])
    root.post(f"/api/documents/{passage['document']}/retract", {"reason": "Made up."})
    work()
    assert api.get(address).json()["coverage"] == frozen


def test_one_decision_covers_several_claims_and_takes_none_from_another(api, cau, paste, decide):
    second, third = paste("The mayor resigned in May. The bridge cost $4 million.").caus.all()
    address = decide(cau, also=[second.pk], verdict="DISPUTED", reason="Half of it holds.")
    assert sorted(api.get(f"/api/cau/{second.pk}").json()["decision"]["caus"]) == [
        cau.pk,
        second.pk,
    ]
    assert api.post(f"/api/cau/{third.pk}/decision", {"also": [second.pk]}).status_code == 409
    revised = decide(second, verdict="NEI", reason="Neither half is sure.")
    assert sorted(api.get(revised).json()["caus"]) == sorted(api.get(address).json()["caus"])


def test_the_desk_rates_on_its_own_scale_and_old_ratings_stay(api, root, cau, decide):
    assert root.post("/api/ratings/preset", {"name": "snu"}).status_code == 204
    approval = decide(cau)
    true = Rating.objects.get(name="사실")
    root.put(f"/api/ratings/{true.pk}", {"name": "참", "finding": "SUPPORTED", "is_active": False})
    assert [api.get(approval).json()[name] for name in ("label", "truth")] == ["사실", True]
    assert api.post(f"/api/cau/{cau.pk}/decision", {"rating": true.pk}).status_code == 400
    mostly = api.get(decide(cau)).json()
    assert (mostly["label"], mostly["is_override"]) == ("대체로 사실", False)


@pytest.mark.parametrize(
    ("rating", "status"),
    [
        ({"name": "Pants on fire", "finding": "REFUTED", "truth": False}, 201),
        ({"name": "Pants on fire", "finding": "REFUTED", "truth": True}, 400),
        ({"name": "refuted", "finding": "REFUTED"}, 409),
    ],
)
def test_a_new_rating_has_to_make_sense(root, rating, status):
    assert root.post("/api/ratings", rating).status_code == status
