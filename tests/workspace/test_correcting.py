import pytest

from claims.models import Cau
from workspace.audit.models import AuditEntry


@pytest.fixture
def hedged(library, paste):
    return paste("Experts say the vaccine may cause infertility.").caus.order_by("id").first()


def shown(api, cau_id):
    return api.get(f"/api/cau/{cau_id}").json()


def forces(cau):
    return [operator["force"] for operator in cau["operators"]]


def test_a_reworded_claim_is_verified_again_under_the_same_id(api, cau, work):
    wording = "The Garnet line did not open in 2019."
    assert api.post(f"/api/cau/{cau.pk}/wording", {"normalized": wording}).status_code == 202
    assert shown(api, cau.pk)["verdict"] is None
    assert api.post(f"/api/cau/{cau.pk}/decision").status_code == 409
    work()
    now = shown(api, cau.pk)
    assert (now["verdict"], now["revision"], forces(now)) == ("REFUTED", 2, ["not"])
    assert [each.normalized for each in cau.revisions.order_by("number")] == [
        cau.normalized,
        wording,
    ]
    entry = AuditEntry.objects.get(action="cau.reworded")
    assert (entry.before, entry.after) == ({"wording": cau.normalized}, {"wording": wording})


def test_rewording_flags_overrides_and_outlives_reanalysis(api, cau, work):
    passage = shown(api, cau.pk)["evidence"][0]["passage"]
    api.post(
        f"/api/cau/{cau.pk}/stance", {"passage": passage, "stance": "exclude", "reason": "Old."}
    )
    api.post(f"/api/cau/{cau.pk}/wording", {"normalized": "The Garnet line opened in 2018."})
    api.post(f"/api/documents/{cau.document_id}/check")
    work()
    now = shown(api, cau.pk)
    assert now["normalized"] == "The Garnet line opened in 2018."
    assert now["evidence"][0]["needs_review"]
    assert cau.document.caus.count() == 1


def test_an_edit_over_a_newer_revision_is_refused_with_its_wording(api, cau):
    api.post(f"/api/cau/{cau.pk}/wording", {"normalized": "The line opened.", "revision": 1})
    refused = api.post(f"/api/cau/{cau.pk}/wording", {"normalized": "It opened.", "revision": 1})
    assert (refused.status_code, refused.json()["theirs"]["text"]) == (409, "The line opened.")


def test_rewording_keeps_the_speaker_and_drops_a_hedge_that_is_gone(api, hedged, work):
    api.post(f"/api/cau/{hedged.pk}/wording", {"normalized": "The vaccine causes infertility."})
    work()
    assert [(o["force"], o["speaker"]) for o in shown(api, hedged.pk)["operators"]] == [
        ("says", "Experts")
    ]


def test_operators_can_be_corrected_removed_and_added(api, hedged, work):
    address = f"/api/cau/{hedged.pk}/operator"
    before = shown(api, hedged.pk)
    api.post(address, {"index": 0, "force": "denies", "speaker": "Experts"})
    denied = shown(api, hedged.pk)
    assert forces(denied) == ["denies", "possible"]
    assert denied["operators"][0]["cue"] == before["operators"][0]["cue"]
    assert denied["belief_prior"] < before["belief_prior"]
    api.post(f"{address}/remove", {"index": 1})
    api.post(address, {"force": "probable", "cue": "may"})
    work()
    now = shown(api, hedged.pk)
    assert (forces(now), now["operators"][1]["cue"]) == (["denies", "probable"], [[24, 27]])
    assert now["verdict"] == "NEI"
    assert AuditEntry.objects.filter(action="cau.operators_corrected").count() == 3


@pytest.mark.parametrize(
    ("fields", "status"),
    [({"cue": "perhaps"}, 400), ({"cue": [[40, 400]]}, 400), ({}, 400), ({"index": 7}, 409)],
)
def test_an_operator_must_point_into_the_text(api, hedged, fields, status):
    response = api.post(f"/api/cau/{hedged.pk}/operator", {"force": "possible", **fields})
    assert response.status_code == status
    assert shown(api, hedged.pk)["revision"] == 1


def test_a_missed_claim_is_added_checked_and_kept(api, library, paste, work):
    library("Passenger service on the Garnet line began in 2019.")
    document = paste("Did you know the Garnet line\nopened in 2019?")
    fields = {"document": document.pk, "span": "the Garnet line opened in 2019"}
    added = api.post("/api/cau", fields).json()["id"]
    api.post(f"/api/documents/{document.pk}/check")
    work()
    now = shown(api, added)
    assert (now["span"], now["status"], now["verdict"]) == ([[13, 43]], "active", "SUPPORTED")


def test_a_dismissed_claim_leaves_the_queue_until_it_is_restored(api, cau, work):
    api.post(f"/api/cau/{cau.pk}/dismiss", {"reason": "Trivial."})
    api.post(f"/api/documents/{cau.document_id}/check")
    work()
    assert api.get("/api/cau").json()["results"] == []
    assert Cau.objects.get().status == "dismissed"
    api.post(f"/api/cau/{cau.pk}/restore")
    assert [each["id"] for each in api.get("/api/cau").json()["results"]] == [cau.pk]
