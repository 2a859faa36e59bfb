import pytest

from claims.addresses import page_key
from claims.models import Document, Source
from claims.sources import is_blocked
from evidence.models import HeldOutTrust
from workspace.audit.models import AuditEntry

OPENED = "Passenger service on the Garnet line began in 2019."


@pytest.fixture
def source(cau):
    """The address of the source that the claim's one passage comes from."""
    return f"/api/sources/{Document.objects.get(external_id='line').source_id}"


def state(api, cau):
    return api.get(f"/api/cau/{cau.pk}").json()["state"]


def sources_of(*documents):
    return [Document.objects.get(pk=document.pk).source.name for document in documents]


def test_aliases_and_domains_gather_documents_and_give_them_back(root, library, work):
    documents = library(
        {"text": OPENED, "source": "The Ledger"},
        {"text": OPENED, "source": "", "url": "https://metro.ledger.example/a"},
        {"text": OPENED, "source": "", "url": "https://notledger.example/ledger.example"},
    )
    details = {"name": "Ledger Media", "kind": "news", "aliases": "the ledger\n"}
    added = root.post("/api/sources", details | {"domains": "https://www.Ledger.example/news"})
    assert (added.json()["aliases"], added.json()["domains"]) == (
        ["the ledger"],
        ["ledger.example"],
    )
    work()
    later = library({"text": OPENED, "source": "Unheard of", "url": "http://ledger.example/b"})
    assert sources_of(*documents, *later) == [
        *["Ledger Media"] * 2,
        "notledger.example",
        "Ledger Media",
    ]
    assert "The Ledger" not in [each["name"] for each in root.get("/api/sources").json()["results"]]

    root.put(f"/api/sources/{added.json()['id']}", {"name": "Ledger Media"})
    work()
    assert sources_of(*documents[:2]) == ["The Ledger", "metro.ledger.example"]


def test_a_renamed_source_still_takes_documents_under_its_old_name(root, library, work):
    (first,) = library({"text": OPENED, "source": "ledger"})
    root.put(f"/api/sources/{first.source_id}", {"name": "The Ledger"})
    work()
    assert sources_of(first, *library({"text": OPENED, "source": "Ledger"})) == ["The Ledger"] * 2


@pytest.mark.parametrize(
    "details",
    [{"name": "ONE"}, {"aliases": ["uno"]}, {"aliases": ["One"]}, {"domains": ["a.example"]}],
)
def test_a_name_belongs_to_one_source(root, details):
    root.post("/api/sources", {"name": "One", "aliases": ["Uno"], "domains": ["a.example"]})
    assert root.post("/api/sources", {"name": "Two", **details}).status_code == 409
    assert Source.objects.count() == 1


@pytest.mark.parametrize("domain", ["com", "not a domain/", "http://[", "a..example"])
def test_a_domain_has_to_be_one(root, domain):
    assert root.post("/api/sources", {"name": "One", "domains": [domain]}).status_code == 400


def test_a_prior_moves_the_verdicts_that_cite_the_source(root, cau, source, work):
    before = state(root, cau)
    assert root.post(f"{source}/prior", {"prior": 0.2}).status_code == 400
    root.post(f"{source}/prior", {"prior": 0.2, "reason": "Three corrections this year."})
    work()
    assert state(root, cau)["credibility"] == pytest.approx(0.2)
    assert state(root, cau)["belief"] < before["belief"]
    assert AuditEntry.objects.get(action="source.prior_set").after == {"prior": 0.2}
    root.post(f"{source}/prior", {"reason": "It has new editors."})
    work()
    assert state(root, cau)["belief"] == pytest.approx(before["belief"])


def test_a_change_recomputes_each_claim_once(root, cau, source, work, monkeypatch):
    recomputed = []
    monkeypatch.setattr("workspace.sources.jobs.recompute_and_settle", recomputed.append)
    root.post(f"{source}/prior", {"prior": 0.2, "reason": "Three corrections this year."})
    work()
    assert recomputed == [cau]


def test_blocking_withdraws_evidence_reopens_decisions_and_can_be_undone(
    root, cau, source, signed, work
):
    root.post(f"{source}/block", {"reason": "It invents quotations."})
    assert root.get(signed).json()["status"] == "reopened"
    assert root.post(f"{source}/block", {"reason": "Again."}).status_code == 409
    assert is_blocked("https://www.outlet1.example/page") and not is_blocked("https://b.example")
    work()
    assert root.get(f"/api/cau/{cau.pk}").json()["evidence"] == []
    root.post(f"{source}/unblock", {"reason": "That was another outlet."})
    work()
    assert state(root, cau)["verdict"] == "SUPPORTED"


def test_a_document_that_moves_to_a_blocked_source_stops_counting(root, cau, work):
    mill = f"/api/sources/{root.post('/api/sources', {'name': 'Mill'}).json()['id']}"
    root.post(f"{mill}/block", {"reason": "A content mill."})
    root.put(mill, {"name": "Mill", "domains": ["outlet1.example"]})
    work()
    assert state(root, cau)["verdict"] == "NEI"
    root.put(mill, {"name": "Mill"})
    work()
    assert state(root, cau)["verdict"] == "SUPPORTED"


def test_a_source_shows_the_claims_behind_its_trust_but_not_to_a_blind_reviewer(
    api, boss, client_for, colleague, cau, source, signed, work
):
    work()
    (earned,) = api.get(f"{source}/claims").json()["results"]
    assert (earned["cau"], earned["affirms"], earned["wrong"]) == (cau.pk, True, 0)
    trust = api.get(source).json()["trust"]
    assert trust["trust"] == pytest.approx(
        (3.5 + earned["right"]) / (5 + earned["right"]), abs=0.01
    )
    assert trust["low"] < 0.7 < trust["trust"] < trust["high"]
    page = source.removeprefix("/api")
    assert cau.normalized in api.get(page).text

    boss.post(f"{signed}/opinions", {"reviewer": colleague.pk})
    assert HeldOutTrust.objects.filter(cau=cau).exists()
    assert cau.normalized not in client_for(colleague).get(page).text


def test_anyone_marks_a_document_confidential_and_only_a_supervisor_lifts_it(api, boss):
    id = api.post("/api/documents", {"text": "Taxes rose."}).json()["id"]
    address = f"/api/documents/{id}/confidential"
    assert api.post(address, {"confidential": True}).json()["is_confidential"]
    assert api.post(address, {"confidential": False}).status_code == 403
    assert not boss.post(address, {"confidential": False}).json()["is_confidential"]


def test_spellings_of_one_address_share_a_key():
    same = [
        "https://www.A.example/검증/1/?utm_source=x#top",
        "http://m.a.example/%EA%B2%80%EC%A6%9D/1",
    ]
    other = [
        "https://a.example/검증/2",
        "https://a.example/검증/1?page=2",
        "https://b.example/검증/1",
    ]
    other += [f"http://a.example{end}" for end in ("/?q=%B0%A1", "/?q=%B3%AA", ":81/", ":82/")]
    assert len({page_key(url) for url in same}) == 1
    assert len({page_key(url) for url in [*same, *other]}) == 8
    assert page_key("") == page_key("http://[") == ""
