"""Every file is searched for what must stay on the desk."""

import io
import json
from zipfile import ZipFile

import pytest

from claims.models import Document
from workspace.audit.models import AuditEntry
from workspace.exports.files import CLAIM_FILES, DESK_FILES
from workspace.library.actions import set_retracted

SAID = "The mayor resigned in May, over the zeppelin contract."
CALL = {"kind": "call", "who": "Odile Marsh", "date": "2025-03-01", "text": SAID}
ARTICLE = {"url": "https://desk.example/mayor", "date": "2025-05-01", "write_up": "He did."}
OFF_RECORD = ("zeppelin", "Odile", "insider", "2025-03-01")
COMMENT = "Legal wants the walrus paragraph cut."
AUDIT = ("csv", "jsonl")


@pytest.fixture
def everything(fetch, boss, body_of):
    """Each file's text, by name."""

    def unpacked(content):
        if not content.startswith(b"PK"):
            return content.decode()
        archive = ZipFile(io.BytesIO(content))
        return "".join(archive.read(part).decode() for part in archive.namelist())

    def export(caus, by=boss, **asked):
        files = {file: fetch(file, by=by, **asked) for file in DESK_FILES}
        for cau in caus:
            own = (file for file in CLAIM_FILES if file != "claimreview.jsonld")
            files |= {f"{cau.pk}/{file}": fetch(file, cau, by, **asked) for file in own}
            files[f"{cau.pk}/page"] = by.get(f"/cau/{cau.pk}/report", asked).content
        for kind in AUDIT:
            files[f"audit.{kind}"] = body_of(by.get(f"/api/audit/export/{kind}", asked))
        return {name: unpacked(content) for name, content in files.items()}

    return export


def holding(files, *words):
    return {name for name, text in files.items() if any(word in text for word in words)}


def ok(response):
    assert response.status_code < 300, response.json()


@pytest.fixture
def rumour(library, paste, api, boss, work, decide):
    """Published on one off-record call, with a paraphrase of it in every kind of note."""
    cau = paste("The mayor resigned in May.").caus.get()
    at = f"/api/cau/{cau.pk}"
    ok(api.post(f"{at}/reports", CALL | {"off_the_record": True}))
    work()
    passage = cau.attachments.get().passage_id
    ok(api.post(f"{at}/stance", {"passage": passage, "stance": "support", "reason": "An insider."}))
    ok(api.post(f"{at}/search", {"query": "insider at city hall"}))
    ok(api.post(f"{at}/comments", {"text": "My insider is sure."}))
    ok(api.post("/api/queue/bulk", {"caus": [cau.pk], "action": "tag", "tag": "Odile Marsh"}))
    work()
    address = decide(cau, reason="The insider is reliable.")
    ok(boss.post(f"{address}/sign-off", {"note": "I know the insider."}))
    ok(boss.post(f"{address}/publish", ARTICLE))
    return cau


def test_off_record_evidence_is_in_no_file(rumour, everything, paste, decide, admin, table):
    other = paste("The harbour froze in June.").caus.get()
    decide(other, reason="Odile Marsh could not say.")
    assert holding(everything([rumour, other]), *OFF_RECORD, "odile") == set()
    (claim,) = table("claims.csv", q="mayor")
    assert (claim["verdict"], claim["rating"]) == ("NEI", "Supported")
    assert table("decisions.csv", q="mayor")[0]["machine_verdict"] == ""
    # A retraction copies the document's opening words into a step and into the log.
    set_retracted(Document.objects.get(report__cau=rumour), True, "Odile lied.", actor=admin)
    files = everything([rumour], comments=True, reason="An appeal.")
    assert holding(files, *OFF_RECORD) == set()
    numbers = [json.loads(line)["number"] for line in files["audit.jsonl"].splitlines()]
    assert numbers == list(range(1, len(numbers) + 1))


def test_a_supervisor_gets_it_by_asking_on_the_record(rumour, everything, api, boss, table):
    entries = AuditEntry.objects.count()
    for address in ("/api/exports/evidence.csv", f"/cau/{rumour.pk}/report"):
        assert api.get(address, {"off_record": True, "reason": "Curious."}).status_code == 403
        assert api.get(address, {"comments": True, "reason": "Curious."}).status_code == 403
        assert boss.get(address, {"off_record": True, "reason": " "}).status_code == 400
    assert AuditEntry.objects.count() == entries
    files = everything([rumour], off_record=True, reason="A court order.")
    assert holding(files, "zeppelin") >= {
        *("evidence.csv", "documents.xlsx", "annotations.jsonl", "audit.csv"),
        *(f"{rumour.pk}/{file}" for file in ("page", "report.html", "evidence.graphml")),
    }
    assert not holding(files, "My insider")
    assert not holding(files, *OFF_RECORD) & {"library.jsonl", "library.csv", "claimreview.jsonld"}
    recorded = AuditEntry.objects.filter(number__gt=entries)
    assert len(recorded) == len(files)
    assert {(one.actor, one.reason, one.after["with_off_record"]) for one in recorded} == {
        ("sam", "A court order.", True)
    }


def test_comments_and_drafts_stay_out(cau, api, decide, everything):
    at = f"/api/cau/{cau.pk}"
    ok(api.post(f"{at}/comments", {"text": COMMENT}))
    ok(api.post(f"{at}/comments", {"text": f"Is this right? {cau.normalized}"}))
    decide(cau, reason=f"As Ana wrote: {COMMENT}")
    decide(cau, reason=f"The timetable bears it out. {cau.normalized}")
    version = api.get(at).json()["decision_version"]
    ok(api.put(f"{at}/draft", {"version": version, "reason": "A narwhal, perhaps."}))
    files = everything([cau])
    assert holding(files, "walrus", "narwhal") == set()
    assert holding(files, "timetable") >= {"decisions.csv", "audit.csv", f"{cau.pk}/page"}
    files = everything([cau], comments=True, reason="A handover.")
    assert holding(files, "walrus") >= {"claims.xlsx", "audit.jsonl", f"{cau.pk}/page"}
    assert holding(files, "narwhal") == set()


def test_whoever_owes_a_second_opinion_learns_nothing(
    published, signed, boss, root, admin, everything
):
    assert holding(everything([], by=root), "line opened") >= {"claims.csv", "claimreview.jsonld"}
    ok(boss.post(f"{signed}/opinions", {"reviewer": admin.pk}))
    files = everything([], by=root, off_record=True, comments=True, reason="An audit.")
    assert holding(files, "SUPPORT", "Supported", "support") == set()
    for file in CLAIM_FILES:
        assert root.get(f"/api/cau/{published.pk}/export/{file}").status_code == 403
    assert root.get(f"/cau/{published.pk}/report").status_code == 404


def test_only_a_supervisors_report_has_the_audit_trail(cau, signed, api, boss):
    reports = [client.get(f"/cau/{cau.pk}/report").text for client in (api, boss)]
    assert ["Signed off a decision" in report for report in reports] == [False, True]
    for report in reports:
        assert "Signed off by: sam" in report and "<svg" in report
        assert "Passenger service on the Garnet line began in 2019." in report
