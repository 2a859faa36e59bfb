import shutil

import pytest
from django.conf import settings

from claims.analysis.pipeline import analyze
from evidence.repeats import is_repeat
from evidence.types import Claim

RATE = "Unemployment in Seoul rose to 7% in 2024."
AGAIN = "In 2024, Seoul's unemployment rate climbed to 7%."
IN_KOREAN = "2024년 서울의 실업률은 7%로 올랐다."


def claim(text):
    analysis = analyze(text, score=False)
    return Claim(text, analysis.language, tuple(each.force for each in analysis.operators))


@pytest.mark.parametrize("text", [RATE, AGAIN, IN_KOREAN])
def test_the_same_claim_in_other_words_is_a_repeat(text):
    assert is_repeat(claim(RATE), claim(text))


@pytest.mark.parametrize(
    "text",
    [
        "Unemployment in Seoul rose to 12% in 2024.",
        "Unemployment in Seoul rose to 7.4% in 2024.",
        "Unemployment in Seoul rose to 7% in 2023.",
        "Unemployment in Busan rose to 7% in 2024.",
        "Unemployment in Seoul did not rise to 7% in 2024.",
        "Unemployment in Seoul fell to 7% in 2024.",
        "Inflation in Seoul rose to 7% in 2024.",
        "Unemployment in Seoul rose in 2024.",
        "2024년 서울의 실업률은 12%로 올랐다.",
        "2023년 서울의 실업률은 7%로 올랐다.",
        "2024년 부산의 실업률은 7%로 올랐다.",
        "2024년 서울의 실업률은 7%로 오르지 않았다.",
    ],
)
def test_another_number_date_name_or_polarity_is_never_a_repeat(text):
    assert not is_repeat(claim(RATE), claim(text))


def repeats(api, cau):
    return api.get(f"/api/cau/{cau.pk}").json()["repeats"]


def test_a_repeat_is_suggested_with_its_decision_and_linked_reversibly(
    api, library, paste, decide, work
):
    first = paste(RATE).caus.get()
    decide(first, verdict="REFUTED", reason="It was 4%.")
    shutil.rmtree(settings.HOME / "index")
    second = paste(IN_KOREAN).caus.get()
    (suggested,) = repeats(api, second)
    assert (suggested["status"], suggested["cau"]["decision"]["reason"]) == (
        "suggested",
        "It was 4%.",
    )

    def found(query):
        return len(api.get("/api/queue", {"q": query}).json()["results"])

    for status, count in (("linked", 2), ("suggested", 1), ("linked", 2)):
        api.post(f"/api/cau/{second.pk}/repeat", {"other": first.pk, "status": status})
        assert (repeats(api, first)[0]["status"], found("unemployment")) == (status, count)
    assert api.get(f"/api/cau/{second.pk}").json()["decision"] is None

    for wording, count in ((IN_KOREAN.replace("7%", "12%"), 0), (IN_KOREAN, 1)):
        api.post(f"/api/cau/{second.pk}/wording", {"normalized": wording})
        assert repeats(api, first) == []
        work()
        assert [each["status"] for each in repeats(api, first)] == ["linked"] * count


def test_different_claims_cannot_be_linked(api, cau, paste):
    link = {"other": paste(RATE).caus.get().pk, "status": "linked"}
    assert api.post(f"/api/cau/{cau.pk}/repeat", link).status_code == 409
