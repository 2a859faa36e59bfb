import json
from datetime import timedelta
from io import StringIO

import pytest
from django.core.management import call_command
from django.db import connection
from django.db.models import F

from claims.models import Document, FactCheck, Source
from evidence.connectors.door import Door
from tests import stand_ins
from tests.stand_ins import Answer
from workspace.connectors import looking_up
from workspace.connectors.models import Connector, Lookup, Visit
from workspace.jobs.models import Job, Kind

OPENED = "The Garnet line opened in 2019."
BEGAN = "Passenger service on the Garnet line began in 2019, after six years of building work."
SHORT = "The Garnet line is 14 km long."


@pytest.fixture
def shown(api):
    return lambda document: api.get(f"/api/cau/{document.caus.order_by('id')[0].pk}").json()


def states(cau):
    return {lookup["connector"]: lookup["state"] for lookup in cau["lookups"]}


def a_day_passes():
    for model in (Lookup, Visit):
        model.objects.update(at=F("at") - timedelta(hours=25))
    Connector.objects.update(changed_at=F("changed_at") - timedelta(hours=25))


@pytest.mark.parametrize(
    ("claim", "verdict", "source"),
    [
        (OPENED, "SUPPORTED", "en.wikipedia.org"),
        ("The Garnet line opened in 1987.", "REFUTED", "en.wikipedia.org"),
        ("나래시는 2024년에 노후 수도관 42km를 교체했다.", "SUPPORTED", "ko.wikipedia.org"),
    ],
)
def test_an_empty_desk_has_evidence_by_the_time_the_job_is_done(
    wikipedia, api, run_job, shown, claim, verdict, source
):
    started = api.post("/api/documents", {"text": claim}).json()
    run_job(started["job"])
    assert api.get(f"/api/jobs/{started['job']}").json()["state"] == "done"
    cau = shown(Document.objects.get(pk=started["id"]))
    assert (cau["verdict"], cau["evidence"][0]["source"]) == (verdict, source)
    assert (states(cau), cau["lookups"][0]["found"]) == ({"wikipedia": "searched"}, 1)
    assert cau["lookups"][0]["queries"] == wikipedia.searches
    frozen = api.get(f"/api/documents/{cau['evidence'][0]['document']}").json()["latest"]
    assert frozen["url"].startswith(f"https://{source}/wiki/")
    assert len(frozen["sha256"]) == 64
    assert frozen["retrieved_at"]


def test_every_claim_has_a_verdict_before_a_request_goes_and_none_goes_in_a_transaction(
    wikipedia, api, run_job, shown, monkeypatch
):
    def watched(door, *arguments):
        seen.append((len(connection.atomic_blocks), shown(document)))
        assert not document.caus.filter(verification=None).exists()
        return get(door, *arguments)

    started = api.post("/api/documents", {"text": f"{OPENED} {SHORT}"}).json()
    document, seen, get = Document.objects.get(pk=started["id"]), [], Door.get
    monkeypatch.setattr(Door, "get", watched)
    run_job(started["job"])
    assert Job.objects.get(pk=started["job"]).state == "done"
    assert {depth for depth, _ in seen} == {len(connection.atomic_blocks)}
    assert states(seen[0][1]) == {"wikipedia": "searching"}
    assert "No evidence" not in seen[0][1]["explanation"]
    assert len(wikipedia.searches) == len(set(wikipedia.searches))
    assert len(wikipedia.requests) == len(wikipedia.searches) + 1


def test_answers_are_kept_for_a_day_and_a_changed_article_is_a_new_version(
    wikipedia, paste, api, work, shown
):
    first = paste(OPENED)
    wikipedia.requests.clear()
    assert shown(paste(OPENED))["lookups"][0]["found"] == 1
    assert wikipedia.requests == []
    a_day_passes()
    wikipedia.articles["en"]["Garnet line"] = "The Garnet line opened in 2023."
    api.post(f"/api/documents/{first.pk}/check")
    work()
    assert Document.objects.get(collection="web").current.number == 2
    assert [shown(one)["verdict"] for one in Document.objects.filter(is_checked=True)] == [
        "REFUTED"
    ] * 2
    # Checking both claims against the new version set off no further fetching.
    assert sum("titles" in request.query for request in wikipedia.requests) == 1


