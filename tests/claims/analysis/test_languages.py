import unicodedata

import pytest

from claims.analysis.languages import detect_language
from claims.analysis.types import Language


@pytest.mark.parametrize(
    "text",
    [
        "Vaccines cause autism",
        "José Mourinho is Portuguese.",
        "Les Misérables is a novel.",
        "Nikolaj Coster-Waldau worked with Fox.",
        "Parasite (기생충) won.",
        "Xi Jinping (习近平) visited Moscow.",
        "BRIDGE CLOSED AFTER FLOOD",
        "Hello",
        "61%",
        "",
    ],
)
def test_english_stays_english_among_foreign_names(text):
    assert detect_language(text) is Language.ENGLISH


@pytest.mark.parametrize(
    "text",
    [
        "Apple Vision Pro Max는 WWDC 2023에서 공개됐다.",
        "One Flew over the Cuckoo's Nest는 소설이다.",
        "與野, 예산안 合意",
        "백신 위험 https://example.org/a-long-path-of-english-words #vaccine #truth",
        unicodedata.normalize("NFD", "정부는 예산을 삭감했다."),
    ],
)
def test_korean_stays_korean_among_other_scripts(text):
    assert detect_language(text) is Language.KOREAN


@pytest.mark.parametrize(
    "text",
    [
        "Le gouvernement a réduit le budget.",
        "La vacuna causa autismo.",
        "Die Impfung ist sicher.",
        "Vaksin menyebabkan autisme.",
        "LE PONT EST FERMÉ DEPUIS LUNDI",
        "Apple は iPhone 15 を発表した。",
        "疫苗是安全的。",
        "Вакцина безопасна.",
        "اللقاح آمن",
    ],
)
def test_any_other_language_is_other(text):
    assert detect_language(text) is Language.OTHER


def test_a_long_text_is_judged_by_more_than_its_opening():
    text = "The ministry published this report. " * 200 + "정부는 예산을 삭감했다. " * 5000
    assert detect_language(text) is Language.KOREAN
