import datetime

import pytest

from benchmarks.reading.checkworthiness import invented
from claims.analysis.checkworthiness import WORTH_CHECKING
from claims.analysis.pipeline import analyze, analyze_many


def scores(analysis):
    return [proposition.checkworthiness for proposition in analysis.propositions]


@pytest.mark.parametrize("language", ["en", "ko"])
@pytest.mark.parametrize("worthy", [True, False])
def test_claims_outside_politics_are_told_from_small_talk(language, worthy):
    rows = [row for row in invented() if row["id"].startswith(f"invented {language}")]
    analyses = list(analyze_many(row["text"] for row in rows if row["label"] == worthy))
    right = [(max(scores(one), default=0) >= WORTH_CHECKING) == worthy for one in analyses]
    assert sum(right) >= 0.8 * len(right) > 0


@pytest.mark.parametrize(
    "text",
    [
        "Did unemployment rise by 5% in 2020?",
        "Good morning, everyone!",
        "Taxes should be lower.",
        "실업률이 5% 올랐습니까?",
        "여러분, 안녕하세요!",
    ],
)
def test_questions_greetings_and_opinions_score_nothing(text):
    assert set(scores(analyze(text))) == {0}


@pytest.mark.parametrize(
    "text",
    [
        "Hello! I had soup for lunch. The city cut its health budget by 40% last year.",
        "안녕하세요! 나는 점심에 국을 먹었다. 시는 지난해 보건 예산을 40% 삭감했다.",
    ],
)
def test_each_proposition_of_a_document_has_its_own_score(text):
    greeting, lunch, budget = scores(analyze(text))
    assert greeting == 0 < lunch < WORTH_CHECKING < budget <= 1


def test_texts_read_together_keep_their_own_scores_and_dates():
    texts = ["Rents doubled last year.", "", "Le pont est fermé depuis lundi.", "I made some tea."]
    dates = [datetime.date(2024, 3, 14), None, None, None]
    together = list(analyze_many(texts, dates=dates))
    assert together[0].propositions[0].normalized == "Rents doubled in 2023."
    for text, date, analysis in zip(texts, dates, together, strict=True):
        assert scores(analysis) == pytest.approx(scores(analyze(text, date=date)), abs=0.02)