def test_a_failed_connector_reads_as_not_searched_until_it_is_tried_again(
    wikipedia, paste, api, work, shown
):
    wikipedia.interruptions.append(Answer("Oops", 500))
    document = paste(f"{OPENED} {SHORT}")
    assert len(wikipedia.requests) == 1
    assert Lookup.objects.filter(fault="refused").count() == 2
    cau = shown(document)
    (lookup,) = cau["lookups"]
    assert (lookup["state"], lookup["can_retry"]) == ("not_searched", True)
    assert "HTTP 500" in lookup["reason"]
    page = api.get(f"/cau/{cau['id']}").text
    for words in (cau["explanation"], page):
        assert "Not searched: Wikipedia" in words
        assert "No evidence" not in words
        assert "nothing on this claim" not in words
    api.post(f"/api/cau/{cau['id']}/check")
    work()
    assert (shown(document)["verdict"], states(shown(document))) == (
        "SUPPORTED",
        {"wikipedia": "searched"},
    )


def test_finding_nothing_reads_as_searched(wikipedia, paste, shown):
    cau = shown(paste("The Tolvan bridge collapsed in 2020."))
    assert (states(cau), cau["lookups"][0]["found"]) == ({"wikipedia": "searched"}, 0)
    assert "No evidence was found" in cau["explanation"]


def test_a_long_retry_after_holds_for_later_jobs_too(wikipedia, paste, shown):
    wikipedia.interruptions.append(Answer(status=429, headers={"Retry-After": "600"}))
    assert ["busy" in shown(paste(text))["lookups"][0]["reason"] for text in (OPENED, SHORT)] == [
        True
    ] * 2
    assert len(wikipedia.requests) == 1


def test_nothing_is_sent_while_it_is_off_nor_merely_by_turning_it_on(
    wikipedia, root, paste, work, shown
):
    root.patch("/api/connectors/wikipedia", {"is_on": False})
    assert "stay on this machine" in root.get("/check").text
    document = paste(OPENED)
    assert shown(document)["lookups"] == []
    root.patch("/api/connectors/wikipedia", {"is_on": True})
    work()
    assert "<strong>Wikipedia</strong>" in root.get("/check").text
    assert (wikipedia.requests, states(shown(document))) == ([], {"wikipedia": "not_searched"})


def test_a_confidential_document_reaches_no_connector(wikipedia, paste, api, work, shown):
    document = paste(OPENED, confidential=True)
    address = f"/api/cau/{document.caus.get().pk}"
    assert api.post(f"{address}/search", {"query": "Garnet", "outside": True}).status_code == 409
    assert api.post(f"{address}/search", {"query": "Garnet"}).status_code == 202
    assert api.post(f"{address}/check").status_code == 202
    assert api.post(f"{address}/wording", {"normalized": SHORT}).status_code < 300
    work()
    assert wikipedia.requests == []
    (lookup,) = shown(document)["lookups"]
    assert (lookup["reason"], lookup["can_retry"]) == ("The document is confidential.", False)


def test_marking_it_confidential_stops_a_job_at_its_next_request(wikipedia, paste, monkeypatch):
    def mark_and_keep(page, url):
        Document.objects.update(is_confidential=True)
        sent.append(len(wikipedia.requests))

    sent = []
    monkeypatch.setattr(looking_up, "keep_page", mark_and_keep)
    paste(f"{OPENED} {SHORT}")
    assert sent == [len(wikipedia.requests)]


def test_a_search_goes_outside_only_when_asked_and_a_report_never(cau, wikipedia, api, work):
    address = f"/api/cau/{cau.pk}"
    report = {"kind": "call", "who": "Mira", "date": "2025-01-02", "off_the_record": True}
    assert api.post(f"{address}/reports", report | {"text": "It opened late."}).status_code == 202
    api.post(f"{address}/search", {"query": "Mira"})
    work()
    assert wikipedia.requests == []
    job = api.post(f"{address}/search", {"query": "Skerrow railway", "outside": True}).json()["job"]
    work()
    fetched = Document.objects.get(collection="web").passages.order_by("id")[0]
    assert fetched.pk in api.get(f"/api/jobs/{job}").json()["result"]["passages"]
    wikipedia.interruptions.append(Answer("Oops", 500))
    api.post(f"{address}/search", {"query": "ferries", "outside": True})
    work()
    assert "Wikipedia: The server refused the request (HTTP 500)" in api.get(f"/cau/{cau.pk}").text


