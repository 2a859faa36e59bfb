import csv
import io
import json
from datetime import UTC, datetime
from unittest.mock import patch

import pytest
from asgiref.sync import async_to_sync
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from claims.documents import Content, add_version
from claims.models import Cau, Document
from workspace.accounts.actors import Automatic
from workspace.audit import export
from workspace.audit.log import record
from workspace.audit.models import Action, AuditEntry
from workspace.decisions.models import Decision


@pytest.fixture
def claim(db):
    """A CAU made by hand, because the log needs no language model."""
    document = Document.objects.create(collection="test", external_id="1")
    scores = ["checkworthiness", "belief_prior", "uncertainty_prior", "attribution_weight"]
    return Cau.objects.create(
        document=document,
        version=add_version(document, Content("The bridge is shut.")),
        normalized="The bridge is shut.",
        span=[[0, 19]],
        sentence={"span": [0, 19]},
        operators=[],
        **dict.fromkeys(scores, 0.5),
    )


@pytest.fixture
def log(claim, analyst):
    def at(hour):
        return patch("django.utils.timezone.now", lambda: datetime(2025, 3, 1, hour, tzinfo=UTC))

    with at(1):
        record(Action.DOCUMENT_ADDED, claim.document, actor=analyst)
    with at(2):
        record(Action.DRAFT_SAVED, claim, actor=analyst)
    with at(3):
        record(
            Action.DECISION_REOPENED,
            claim,
            actor=Automatic(),
            before={"status": "signed_off", "verdict": "NEI, SUPPORTED"},
            after={"status": "reopened", "comment": "support", "one_person_mode": True},
            reason="<b>다리</b> 🙂",
        )


@pytest.fixture
def sam(client_for, supervisor):
    return client_for(supervisor)


def on_page(client, query=""):
    return [line.entry.number for line in client.get(f"/audit?{query}").context["lines"]]


def chunks_of(response):
    async def read():
        return [chunk.decode() async for chunk in response.streaming_content]

    assert response.is_async
    return async_to_sync(read)()


@pytest.mark.parametrize(
    ("query", "numbers"),
    [
        ("actor=ana", [1, 2]),
        ("actor=automatic+check", [3]),
        ("action=decision.draft_saved", [2]),
        ("object_type=document", [1]),
        ("object_type=cau&object_id={cau}", [2, 3]),
        ("object_type=cau&object_id=0", []),
        ("since=2025-03-01T02:00Z&until=2025-03-01T03:00Z", [2]),
        ("since=&until=&actor=", [1, 2, 3]),
    ],
)
def test_the_page_and_the_api_filter_alike(log, claim, sam, query, numbers):
    query = query.format(cau=claim.pk)
    assert [row["number"] for row in sam.get(f"/api/audit?{query}").json()["results"]] == numbers
    assert on_page(sam, f"{query}&routine=true") == numbers[::-1]


def test_times_are_read_and_shown_in_the_readers_zone(log, sam):
    sam.cookies["time_zone"] = "Asia/Seoul"
    assert on_page(sam, "since=2025-03-01T11:30") == [3]
    assert 'value="2025-03-01T11:30"' in sam.get("/audit?since=2025-03-01T11:30").text


@pytest.mark.parametrize(
    "query",
    ["since=soon", "since=0001-01-01T00:00", "until=9999-12-31T01:00Z", "actor=%00", "action=x"],
)
def test_a_bad_filter_is_refused(sam, query):
    sam.cookies["time_zone"] = "Asia/Seoul"
    for path in ("/audit", "/api/audit", "/api/audit/export/csv"):
        assert sam.get(f"{path}?{query}").status_code == 400


def test_the_page_leaves_out_autosaves_until_asked(log, sam):
    assert on_page(sam) == [3, 1]
    assert on_page(sam, "action=decision.draft_saved") == [2]
    assert "/api/audit/export/csv?routine=False" in sam.get("/audit").text


def test_codes_are_put_in_words_and_typed_text_is_left_alone(log, claim, sam):
    page = sam.get("/audit")
    assert [tuple(vars(change).values()) for change in page.context["lines"][0].changes] == [
        ("Status", "Signed off", "Back for review"),
        ("Verdict", "Not enough information, Supported", ""),
        ("Comment", "", "support"),
        ("One-person mode", "", "Yes"),
    ]
    assert f"/cau/{claim.pk}/past?time=2025-03-01T03%3A00%3A01%2B00%3A00" in page.text
    assert "&lt;b&gt;다리" in page.text


def test_a_list_of_codes_is_put_in_words_and_options_not_taken_are_left_out(claim, sam, analyst):
    options = {"check": True, "evidence": False, "screenshots": 0}
    record(Action.DOCUMENT_ADDED, claim.document, actor=analyst, after=options)
    record(Action.SCENARIO_RUN, claim, actor=analyst, after={"response": ["fact_check", "label"]})
    shown = [
        (c.field, c.after) for line in sam.get("/audit").context["lines"] for c in line.changes
    ]
    assert shown == [("Response", "Fact-check, Label"), ("To check", "Yes")]


def test_a_claim_is_hidden_from_someone_who_owes_an_opinion(log, claim, sam, supervisor, admin):
    decision = Decision.objects.create(analyst=admin, saved_at=timezone.now())
    decision.caus.add(claim)
    decision.opinions.create(reviewer=supervisor, asked_by=admin)
    assert on_page(sam, "routine=true") == [1]
    assert len(sam.get("/api/audit").json()["results"]) == 1
    assert sam.get("/api/audit/3").status_code == 404
    assert "bridge" not in "".join(chunks_of(sam.get("/api/audit/export/csv?object_type=cau")))


def test_queries_do_not_grow_with_the_page(log, claim, sam, analyst):
    def count():
        with CaptureQueriesContext(connection) as queries:
            sam.get("/audit"), sam.get("/api/audit")
        return len(queries)

    few = count()
    for _ in range(20):
        record(Action.COMMENTED, claim, actor=analyst, after={"comment": "x"})
    assert count() == few


def test_an_export_comes_in_batches_and_goes_on_the_record(log, sam, monkeypatch):
    monkeypatch.setattr(export, "_BATCH", 1)
    chunks = chunks_of(sam.get("/api/audit/export/jsonl?since=2025-03-01T02:00Z"))
    assert [json.loads(chunk)["number"] for chunk in chunks] == [2, 3]
    entry = AuditEntry.objects.get(number=4)
    assert (entry.action, entry.actor) == (Action.LOG_EXPORTED, "sam")
    assert entry.after == {
        "format": "jsonl",
        "entries": 2,
        "since": "2025-03-01T02:00:00Z",
        "routine": True,
    }
    sam.cookies["time_zone"] = "Asia/Seoul"
    assert "<dd>2025-03-01 11:00</dd>" in sam.get("/audit").text


def test_a_csv_export_is_safe_to_open_in_a_spreadsheet(log, claim, sam, analyst):
    formulas = ["=1+1", "+1", "-1", "@SUM(A1)", "\t=1", " =1", "＝1"]
    for formula in formulas:
        record(Action.COMMENTED, claim, actor=analyst, reason=formula)
    text = "".join(chunks_of(sam.get("/api/audit/export/csv", HTTP_ACCEPT="text/csv")))
    assert text[0] == "\ufeff"
    reasons = [row["reason"] for row in csv.DictReader(io.StringIO(text[1:], newline=""))]
    assert reasons[2:] == ["<b>다리</b> 🙂", *(f"'{formula}" for formula in formulas)]
