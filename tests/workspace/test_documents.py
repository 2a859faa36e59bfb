import io

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import connection
from django.test.utils import CaptureQueriesContext
from PIL import Image

from claims.limits import MAX_CHECKED_CHARACTERS
from claims.models import Document
from claims.spans import text_of
from workspace.audit.models import AuditEntry
from workspace.jobs.models import Job

RUMOUR = "The Fenwick tunnel collapsed on Friday, trapping dozens of drivers under the harbour."


def test_a_pasted_text_ends_with_a_verdict_for_every_cau(api, library, work):
    library("The Tolland airport has a single runway.", "보라선은 2019년 운행을 시작했다.")
    text = "\n 🙂 The Tolland airport has three runways. Can you believe it?\n\n"
    text += "보라선은 2019년에 개통했다."
    reply = api.post("/api/documents", {"text": text, "title": None, "unknown": 1}).json()
    assert api.get(f"/api/jobs/{reply['job']}").json()["state"] == "queued"
    work()
    job = api.get(f"/api/jobs/{reply['job']}/").json()
    assert (job["state"], job["progress"]) == ("done", 1)
    page = api.get(f"/api/cau?document={reply['id']}").json()
    assert page["next"] is None
    assert [cau["verdict"] for cau in page["results"]] == ["REFUTED", "SUPPORTED"]
    assert "Tolland airport has three runways" in text_of(text, page["results"][0]["span"])


def test_a_cau_comes_with_its_evidence_and_rationale(api, cau):
    shown = api.get(f"/api/cau/{cau.pk}").json()
    (passage,) = shown["evidence"]
    assert (passage["doc"], passage["sentence"], passage["stance"]) == ("line", 0, "support")
    assert shown["rationale"] == [passage["passage"]]
    assert shown["state"]["belief"] > 0.5
    assert shown["explanation"]
    assert shown["decision"] is None
    assert [edge["data"]["rationale"] for edge in shown["graph"]["edges"]] == [True]


def test_what_was_said_and_the_saying_are_linked_and_the_first_leads(api, library, paste):
    said, saying = paste("The ministry said that unemployment fell by 4 percent.").caus.order_by(
        "id"
    )
    assert (said.normalized, said.said_in) == ("Unemployment fell by 4 percent.", saying)
    assert list(api.get("/").context["page"]) == [said, saying]


def test_a_rumour_pasted_twice_does_not_support_itself(client_for, admin, library, work):
    api = client_for(admin)
    for source in ("one.example", "two.example"):
        api.post("/api/documents", {"text": RUMOUR, "source": source, "use": "both"})
    work()
    assert {cau["verdict"] for cau in api.get("/api/cau").json()["results"]} == {"NEI"}


def test_another_language_is_stored_and_marked_as_not_analysed(api, library, paste):
    document = paste(
        "Le gouvernement a annoncé hier que le chômage avait baissé de trois pour cent."
    )
    assert not document.caus.exists()
    assert "Not analysed" in api.get(f"/documents/{document.pk}").text


@pytest.mark.parametrize(
    ("fields", "status", "message"),
    [
        ({"text": " \n"}, 400, "There is no text"),
        ({"text": None}, 400, "text:"),
        ({"text": "PK\0\3"}, 400, "Null characters"),
        ({"text": "a" * (MAX_CHECKED_CHARACTERS + 1)}, 413, "Split it into parts"),
        ({"date": "03/04/2024"}, 400, "could be 2024-03-04 or 2024-04-03"),
        ({"date": "some day"}, 400, "is not a date"),
    ],
)
def test_bad_input_is_explained_and_stores_nothing(api, fields, status, message):
    response = api.post("/api/documents", {"text": "Taxes rose.", "source": "a.example", **fields})
    assert response.status_code == status
    assert message in response.json()["detail"]
    assert not (Document.objects.exists() or Job.objects.exists() or AuditEntry.objects.exists())


@pytest.mark.parametrize("body", ["[1]", "{", '"text"', '{"text": "\\ud800"}', "[" * 100_000])
def test_a_broken_body_is_refused(api, body):
    response = api.post("/api/documents", body, content_type="application/json")
    assert (response.status_code, "detail" in response.json()) == (400, True)


@pytest.mark.parametrize("path", ["cau/x", "cau/" + "9" * 30, "jobs/0", "nothing"])
def test_an_unknown_address_is_a_json_404(api, path):
    response = api.get(f"/api/{path}")
    assert (response.status_code, "detail" in response.json()) == (404, True)


def test_a_screenshot_is_kept_and_anything_else_is_refused(api, body_of):
    image = io.BytesIO()
    Image.new("RGB", (4, 4)).save(image, "png")

    def send(content):
        fields = {"text": "Taxes rose.", "screenshots": [SimpleUploadedFile("shot.png", content)]}
        return api.post("/api/documents", fields, format="multipart")

    assert send(b"<script>alert(1)</script>").status_code == 400
    screenshot = Document.objects.get(pk=send(image.getvalue()).json()["id"]).screenshots.get()
    served = api.get(f"/screenshots/{screenshot.pk}")
    assert (served["Content-Type"], body_of(served)) == ("image/png", image.getvalue())


def test_users_text_stays_text_on_every_page(client_for, admin, library, paste):
    markup = "<img src=x onerror=alert(1)>"
    library({"text": f"The {markup} bridge opened in 2019.", "title": markup, "source": markup})
    document = paste(
        f"The {markup} bridge opened in 2019, officials said.",
        title=markup,
        source=markup,
        author=markup,
        url="javascript:alert(1)",
    )
    client, cau = client_for(admin), document.caus.first()
    client.post(f"/api/cau/{cau.pk}/decision", {"verdict": "NOT_CHECKABLE", "reason": markup})
    pages = ["/", "/documents", "/library", "/sources", "/audit"]
    for path in [*pages, f"/documents/{document.pk}", f"/cau/{cau.pk}"]:
        page = client.get(path).text
        assert "&lt;img" in page, path
        assert "<img src=x" not in page, path
        assert 'href="javascript' not in page, path


def test_lists_take_no_more_queries_as_they_grow(api, cau, paste):
    def queries(document):
        with CaptureQueriesContext(connection) as captured:
            for path in (
                "/",
                "/api/cau",
                "/documents",
                "/api/documents",
                f"/documents/{document.pk}",
            ):
                api.get(path)
        return len(captured)

    api.post(f"/api/cau/{cau.pk}/decision")
    few = queries(cau.document)
    longer = paste(
        "Taxes rose in 2020. Rents fell in 2021. Wages rose in 2022.", source="b.example"
    )
    for each in longer.caus.all():
        api.post(f"/api/cau/{each.pk}/decision")
    assert queries(longer) == few


def test_evidence_about_what_was_said_settles_nothing_about_the_saying(library, paste):
    said = "the clean air zone reduced asthma admissions"
    library(
        f"A university study found that {said}.",
        f"At a briefing in May, the governor told reporters that {said}.",
    )
    document = paste(f"The mayor said that {said}. The governor said that {said}.")
    sayings = document.caus.filter(normalized__contains="said").order_by("id")
    assert [cau.verification.snapshot.verdict for cau in sayings] == ["NEI", "SUPPORTED"]
