import pytest

from claims.fact_checks import Review, Stored
from workspace.accounts.actors import CommandLine
from workspace.library.fact_checks import store_fact_checks

CLAIM = "The Garnet line opened in 2019."
ADDRESS = "https://checks.example/garnet"


@pytest.fixture
def publish(work):
    def publish(*claims, rating="False"):
        reviews = [Review(claim, rating, ADDRESS, publisher="Checks") for claim in claims]
        outcomes = store_fact_checks(reviews, actor=CommandLine())
        work()
        return outcomes

    return publish


def shown(api, cau):
    matches = api.get(f"/api/cau/{cau.pk}").json()["prior_checks"]
    return {match["fact_check"]["claim"]: match["is_same"] for match in matches}


def test_a_fact_check_is_shown_beside_its_claim_and_leaves_the_verdict_alone(api, cau, publish):
    before = api.get(f"/api/cau/{cau.pk}").json()["state"]
    same, other_year = "In 2019 the Garnet line was opened.", "The Garnet line opened in 2017."
    denial = "The Garnet line did not open in 2019."
    publish(same, other_year, denial, "Garlic cures influenza.")
    assert shown(api, cau) == {same: True, other_year: False, denial: False}
    assert api.get(f"/api/cau/{cau.pk}").json()["state"] == before
    assert ADDRESS in api.get(f"/cau/{cau.pk}").text


def test_a_later_claim_finds_it_in_either_language_until_reworded(
    api, library, paste, publish, work
):
    publish("Unemployment in Seoul rose to 7% in 2024.")
    cau = paste("2024년 서울의 실업률은 7%로 올랐다.").caus.get()
    assert list(shown(api, cau).values()) == [True]
    api.post(f"/api/cau/{cau.pk}/wording", {"normalized": "보라선은 2019년에 개통했다."})
    work()
    assert shown(api, cau) == {}


def test_storing_again_changes_only_a_corrected_rating(api, library, publish):
    outcomes = [publish(CLAIM), publish(CLAIM), publish(CLAIM, rating="True")]
    assert outcomes == [[Stored.ADDED], [Stored.UNCHANGED], [Stored.UPDATED]]
    assert [each["rating"] for each in api.get("/api/fact-checks?q=garnet").json()["results"]] == [
        "True"
    ]


def test_the_page_of_a_fact_check_is_not_evidence_whichever_came_first(
    api, library, paste, publish
):
    page = {
        "text": "Passenger service on the Garnet line began in 2019.",
        "url": f"{ADDRESS}/?utm_id=1",
    }
    library(page)
    cau = paste(CLAIM).caus.get()
    assert api.get(f"/api/cau/{cau.pk}").json()["verdict"] == "SUPPORTED"
    publish(CLAIM, rating="True")
    library(page)
    publish()
    case = api.get(f"/api/cau/{cau.pk}").json()
    assert (case["verdict"], case["evidence"]) == ("NEI", [])
    assert paste(CLAIM).caus.get().edges.count() == 0
