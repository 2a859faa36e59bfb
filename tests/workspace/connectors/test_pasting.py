import json

import pytest

from claims.models import Document, FactCheck, Source
from tests.stand_ins import Answer, StandIn, serving
from workspace.jobs.models import Job

BEGAN = "Passenger service on the Garnet line began in 2019, after six years of building work."
FILLER = "\n".join(f"The bakery on pier {number} sells rye bread." for number in range(20))


@pytest.fixture
def fetch(run_job, work):
    def fetch(client, url, address="/api/pages", expect=Job.State.DONE, **fields):
        response = client.post(address, {"url": url, **fields})
        assert response.status_code == 202, response.json()
        run_job(response.json()["job"])
        work()
        job = client.get(f"/api/jobs/{response.json()['job']}").json()
        assert job["state"] == expect, job["error"]
        return job

    return fetch


def test_a_page_is_checked_under_the_address_where_it_was_found(site, wikipedia, api, fetch):
    url = site.publish("/story", "A new line", BEGAN)
    site.pages["/short"] = Answer(status=301, headers={"Location": url})
    result = fetch(api, f"{site.url}/short", confidential=True)["result"]
    document = Document.objects.get(pk=result["document"])
    assert (document.current.url, document.current.text) == (url, BEGAN)
    assert (document.is_evidence, document.is_confidential) == (False, True)
    assert document.caus.filter(verification__isnull=False).exists()
    assert api.get(f"/api/jobs/{result['job']}").json()["state"] == "done"
    assert wikipedia.requests == []


def test_evidence_fetched_again_is_unchanged_or_a_new_version(site, root, api, paste, fetch):
    claim = paste("The Garnet line opened in 2019.").caus.get()
    url = site.publish("/story", "A new line", BEGAN)
    assert api.post("/api/pages", {"url": url, "use": "evidence"}).status_code == 403
    first = fetch(root, url, use="evidence")["result"]["document"]
    assert api.get(f"/api/cau/{claim.pk}").json()["verdict"] == "SUPPORTED"
    assert fetch(root, f"{url}?utm_source=mail", use="evidence")["result"]["document"] == first
    assert Document.objects.get(pk=first).current.number == 1
    site.publish("/story", "A new line", f"{BEGAN}\nA second branch is planned.")
    fetch(root, url, use="evidence")
    assert Document.objects.get(pk=first).current.number == 2


def test_a_page_for_one_claim_serves_no_other(site, api, paste, fetch):
    own = site.publish("/own", "Rumour", BEGAN)
    claim, other = (paste("The Garnet line opened in 2019.", url=own).caus.get() for _ in range(2))
    address = f"/api/cau/{claim.pk}"
    assert "own evidence" in api.post(f"{address}/pages", {"url": own}).json()["detail"]
    site.pages["/short"] = Answer(status=301, headers={"Location": own})
    job = fetch(api, f"{site.url}/short", f"{address}/pages", expect=Job.State.FAILED)
    assert "own evidence" in job["error"]
    fetch(api, site.publish("/story", "Harbour news", f"{FILLER}\n{BEGAN}"), f"{address}/pages")
    shown = api.get(address).json()
    assert (shown["verdict"], shown["evidence"][0]["text"]) == ("SUPPORTED", BEGAN)
    assert len(shown["evidence"]) <= 5
    assert api.get(f"/api/cau/{other.pk}").json()["evidence"] == []


def test_a_fact_check_is_kept_as_prior_work_and_speaks_only_for_its_own_site(site, root, fetch):
    review = {
        "@context": "https://schema.org",
        "@type": "ClaimReview",
        "url": "https://rival.example/story",
        "claimReviewed": "The Garnet line opened in 2019.",
        "reviewRating": {"@type": "Rating", "alternateName": "True"},
    }
    head = f'<script type="application/ld+json">{json.dumps(review)}</script>'
    url = site.publish("/check", "Checked", BEGAN, head)
    assert "prior work" in fetch(root, url, use="evidence", expect=Job.State.FAILED)["error"]
    assert (FactCheck.objects.get().url, Document.objects.count()) == (url, 0)


def test_what_cannot_be_fetched_says_why_and_leaves_nothing(site, api, fetch):
    site.pages["/photo"] = Answer(b"\x89PNG\r\n\x1a\n\0\0", headers={"Content-Type": "image/png"})
    with serving(StandIn()) as private:
        reasons = {
            private.url: "private address",
            f"{site.url}/gone": "404",
            f"{site.url}/photo": "photo",
        }
        for url, reason in reasons.items():
            assert reason in fetch(api, url, expect=Job.State.FAILED)["error"]
    assert (private.requests, Document.objects.count()) == ([], 0)


def test_some_addresses_are_refused_before_there_is_a_job(site, api, root):
    def refusal(url):
        return api.post("/api/pages", {"url": url}).json()["detail"]

    Source.objects.create(name="127.0.0.1", is_blocked=True)
    assert "blocked source" in refusal(site.url)
    assert "not a web address" in refusal("file:///notes.txt")
    root.patch("/api/connectors/pages", {"is_on": False})
    assert "is off" in refusal(site.url)
    assert not Job.objects.exists()
