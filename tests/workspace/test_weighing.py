import pytest

from evidence.regrouping import regroup
from workspace.audit.models import AuditEntry


def set_stance(api, cau, stance, reason="It is about another line."):
    passage = api.get(f"/api/cau/{cau.pk}").json()["evidence"][0]["passage"]
    fields = {"passage": passage, "stance": stance, "reason": reason}
    return api.post(f"/api/cau/{cau.pk}/stance", fields)


@pytest.mark.parametrize(
    ("stance", "verdict"), [("contradict", "REFUTED"), ("uncertain", "NEI"), ("exclude", "NEI")]
)
def test_a_stance_override_recomputes_at_once_and_can_be_withdrawn(api, cau, work, stance, verdict):
    shown = set_stance(api, cau, stance).json()
    (passage,) = shown["evidence"]
    assert (shown["verdict"], passage["stance"]) == (verdict, stance)
    assert passage["machine_stance"] == "support"
    assert AuditEntry.objects.order_by("number").last().before == {
        "stance": "support",
        "verdict": "SUPPORTED",
    }
    work()
    assert api.get(f"/api/cau/{cau.pk}").json()["verdict"] == verdict
    assert set_stance(api, cau, "machine").json()["verdict"] == "SUPPORTED"


def test_a_page_can_do_without_the_reply(api, cau):
    api.credentials(HTTP_PREFER="return=minimal")
    assert set_stance(api, cau, "contradict").status_code == 204
    assert api.get(f"/api/cau/{cau.pk}").json()["verdict"] == "REFUTED"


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


@pytest.mark.parametrize(
    ("changes", "origins"),
    [
        ([], {1: 1, 2: 1, 3: 1, 4: 4}),
        ([(1, None)], {1: 1, 2: 2, 3: 2, 4: 4}),
        ([(4, 3)], {1: 1, 2: 1, 3: 1, 4: 1}),
        ([(2, None), (2, 4)], {1: 1, 2: 2, 3: 1, 4: 2}),
        ([(4, 99), (99, None)], {1: 1, 2: 1, 3: 1, 4: 4}),
    ],
)
def test_origins_regroup(changes, origins):
    assert regroup({1: 1, 2: 1, 3: 1, 4: 4}, changes) == origins


def test_joined_origins_count_once_and_stay_joined(api, library, paste, work):
    library(
        "Passenger service on the Garnet line began in 2019.",
        "The Garnet line has carried commuters since it was opened in 2019.",
    )
    address = f"/api/cau/{paste('The Garnet line opened in 2019.').caus.get().pk}"
    before = api.get(address).json()
    one, other = (each["passage"] for each in before["evidence"])
    join = {"passage": one, "change": "join", "other": other, "reason": "One press release."}

    def origins(shown):
        return len({each["origin"] for each in shown["evidence"]})

    joined = api.post(f"{address}/origin", join).json()
    assert (origins(before), origins(joined)) == (2, 1)
    assert joined["state"]["evidence_density"] < before["state"]["evidence_density"]
    assert api.post(f"{address}/origin", join).status_code == 409
    api.post(f"{address}/check")
    work()
    assert origins(api.get(address).json()) == 1
    assert origins(api.post(f"{address}/origin", join | {"change": "machine"}).json()) == 2


def test_later_evidence_does_not_count_as_of_a_date(api, library, paste, work):
    library({"text": "Passenger service on the Garnet line began in 2019.", "date": "2020-05-01"})
    address = f"/api/cau/{paste('The Garnet line opened in 2019.').caus.get().pk}"
    api.post(f"{address}/as-of", {"as_of": "2020-04"})
    at_once = api.get(address).json()
    assert (at_once["verdict"], at_once["state"]["as_of"]) == ("NEI", "2020-04-30")
    work()
    assert api.get(address).json()["evidence"] == []
    api.post(f"{address}/as-of")
    work()
    assert api.get(address).json()["verdict"] == "SUPPORTED"


def test_a_stance_over_a_colleagues_newer_one_is_refused_with_both(api, cau):
    passage = set_stance(api, cau, "exclude").json()["evidence"][0]["passage"]
    mine = {"passage": passage, "stance": "contradict", "reason": "A trial run.", "seen": "support"}
    refused = api.post(f"/api/cau/{cau.pk}/stance", mine).json()
    assert "another line" in refused["theirs"]["text"] and "trial run" in refused["yours"]["text"]
