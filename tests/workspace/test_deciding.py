import pytest

from workspace.audit.models import AuditEntry
from workspace.review.models import Decision
from workspace.review.queries import signed_off_truths


def last_entry():
    return AuditEntry.objects.order_by("number").last()


def set_stance(api, cau, stance, reason="It is about another line."):
    passage = api.get(f"/api/cau/{cau.pk}").json()["evidence"][0]["passage"]
    fields = {"passage": passage, "stance": stance, "reason": reason}
    return api.post(f"/api/cau/{cau.pk}/stance", fields)


def test_an_approval_is_recorded(api, cau):
    decision = api.post(f"/api/cau/{cau.pk}/decision").json()["decision"]
    assert (decision["verdict"], decision["status"]) == ("SUPPORTED", "submitted")
    assert (last_entry().action, last_entry().actor) == ("verdict.approved", "ana")


def test_an_override_needs_a_reason_and_stands_beside_the_verdict(api, cau):
    address = f"/api/cau/{cau.pk}/decision"
    assert api.post(address, {"verdict": "REFUTED", "reason": " "}).status_code == 400
    shown = api.post(address, {"verdict": "REFUTED", "reason": "That was a test run."}).json()
    assert (shown["verdict"], shown["decision"]["verdict"]) == ("SUPPORTED", "REFUTED")
    entry = last_entry()
    assert (entry.before["verdict"], entry.after["decision"]) == ("SUPPORTED", "REFUTED")
    assert entry.reason == "That was a test run."


def test_a_colleagues_decision_is_never_replaced_unseen(api, cau, client_for, colleague):
    address = f"/api/cau/{cau.pk}/decision"
    first = api.post(address).json()["decision"]["id"]
    override = {"verdict": "NEI", "reason": "One source is not enough."}
    refused = client_for(colleague).post(address, override)
    assert (refused.status_code, "ana has decided" in refused.json()["detail"]) == (409, True)
    assert client_for(colleague).post(address, override | {"replaces": first}).status_code == 200
    assert [each.status for each in cau.decisions.order_by("id")] == ["superseded", "submitted"]


def test_a_verdict_that_changed_is_not_approved_unseen(api, cau):
    seen = api.get(f"/api/cau/{cau.pk}").json()["state"]["snapshot"]
    set_stance(api, cau, "contradict")
    assert api.post(f"/api/cau/{cau.pk}/decision", {"snapshot": seen}).status_code == 409


@pytest.mark.parametrize(
    ("stance", "verdict"), [("contradict", "REFUTED"), ("uncertain", "NEI"), ("exclude", "NEI")]
)
def test_a_stance_override_recomputes_at_once_and_can_be_withdrawn(api, cau, work, stance, verdict):
    shown = set_stance(api, cau, stance).json()
    (passage,) = shown["evidence"]
    assert (shown["verdict"], passage["stance"]) == (verdict, stance)
    assert passage["machine_stance"] == "support"
    assert last_entry().before == {"stance": "support", "verdict": "SUPPORTED"}
    work()
    assert api.get(f"/api/cau/{cau.pk}").json()["verdict"] == verdict
    assert set_stance(api, cau, "machine").json()["verdict"] == "SUPPORTED"


def test_a_stance_needs_a_reason_and_a_passage_of_this_claim(api, cau):
    assert set_stance(api, cau, "contradict", reason="").status_code == 400
    fields = {"passage": 10**6, "stance": "support", "reason": "Why not."}
    assert api.post(f"/api/cau/{cau.pk}/stance", fields).status_code == 409
    assert not cau.overrides.exists()


def test_human_work_and_ids_survive_checking_again(api, cau, work):
    set_stance(api, cau, "contradict")
    api.post(f"/api/cau/{cau.pk}/decision")
    work()
    before, snapshots = api.get(f"/api/cau/{cau.pk}").json(), cau.snapshots.count()
    api.post(f"/api/documents/{cau.document_id}/check")
    work()
    assert list(cau.document.caus.all()) == [cau]
    assert api.get(f"/api/cau/{cau.pk}").json() == before
    assert cau.snapshots.count() == snapshots


def test_only_a_signed_off_decision_is_known_truth(api, cau):
    api.post(f"/api/cau/{cau.pk}/decision")
    assert signed_off_truths() == {}
    cau.decisions.update(status=Decision.Status.SIGNED_OFF)
    assert signed_off_truths() == {cau.pk: True}