def test_one_job_asks_about_so_many_claims_and_says_so_of_the_rest(
    wikipedia, paste, api, monkeypatch
):
    monkeypatch.setattr(looking_up, "MAX_CLAIMS", 1)
    caus = paste(f"{OPENED} {SHORT}").caus.order_by("-checkworthiness")
    first, second = (api.get(f"/api/cau/{cau.pk}").json() for cau in caus)
    assert (states(first), states(second)) == (
        {"wikipedia": "searched"},
        {"wikipedia": "not_searched"},
    )
    assert second["evidence"]


@pytest.mark.parametrize(
    ("name", "kind"), [("searxng", stand_ins.Searxng), ("brave", stand_ins.Brave)]
)
def test_web_search_reads_three_pages_and_never_the_claims_own_or_a_blocked_one(
    turn_on, site, root, paste, shown, name, kind
):
    port = site.host.split(":")[1]
    root.post("/api/allowed-hosts", {"name": f"localhost:{port}"})
    Source.objects.create(name="localhost", is_blocked=True)
    own = site.publish("/own", "Rumour", BEGAN)
    pages = [site.publish(f"/{n}", f"Report {n}", f"{BEGAN}\nIt has {n} stops.") for n in range(5)]
    engine = turn_on(name, kind)
    engine.results = [
        f"{own}?utm_source=x",
        f"http://localhost:{port}/4",
        f"{site.url}/gone",
        *pages,
    ]
    cau = shown(paste(OPENED, url=own))
    assert site.paths == ["/gone", "/0", "/1", "/2"]
    assert (cau["verdict"], cau["lookups"][0]["found"]) == ("SUPPORTED", 3)
    assert stand_ins.KEY not in "".join(str(request.headers) for request in site.requests)


def test_results_that_cannot_be_read_are_not_a_search_that_found_nothing(turn_on, paste, shown):
    engine = turn_on("searxng", stand_ins.Searxng)
    with stand_ins.serving(stand_ins.StandIn()) as private:
        engine.results = [private.publish("/", "Report", BEGAN)]
        assert states(shown(paste(OPENED))) == {"searxng": "not_searched"}
    assert private.requests == []


def test_a_page_that_another_claim_fetched_is_still_not_its_own_claims_evidence(
    wikipedia, paste, shown
):
    assert shown(paste(OPENED))["evidence"]
    own = paste("The Garnet line is a railway.", url="http://en.wikipedia.org/wiki/Garnet_line#top")
    assert shown(own)["evidence"] == []


def test_a_published_fact_check_is_prior_work_and_its_page_is_not_evidence(
    turn_on, site, paste, shown
):
    url = site.publish("/check", "Checked", BEGAN)
    turn_on("fact_checks", stand_ins.FactCheckTools).add(OPENED, "True", url)
    turn_on("searxng", stand_ins.Searxng).results = [url]
    cau = shown(paste(OPENED))
    assert FactCheck.objects.get().rating == "True"
    assert (cau["verdict"], cau["evidence"]) == ("NEI", [])
    assert states(cau) == {"fact_checks": "searched", "searxng": "searched"}
    assert Job.objects.filter(kind=Kind.MATCH_FACT_CHECKS).exists()


def test_a_retracted_page_does_not_come_back_as_a_fresh_copy(
    wikipedia, library, root, paste, shown
):
    (old,) = library({"text": BEGAN, "url": "https://en.wikipedia.org/wiki/Garnet_line"})
    assert root.post(f"/api/documents/{old.pk}/retract", {"reason": "A hoax."}).status_code == 202
    assert shown(paste(OPENED))["evidence"] == []
    assert not Document.objects.filter(collection="web").exists()


def test_verify_reads_the_library_alone(wikipedia, tmp_path):
    (tmp_path / "claims.txt").write_text(OPENED)
    call_command("verify", str(tmp_path / "claims.txt"), "--json", stdout=(printed := StringIO()))
    assert (json.loads(printed.getvalue())["verdict"], wikipedia.requests) == ("NEI", [])
