from django.core.management import call_command

from claims.models import Document
from evidence.models import Verification
from workspace.decisions.teaching import known_truths
from workspace.review import following

SAME = "Passenger service on the Garnet line began in 2019."


def causes(client, address):
    return [step["cause"] for step in client.get(address).json()["steps"] if step["cause"]]


def test_a_retraction_brings_the_decision_back_and_tells_those_concerned(
    api, boss, root, cau, signed, work
):
    source = Document.objects.get(external_id="line")
    root.post(f"/api/documents/{source.pk}/retract", {"reason": "The date was invented."})
    work()
    assert (api.get(signed).json()["status"], causes(api, signed)) == (
        "reopened",
        ["retracted", "moved"],
    )
    assert known_truths() == {}
    for client in (api, boss):
        step = client.get("/api/notifications").json()["results"][-1]["step"]
        assert "The date was invented." in step["note"]

    note = {"note": "The operator confirms it."}
    assert api.post(f"{signed}/keep", note).status_code == 403
    assert boss.post(f"{signed}/keep", note).json()["status"] == "signed_off"
    api.post(f"/api/cau/{cau.pk}/check")
    work()
    assert (api.get(signed).json()["status"], known_truths()) == ("signed_off", {cau.pk: True})


def test_only_a_change_to_the_quoted_passage_brings_it_back(api, signed, library, work):
    library({"id": "line", "source": "outlet1.example", "text": f"{SAME} Tickets cost $2."})
    work()
    assert causes(api, signed) == []
    library({"id": "line", "source": "outlet1.example", "text": SAME.replace("2019", "2021")})
    assert causes(api, signed) == ["changed", "moved"]
    assert SAME in api.get(signed).json()["steps"][-2]["note"]


def test_imported_evidence_that_moves_the_verdict_brings_it_back(api, cau, signed, work, tmp_path):
    (tmp_path / "weather.txt").write_text("Heavy rain is forecast for the coast.")
    call_command("import_corpus", tmp_path / "weather.txt")
    work()
    assert causes(api, signed) == []
    (tmp_path / "audit.txt").write_text("The Garnet line did not open in 2019.")
    call_command("import_corpus", tmp_path / "audit.txt")
    work()
    verdict = api.get(f"/api/cau/{cau.pk}").json()["verdict"]
    assert causes(api, signed) == ["moved"]
    assert api.get(signed).json()["steps"][-1]["note"] == f"SUPPORTED → {verdict}"


def test_a_submitted_decision_is_not_signed_once_its_claim_is_reworded(api, boss, cau, decide):
    address = decide(cau)
    api.post(f"/api/cau/{cau.pk}/wording", {"normalized": "The Garnet line opened in 2011."})
    assert causes(api, address) == ["reworded"]
    assert boss.post(f"{address}/sign-off").status_code == 409


def retract(root, id, change="retract"):
    document = Document.objects.get(external_id=id)
    root.post(f"/api/documents/{document.pk}/{change}", {"reason": "It was invented."})


def test_keeping_freezes_the_new_evidence_and_answers_for_it(
    api, boss, root, signed, library, work
):
    retract(root, "line")
    seen = api.get(signed).json()["version"]
    library({"id": "new", "text": "The Garnet line has carried commuters since it opened in 2019."})
    work()
    assert boss.post(f"{signed}/keep", {"note": "Yes.", "version": seen}).status_code == 409
    (coverage,) = boss.post(f"{signed}/keep", {"note": "Yes."}).json()["coverage"]
    assert "commuters" in coverage["later_bases"][0]["passages"][0]["text"]
    assert "commuters" in api.get(signed.removeprefix("/api")).text
    retract(root, "new")
    assert causes(api, signed)[-2] == "retracted"


def test_a_decision_is_not_kept_for_another_wording(api, boss, cau, signed, work):
    api.post(f"/api/cau/{cau.pk}/wording", {"normalized": "The Garnet line never opened."})
    work()
    assert boss.post(f"{signed}/keep", {"note": "Fine."}).status_code == 409


def test_a_restored_document_reaches_claims_checked_meanwhile(api, root, library, paste, work):
    library({"id": "line", "text": SAME}, "Heavy rain is forecast for the coast.")
    retract(root, "line")
    work()
    cau = paste("The Garnet line opened in 2019.").caus.get()
    retract(root, "line", "restore")
    work()
    assert api.get(f"/api/cau/{cau.pk}").json()["verdict"] == "SUPPORTED"


def test_on_a_large_desk_only_the_claims_near_new_evidence_are_searched(
    api, library, paste, work, monkeypatch
):
    text = "The Garnet line opened in 2019. Garlic cures influenza. The mayor took a bribe."
    line = paste(text).caus.order_by("id")[0]
    searched, search = [], following.searches_for
    monkeypatch.setattr(following, "_WORTH_SIFTING", 1)
    monkeypatch.setattr(following, "searches_for", lambda all: searched.extend(all) or search(all))
    library("Passenger service on the Garnet line began in 2019.")
    following.follow_new_evidence(by="ana")
    work()
    assert [claim.text for claim in searched] == [line.normalized]
    assert api.get(f"/api/cau/{line.pk}").json()["verdict"] == "SUPPORTED"
    assert not Verification.objects.filter(last_passage=0).exists()
