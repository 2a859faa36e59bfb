import json

import pytest
from django.core.files.storage import default_storage
from django.core.files.uploadedfile import SimpleUploadedFile
from django.utils import timezone

from claims.models import Cau, Document, FactCheck
from evidence.models import Passage
from tests.claims.readers import samples
from workspace.imports import importing, uploads
from workspace.imports.models import StoredFile, Upload
from workspace.jobs.models import Job
from workspace.jobs.run import Run

OPENED = "The Garnet line opened in 2019."


@pytest.fixture
def send(root, library):
    def send(files, by=root, to="/api/imports", status=202, **fields):
        sent = [SimpleUploadedFile("file", content) for content in files.values()]
        response = by.post(to, {"file": sent, "path": list(files), **fields}, format="multipart")
        assert response.status_code == status, response.json()
        return response.data

    return send


def test_uploaded_files_are_imported_by_a_job_and_then_deleted(
    root, send, work, django_capture_on_commit_callbacks, monkeypatch
):
    monkeypatch.setattr("workspace.jobs.queue._work_off", lambda: None)
    upload = send(
        {"공지/개통.txt": "보라선은 2019년 운행을 시작했다.".encode("cp949")}, then="wait"
    )["id"]
    send({"공지/scan.pdf": samples.scan()}, to=f"/api/imports/{upload}/files", status=204)
    keys = list(StoredFile.objects.values_list("key", flat=True))
    root.post(f"/api/imports/{upload}/preview")
    with django_capture_on_commit_callbacks(execute=True):
        work()
    job = Job.objects.get(kind="import_file")
    result = root.get(f"/api/jobs/{job.pk}").json()["result"]
    assert (result["added"], result["refusals"][0]["file"]) == (1, "공지/scan.pdf")
    assert "it is scanned" in root.get(f"/jobs/{job.pk}").text
    assert Passage.objects.get(indexed=True).document.external_id == "공지/개통.txt"
    assert (Upload.objects.count(), [default_storage.exists(key) for key in keys]) == (
        0,
        [False] * 2,
    )


def test_a_table_waits_for_its_preview_to_be_corrected(root, send, work):
    table = f"Title,Summary,Writeup,Date\nRail,Short.,{OPENED},03/04/2024\n"
    upload = send({"a.csv": table.encode(), "b.csv": b"text\nLeft out."}, then="preview")["id"]
    work()
    preview, _ = root.get(f"/api/imports/{upload}").json()["previews"]
    assert preview["columns"] == {"text": "Summary", "title": "Title", "date": "Date"}
    assert preview["questions"][0]["readings"] == {"DMY": "2024-04-03", "MDY": "2024-03-04"}
    assert OPENED in root.get(f"/import/{upload}").text and not Document.objects.exists()
    corrected = {"file": "a.csv", "columns": {"text": "Writeup", "title": ""}, "date_order": "DMY"}
    start = f"/api/imports/{upload}/start"
    root.post(start, {"tables": [corrected, {"file": "b.csv", "skip": True}]})
    assert root.post(start).status_code == 409
    work()
    version = Document.objects.get().current
    assert (version.text, version.title, version.date) == (OPENED, "", "2024-04-03")


def test_one_call_can_carry_the_columns(send, work):
    send(
        {"a.csv": f"A,B\nOne two three four five six seven,{OPENED}".encode()},
        **{"columns.text": "B"},
    )
    work()
    assert Document.objects.get().current.text == OPENED


def test_an_analyst_imports_text_to_check_and_never_touches_evidence(api, send, work):
    post = {"result.json": json.dumps(samples.telegram("Fares rose.")).encode()}
    send(post | {"notes.txt": OPENED.encode()})
    work()
    for use in ("evidence", "both"):
        send(post, by=api, use=use, status=403)
    files = {
        "notes.txt": b"The Garnet line opened in 2021.",
        "result.json": json.dumps(samples.telegram("Fares fell.")).encode(),
        "review.json": json.dumps(samples.claim_review()).encode(),
    }
    job = send(files, by=api, use="check", confidential=True)["job"]
    work()
    refusals = api.get(f"/api/jobs/{job}").json()["result"]["refusals"]
    assert ["Ask an admin" in refusal["reason"] for refusal in refusals] == [True, True]
    evidence = Document.objects.filter(is_evidence=True).values_list("latest__text", flat=True)
    assert (set(evidence), FactCheck.objects.count()) == ({"Fares rose.", OPENED}, 0)
    assert Cau.objects.get().document.is_confidential

    send({"notes.txt": b"The Garnet line opened in 2022."}, by=api, use="check")
    work()
    assert Cau.objects.get(status="active").document.current.number == 2


def test_an_upload_is_its_owners_alone(api, root, send):
    upload = send({"a.txt": b"Rents rose."}, by=api, use="check", then="wait")["id"]
    assert root.get(f"/api/imports/{upload}").status_code == 404
    assert api.delete(f"/api/imports/{upload}").status_code == 204
    assert not StoredFile.objects.exists()


def test_a_file_with_nothing_to_import_fails_with_the_cause_and_is_not_kept(root, send, work):
    job = send({"rows.jsonl": bytes(range(256)) * 8})["job"]
    work(expect="failed")
    assert "is a binary file" in root.get(f"/api/jobs/{job}").json()["error"]
    assert not Upload.objects.exists()


def test_an_abandoned_upload_goes_after_a_day_and_a_queued_one_stays(root, send):
    queued, cancelled, waiting, fresh = (
        send({"a.txt": b"Rents rose."}, then=then) for then in ("import", "import", "wait", "wait")
    )
    root.post(f"/api/jobs/{cancelled['job']}/cancel")
    Upload.objects.filter(pk__lte=waiting["id"]).update(
        touched_at=timezone.now() - uploads.KEPT_FOR
    )
    uploads.forget_old_uploads()
    assert list(Upload.objects.order_by("id").values_list("id", flat=True)) == [
        queued["id"],
        fresh["id"],
    ]


def test_a_stopped_import_goes_on_from_its_last_batch(root, send, work, monkeypatch):
    def table(name):
        rows = [[n, f"{name} sold item {n}." if n else ""] for n in range(5)]
        return [["id", "text"], *rows]

    files = {"a.txt": b"Rents rose.", "b.xlsx": samples.workbook(A=table("Ann"), B=table("Bob"))}
    job, progress, cut = send(files)["job"], [], []
    report, cut_passages = Run.report, importing.cut_passages

    def stopping(run, share, **checkpoint):
        progress.append(share)
        report(run, share, **checkpoint)
        if len(progress) == 5:
            raise MemoryError

    monkeypatch.setattr(importing, "_BATCH", 2)
    monkeypatch.setattr(
        importing, "cut_passages", lambda *text: cut.append(text) or cut_passages(*text)
    )
    monkeypatch.setattr(Run, "report", stopping)
    work(expect="failed")
    assert Document.objects.count() == 6
    root.post(f"/api/jobs/{job}/retry")
    work()
    result = root.get(f"/api/jobs/{job}").json()["result"]
    assert (result["added"], result["unchanged"], result["refused"], len(cut)) == (9, 0, 2, 9)
    assert progress == sorted(progress) and len(set(progress)) > 6
    assert Passage.objects.filter(indexed=True).count() == 9
