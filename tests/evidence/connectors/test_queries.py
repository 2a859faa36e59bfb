import pytest

from claims.analysis.types import Language
from evidence.comparison.words import language_of
from evidence.connectors.queries import MAX_QUERIES, plain, terms_of


@pytest.mark.parametrize(
    ("claim", "subject", "keywords"),
    [
        ("The Garnet line opened in March 2019.", "Garnet line", "Garnet line opened"),
        ("The Bank of England cut rates to 5.25%.", "Bank of England", "Bank of England rates cut"),
        ("Vaccines cause autism.", "Vaccines", "Vaccines autism cause"),
        ("The population of Seoul is over 20 million.", "Seoul", "Seoul population"),
        ("한국은행은 지난달 기준금리를 3.5%로 동결했다.", "한국은행", "한국은행 기준금리 동결"),
        ("다온시가 버스 요금을 올렸다.", "다온시", "다온시 버스 요금"),
        ("백신이 자폐증을 유발한다.", "백신", "백신 자폐증 유발"),
    ],
)
def test_the_subject_is_asked_for_first_and_figures_never(claim, subject, keywords):
    queries = terms_of(claim, language_of(claim)).for_an_encyclopedia()
    assert [query.text for query in queries[:2]] == [subject, keywords]


def test_a_claims_words_never_become_a_services_commands():
    typed = '!!g :fr insource:/x/ -fares "line" OR 1,200 can\'t* 3.5%'
    assert plain(typed) == "g fr insource x fares line or 1,200 can't 3.5%"


@pytest.mark.parametrize("claim", ["It is not so.", "Ann, Bo and Cy of Dee met Eve in Fife. " * 30])
def test_any_claim_gives_a_few_queries_that_every_service_takes(claim):
    terms = terms_of(claim, Language.ENGLISH)
    for queries in (terms.for_an_encyclopedia(), terms.for_the_web(), terms.for_short_texts()):
        assert 1 <= len(queries) <= MAX_QUERIES
        assert all(len(query.text) <= 300 and len(query.text.split()) <= 50 for query in queries)
