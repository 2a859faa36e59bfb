import pytest

from claims.analysis.types import Language
from claims.fact_checks import Review
from evidence.connectors.door import Door
from evidence.connectors.fact_check_tools import FactCheckTools
from evidence.connectors.faults import Failure, Fault
from evidence.connectors.service import Hit
from evidence.connectors.web_search import Brave, Searxng
from evidence.connectors.wikipedia import Wikipedia
from tests import stand_ins
from tests.stand_ins import KEY, Answer, serving

EN = Language.ENGLISH
RESULTS = [f"https://site{number}.example/" for number in range(25)]


class NotedTurns:
    def __init__(self):
        self.waits = []

    def take(self, interval):
        pass

    def postpone(self, seconds):
        self.waits.append(seconds)


@pytest.fixture
def start(request):
    def start(kind, key=KEY):
        running = serving(getattr(stand_ins, kind.__name__)())
        server = running.__enter__()
        request.addfinalizer(lambda: running.__exit__(None, None, None))
        address = getattr(server, "address", server.url)
        return server, kind(Door({server.host}), NotedTurns(), address, key, "desk@news.example")

    return start


def fault_of(service):
    with pytest.raises(Failure) as raised:
        list(service.search("line", EN))
    assert KEY not in f"{raised.value} {service}"
    return raised.value.fault


@pytest.mark.parametrize("kind", [Wikipedia, Searxng, Brave, FactCheckTools])
def test_finding_nothing_is_told_apart_from_failing(start, kind):
    server, service = start(kind)
    assert list(service.search("line", EN)) == []
    server.interruptions.append(Answer("<html>Sign in to this network</html>"))
    assert fault_of(service) is Fault.BAD_REPLY
    server.interruptions.append(Answer("Oops", 500))
    assert fault_of(service) is Fault.REFUSED


@pytest.mark.parametrize("kind", [Wikipedia, Searxng, Brave, FactCheckTools])
def test_a_busy_service_is_given_the_time_it_asks_for_and_then_more(start, kind):
    server, service = start(kind)
    server.interruptions += [Answer(status=429, headers={"Retry-After": "7"}), Answer(status=503)]
    assert list(service.search("line", EN)) == []
    assert service.turns.waits == [7, 10]
    server.interruptions += [Answer(status=429)] * 3
    assert fault_of(service) is Fault.BUSY
    assert len(server.requests) == 6


@pytest.mark.parametrize("kind", [Brave, FactCheckTools])
def test_a_wrong_key_is_named_and_never_travels_in_the_address(start, kind):
    server, service = start(kind, key="wrong")
    assert fault_of(service) is Fault.BAD_KEY
    assert "wrong" not in str(server.requests[0].query)


@pytest.mark.parametrize("kind", [Searxng, Brave])
def test_a_second_page_of_results_is_asked_for_only_when_it_is_needed(start, kind):
    server, service = start(kind)
    server.results = RESULTS
    hits = service.search("line", EN)
    assert (next(hits).url, len(server.requests)) == (RESULTS[0], 1)
    assert [hit.url for hit in hits] == RESULTS[1:20]


def test_wikipedia_ranks_and_continues_and_passes_over_disambiguation(start):
    server, service = start(Wikipedia)
    stops = {f"Stop {number}": "It is on the line." for number in range(6)}
    server.articles["en"] = {**stops, "Line": "Line may refer to:", "Garnet line": "A railway."}
    assert [hit.title for hit in service.search("line", EN)] == ["Garnet line", *stops]
    assert {request.query["maxlag"] for request in server.requests} == {"5"}


def test_wikipedia_errors_come_with_status_200(start):
    server, service = start(Wikipedia)
    lagging = server.error("maxlag", **{"Retry-After": "5"})
    server.interruptions += [lagging, server.error("cirrussearch-too-busy-error")]
    assert (list(service.search("line", EN)), service.turns.waits) == ([], [5, 10])
    server.interruptions += [server.error("readapidenied"), Answer({"some": "other API"})]
    assert [fault_of(service), fault_of(service)] == [Fault.REFUSED, Fault.BAD_REPLY]


def test_an_article_is_its_prose_with_its_address_and_last_edit(start):
    server, service = start(Wikipedia)
    server.articles["ko"]["나래 대교"] = (
        "나래 대교는 다리이다.\n\n\n== 역사 ==\n\n=== 개통 ===\n2011년에 개통했다.\n\n"
        "== 외부 링크 ==\n=== 공식 ===\n공식 웹사이트"
    )
    (hit,) = service.search("나래", Language.KOREAN)
    content = service.read(hit, Language.KOREAN).content
    assert (content.title, content.text) == (
        "나래 대교",
        "나래 대교는 다리이다.\n\n2011년에 개통했다.",
    )
    assert (content.url, content.date) == (hit.url, "2025-03-01")
    assert hit.url.startswith("https://ko.wikipedia.org/wiki/")
    assert service.read(Hit(hit.url, "Deleted since"), Language.KOREAN) is None


def test_searxng_with_failed_engines_or_no_json_has_not_searched(start):
    server, service = start(Searxng)
    server.unresponsive = [["duckduckgo", "CAPTCHA"]]
    assert fault_of(service) is Fault.NO_ENGINES
    server.results = RESULTS[:2]
    assert len(list(service.search("line", EN))) == 2
    server.formats = ["html"]
    assert fault_of(service) is Fault.NO_JSON


@pytest.mark.parametrize(
    ("limit", "remaining", "wait"),
    [("1, 15000", "0, 1000", 1), ("1, 15000", "1, 0", 1419704), ("50, 0", "0, 0", 1)],
)
def test_brave_is_left_alone_until_its_spent_window_resets(start, limit, remaining, wait):
    server, service = start(Brave)
    server.interruptions.append(server.limited(limit, remaining, "1, 1419704"))
    assert (list(service.search("line", EN)), service.turns.waits) == ([], [wait])


def test_fact_checks_are_followed_to_a_second_page_and_partial_ones_dropped(start):
    server, service = start(FactCheckTools)
    server.claims += [{"text": "The line has no review."}, {"text": "A line.", "claimReview": [{}]}]
    for url in RESULTS:
        server.add("The line is\0 closed.", "False", url)
    reviews = service.search("line", EN)
    assert [review.url for review in reviews] == RESULTS[:18]
    assert reviews[0] == Review(
        "The line is closed.", "False", RESULTS[0], "", "Rail Check", "2025-02-03", "A post"
    )
