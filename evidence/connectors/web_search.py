"""Web search: a SearXNG instance, or Brave's hosted API."""

import re
from collections.abc import Iterator
from typing import Literal

from pydantic import BaseModel

from claims.analysis.types import Language
from evidence.connectors.door import Reply
from evidence.connectors.faults import Failure, Fault
from evidence.connectors.service import MAX_RESULT_PAGES, Hit, PageSearch


class _Result(BaseModel):
    url: str | None = None


class _Results(BaseModel):
    results: list[_Result]

    @property
    def hits(self) -> list[Hit]:
        return [Hit(result.url) for result in self.results if result.url]


class _SearxngAnswer(_Results):
    unresponsive_engines: list[object] = []


class Searxng(PageSearch):
    def search(self, query: str, language: Language) -> Iterator[Hit]:
        url = self.address.rstrip("/").removesuffix("/search") + "/search"
        for page in range(1, MAX_RESULT_PAGES + 1):
            wanted = {"q": query, "format": "json", "language": language}
            answer = self.ask(url, {**wanted, "pageno": page}, _SearxngAnswer)
            if not answer.results:
                # It answers 200 even when every engine behind it has failed.
                if answer.unresponsive_engines and page == 1:
                    raise Failure(Fault.NO_ENGINES)
                return
            yield from answer.hits

    def require_answer(self, reply: Reply) -> None:
        if reply.status == 403:
            raise Failure(Fault.NO_JSON)
        super().require_answer(reply)


class _BraveQuery(BaseModel):
    more_results_available: bool = False


class _BraveAnswer(BaseModel):
    type: Literal["search"]
    query: _BraveQuery = _BraveQuery()
    web: _Results = _Results(results=[])  # Left out when nothing matches.


class Brave(PageSearch):
    ADDRESS = "https://api.search.brave.com/res/v1/web/search"
    NEEDS = ("key",)

    def search(self, query: str, language: Language) -> Iterator[Hit]:
        wanted = {"q": query, "search_lang": language, "result_filter": "web"}
        for page in range(MAX_RESULT_PAGES):  # Its offset counts pages, not results.
            answer = self.ask(self.address, {**wanted, "count": 10, "offset": page}, _BraveAnswer)
            yield from answer.web.hits
            if not answer.query.more_results_available:
                return

    def headers(self) -> dict[str, str]:
        return {"X-Subscription-Token": self.key}

    def wait_asked(self, reply: Reply) -> float | None:
        """Each header has a figure for every window, such as the second and the month."""
        limits, left, resets = (
            map(int, re.findall(r"\d{1,9}", reply.headers.get(f"X-RateLimit-{name}", "")))
            for name in ("Limit", "Remaining", "Reset")
        )
        windows = zip(limits, left, resets, strict=False)
        # A limit of 0 is no limit.
        spent = [reset for limit, remaining, reset in windows if limit and not remaining]
        return max(spent, default=reply.retry_after)

    def require_answer(self, reply: Reply) -> None:
        if reply.status == 402:
            raise Failure(Fault.BUSY)
        if reply.status != 200 and b"SUBSCRIPTION_TOKEN_INVALID" in reply.body:
            raise Failure(Fault.BAD_KEY)
        super().require_answer(reply)
