import threading
from datetime import timedelta

import pytest
from django.db import connection
from django.utils import timezone

from claims.models import Document
from tests.stand_ins import Answer
from workspace.connectors import jobs
from workspace.connectors.models import Feed
from workspace.connectors.schedule import start_due_feed
from workspace.jobs.models import Job

BEGAN = "Passenger service on the Garnet line began in 2019, after six years of building work."


@pytest.fixture
def entries(site, root):
    """The entries of a feed that the desk follows, each a path and a summary."""

    def serve(request):
        etag = f'"{len(entries)}"'
        if request.headers["If-None-Match"] == etag:
            return Answer(status=304)
        items = "".join(
            f"<item><link>{path}</link><description>{summary}</description>"
            "<pubDate>Tue, 04 Mar 2025 10:30:00 GMT</pubDate></item>"
            for path, summary in entries
        )
        feed = f"<rss version='2.0'><channel><title>Rail</title>{items}</channel></rss>"
        return Answer(
            feed, headers={"ETag": etag, "Last-Modified": "Tue, 04 Mar 2025 11:00:00 GMT"}
        )

    entries = []
    site.pages["/feed"] = serve
    assert root.post("/api/feeds", {"url": f"{site.url}/feed"}).status_code == 201
    return entries


@pytest.fixture
def read(site, work):
    """Lets the feed fall due, and gives the paths that were then asked for."""

    def read(expect=Job.State.DONE):
        site.requests.clear()
        Feed.objects.exclude(due_at=None).update(due_at=timezone.now())
        start_due_feed()
        work(expect)
        return site.paths

    return read


def test_each_entry_is_taken_once_and_reaches_the_claims(site, entries, read, paste, api, root):
    claim = paste("The Garnet line opened in 2019.").caus.get()
    site.publish("/line", "A new line", BEGAN)
    entries += [("/line", "In short."), ("/paywalled", "Fares rose in March.")]
    assert read() == ["/feed", "/line", "/paywalled"]
    kept = Document.objects.filter(collection="web").order_by("id")
    assert [document.current.text for document in kept] == [BEGAN, "Fares rose in March."]
    assert kept[0].current.date == "2025-03-04T10:30:00+00:00"
    assert api.get(f"/api/cau/{claim.pk}").json()["verdict"] == "SUPPORTED"
    assert read() == ["/feed"]
    assert site.requests[0].headers["If-Modified-Since"] == "Tue, 04 Mar 2025 11:00:00 GMT"
    entries.append(("/ferry", "The ferry is back."))
    assert read() == ["/feed", "/ferry"]
    (feed,) = root.get("/api/feeds").json()["results"]
    assert (feed["title"], feed["taken"], feed["error"]) == ("Rail", 3, "")


def test_a_long_feed_is_finished_at_the_next_reading(entries, read, monkeypatch):
    monkeypatch.setattr(jobs, "MAX_ITEMS", 2)
    entries += [(f"/{number}", f"Stop {number} is closed.") for number in range(3)]
    assert [read(), read(), read()] == [["/feed", "/0", "/1"], ["/feed", "/2"], ["/feed"]]


def test_a_server_can_ask_for_a_rest_or_say_that_the_feed_is_gone(site, entries, read, root):
    site.interruptions.append(Answer(status=429, headers={"Retry-After": "7200"}))
    read(Job.State.FAILED)
    assert Feed.objects.get().due_at > timezone.now() + timedelta(minutes=100)
    assert "HTTP 429" in root.get("/connectors").text
    site.interruptions.append(Answer(status=410))
    read(Job.State.FAILED)
    assert read() == []


def test_a_feed_waits_its_interval_and_a_paused_one_is_left(site, entries, read, root, work):
    read()
    start_due_feed()
    assert Job.objects.count() == 1
    address = f"/api/feeds/{Feed.objects.get().pk}"
    assert root.post(f"{address}/read").status_code == 202
    assert root.patch(address, {"is_on": False}).json()["minutes"] == 60
    assert read() == []


def test_of_several_workers_one_starts_the_reading(committing, admin):
    def sweep():
        together.wait()
        start_due_feed()
        connection.close()

    Feed.objects.create(url="https://rail.example/feed")
    together = threading.Barrier(4)
    workers = [threading.Thread(target=sweep) for _ in range(4)]
    for step in (threading.Thread.start, threading.Thread.join):
        for worker in workers:
            step(worker)
    assert Job.objects.count() == 1


def test_a_redirect_brings_back_neither_a_retracted_page_nor_a_blocked_one(
    site, entries, read, root, library
):
    pages = [{"text": BEGAN, "url": f"{site.url}/{name}"} for name in ("retracted", "blocked")]
    retracted, blocked = library(*pages)
    root.post(f"/api/documents/{retracted.pk}/retract", {"reason": "Withdrawn."})
    mill = root.post("/api/sources", {"name": "Mill", "domains": ["mill.example"]}).json()["id"]
    for source in (blocked.source_id, mill):
        root.post(f"/api/sources/{source}/block", {"reason": "It invents things."})
    for name in ("retracted", "blocked"):
        site.publish(f"/{name}", "A new line", BEGAN)
    for number, target in enumerate(["/retracted", "/blocked", "http://mill.example/a"]):
        site.pages[f"/{number}"] = Answer(status=302, headers={"Location": target})
        entries.append((f"/{number}", "The line is open."))
    assert {"/0", "/1", "/2"} <= set(read())
    assert not Document.objects.filter(collection="web").exists()
