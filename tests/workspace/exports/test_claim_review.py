import json

import pytest

from claims.fact_checks import Review
from claims.models import Cau
from claims.readers.reviews import reviews_in_script
from workspace.decisions.models import Rating

CORRECTION = {"verdict": "REFUTED", "reason": "A trial run.", "public_note": "We were wrong."}
FILE = "claimreview.jsonld"


@pytest.fixture
def feed(fetch):
    return lambda: json.loads(fetch(FILE))["dataFeedElement"]


@pytest.fixture
def publish(decide, boss):
    def publish(cau, **fields):
        address = decide(cau, reason="Checked.", **fields)
        boss.post(f"{address}/sign-off")
        article = {"url": "https://desk.example/a", "date": "2025-05-01", "write_up": "</script>"}
        assert boss.post(f"{address}/publish", article).status_code == 200

    return publish


def test_only_what_is_published_has_one(cau, signed, api, feed):
    assert api.get(f"/api/cau/{cau.pk}/export/{FILE}").status_code == 409
    assert feed() == []
    assert FILE not in api.get(f"/cau/{cau.pk}").text


def test_it_reads_back_unchanged_singly_and_in_the_feed(published, signed, api, root, fetch):
    root.put("/api/exports/publisher", {"name": "팩트 데스크", "url": "https://desk.example"})
    expected = Review(
        claim="The Garnet line opened in 2019.",
        rating="Supported",
        url="https://desk.example/garnet",
        publisher="팩트 데스크",
        date="2025-05-01",
        claimant="post.example",
    )
    for content in (fetch(FILE, published), fetch(FILE)):
        assert list(reviews_in_script(content.decode())) == [expected]
    for page in (f"/cau/{published.pk}", signed.removeprefix("/api")):
        assert FILE in api.get(page).text


def test_it_follows_corrections_and_a_withdrawal(published, api, boss, decide, fetch, feed):
    correction = decide(published, **CORRECTION)
    assert feed()[0]["item"]["reviewRating"]["ratingValue"] == 5
    boss.post(f"{correction}/sign-off")
    review = json.loads(fetch(FILE, published))
    assert [item["item"] for item in feed()] == [review]
    assert (review["reviewRating"]["alternateName"], review["version"]) == ("Refuted", 2)
    assert review["datePublished"] == "2025-05-01" < review["dateModified"]
    assert [note["text"] for note in review["correction"]] == ["We were wrong."]
    assert "trial run" not in json.dumps(review)

    boss.post(f"{decide(published, withdraw=True, public_note='Withdrawn.')}/sign-off")
    (item,) = feed()
    assert (item["item"], item["description"], item["url"]) == (None, "Withdrawn.", review["url"])
    assert item["dateDeleted"] == review["dateModified"]
    assert list(reviews_in_script(fetch(FILE).decode())) == []
    assert api.get(f"/api/cau/{published.pk}/export/{FILE}").status_code == 409


def test_it_keeps_the_wording_that_was_rated(published, api, fetch):
    api.post(f"/api/cau/{published.pk}/wording", {"normalized": "The line shut.", "reason": "No."})
    published.refresh_from_db()
    assert published.normalized == "The line shut."
    assert json.loads(fetch(FILE, published))["claimReviewed"] == "The Garnet line opened in 2019."


def test_a_later_speaker_or_scale_changes_nothing_that_was_published(
    library, paste, publish, fetch
):
    cau = paste("Mayor Ilsa Quenard said that taxes rose.").caus.get(normalized="Taxes rose.")
    publish(cau)
    before = fetch(FILE, cau)
    assert b"Quenard" in before
    Cau.objects.filter(pk=cau.pk).update(operators=[])
    Rating.objects.update(is_preferred=False)
    assert fetch(FILE, cau) == before


def test_claims_rated_together_are_one_review(library, paste, publish, root, fetch, feed):
    root.post("/api/ratings/preset", {"name": "snu"})
    scale = {each["name"]: each["id"] for each in root.get("/api/ratings").json()["results"]}
    first, second = paste("The dam burst. The town flooded.").caus.order_by("id")
    publish(first, also=[second.pk], rating=scale["대체로 사실 아님"])
    (item,) = feed()
    assert item["item"]["claimReviewed"] == "The dam burst. The town flooded."
    assert item["item"]["reviewRating"]["ratingValue"] == 2
    assert item["item"]["author"]["name"] == "desk.example"
    assert b"</script>" not in fetch(FILE, second)
    assert json.loads(fetch(FILE, second))["reviewBody"] == "</script>"


@pytest.mark.parametrize(
    ("text", "fields", "claimant"),
    [
        ("Rosa Quill said that the dam burst.", {}, "Rosa Quill"),
        ("Rosa Quill denied that the dam burst.", {}, None),
        ("The dam burst.", {"confidential": True}, None),
    ],
)
def test_it_names_only_someone_who_made_the_claim_in_public(
    library, paste, publish, feed, text, fields, claimant
):
    cau = paste(text, source="post.example", **fields).caus.get(normalized="The dam burst.")
    publish(cau)
    assert feed()[0]["item"]["itemReviewed"].get("author", {}).get("name") == claimant
