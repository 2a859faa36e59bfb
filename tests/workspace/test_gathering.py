import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from workspace.audit.models import AuditEntry

CALL = {
    "kind": "call",
    "who": "Odile Marsh",
    "date": "2025-03-01",
    "text": "The mayor resigned in May.",
}


@pytest.fixture
def rumour(library, paste):
    return paste("The mayor resigned in May.").caus.get()


def test_a_search_finds_a_passage_that_then_stays_attached(api, library, cau, work):
    library("The transit authority keeps its archives in Port Alder.")
    job = api.post(f"/api/cau/{cau.pk}/search", {"query": "transit archives"}).json()["job"]
    work()
    passage = api.get(f"/api/jobs/{job}").json()["result"]["passages"][0]
    assert "archives" in api.get(f"/api/passages/{passage}").json()["text"]
    assert "archives" in api.get(f"/cau/{cau.pk}").text
    assert api.post(f"/api/cau/{cau.pk}/attach", {"passage": passage}).status_code == 202
    work()
    evidence = api.get(f"/api/cau/{cau.pk}").json()["evidence"]
    assert [each["passage"] for each in evidence if each["is_attached"]] == [passage]


def test_reporting_is_evidence_for_its_claim_alone(api, rumour, paste, work):
    api.post(f"/api/cau/{rumour.pk}/reports", CALL)
    work()
    shown = api.get(f"/api/cau/{rumour.pk}").json()
    (passage,) = shown["evidence"]
    assert (shown["verdict"], passage["source"], passage["date"]) == (
        "SUPPORTED",
        "Odile Marsh",
        "2025-03-01",
    )
    other = paste("In May the mayor stood down.").caus.get()
    assert api.get(f"/api/cau/{other.pk}").json()["evidence"] == []
    assert (
        api.post(f"/api/cau/{other.pk}/attach", {"passage": passage["passage"]}).status_code == 409
    )


def test_off_the_record_hides_who_spoke(
    api, boss, client_for, colleague, rumour, work, decide, body_of
):
    fields = CALL | {"off_the_record": True, "file": SimpleUploadedFile("Odile.html", b"<b>notes")}
    report = api.post(f"/api/cau/{rumour.pk}/reports", fields, format="multipart").json()["id"]
    work()
    address, other = decide(rumour), client_for(colleague)
    document = api.get(f"/api/cau/{rumour.pk}").json()["evidence"][0]["document"]
    for path in (
        f"/cau/{rumour.pk}",
        f"/documents/{document}",
        "/sources",
        address.removeprefix("/api"),
    ):
        assert "Odile" not in other.get(path).text + other.get(f"/api{path}").text
    assert "Odile" not in str(list(AuditEntry.objects.values()))
    assert other.get(f"/api/reports/{report}/file").status_code == 404
    for client in (api, boss):
        assert "Odile Marsh" in client.get(f"/cau/{rumour.pk}").text
        file = client.get(f"/api/reports/{report}/file")
        assert (body_of(file), file["Content-Type"]) == (b"<b>notes", "application/octet-stream")

    assert other.post(f"/api/documents/{document}/check").status_code == 409
    boss.post(f"{address}/sign-off")
    article = {"url": "https://desk.example/mayor", "write_up": "So ODILE  Marsh told us."}
    assert boss.post(f"{address}/publish", article).status_code == 400
    article["write_up"] = "Melodile Marshall was not asked."
    assert boss.post(f"{address}/publish", article).status_code == 200


def test_reporting_needs_who_and_when(api, rumour):
    for missing in ("who", "date"):
        assert api.post(f"/api/cau/{rumour.pk}/reports", CALL | {missing: ""}).status_code == 400


def test_every_report_is_weighed_however_the_jobs_fall(api, rumour, work):
    for text in ("I saw her resign.", "Her letter is dated in May."):
        api.post(f"/api/cau/{rumour.pk}/reports", CALL | {"text": text})
    work()
    assert len(api.get(f"/api/cau/{rumour.pk}").json()["evidence"]) == 2
