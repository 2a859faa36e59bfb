"""Wikipedia in English and Korean, through MediaWiki's Action API."""

import re
from collections.abc import Iterator, Mapping
from datetime import datetime

from pydantic import BaseModel, Field

from claims.analysis.types import Language
from claims.documents import Content
from claims.readers.lines import tidy
from evidence.connectors.door import Reply, user_agent
from evidence.connectors.faults import Failure, Fault
from evidence.connectors.pages import Page
from evidence.connectors.queries import Query, Terms
from evidence.connectors.service import MAX_RESULT_PAGES, Hit, PageSearch

_COMMON: dict[str, str | int] = {
    "action": "query",
    "format": "json",
    "formatversion": 2,
    "maxlag": 5,
    "inprop": "url",
}
# These come with status 200.
_PASSING_ERRORS = ("maxlag", "ratelimited", "cirrussearch-too-busy-error")
_HEADING = re.compile(r"^(={2,6}) *(.*?) *\1$")
_BACK_MATTER = {
    *("See also", "Notes", "Footnotes", "References", "Sources", "Citations", "Bibliography"),
    *("Further reading", "External links"),
    *("같이 보기", "각주", "주석", "참고 문헌", "참고 자료", "외부 링크"),
}


class _Revision(BaseModel):
    timestamp: datetime


class _Article(BaseModel):
    title: str
    fullurl: str = ""
    index: int = 0  # Its rank. A generator's pages come in no order.
    pageprops: dict[str, str] = {}
    extract: str = ""
    revisions: list[_Revision] = []


class _Pages(BaseModel):
    pages: list[_Article] = []


class _Error(BaseModel):
    code: str


class _Answer(BaseModel):
    batchcomplete: bool = False
    query: _Pages = _Pages()  # Left out when nothing matches.
    onward: dict[str, str | int] = Field({}, alias="continue")
    error: _Error | None = None


class Wikipedia(PageSearch):
    ADDRESS = "https://{language}.wikipedia.org/w/api.php"
    # Wikimedia allows 200 requests a minute to an operator whom it can reach, and others 10.
    NEEDS = ("contact",)
    INTERVAL = 0.35

    def queries(self, terms: Terms) -> list[Query]:
        return terms.for_an_encyclopedia()

    def search(self, query: str, language: Language) -> Iterator[Hit]:
        wanted: dict[str, str | int] = {
            "generator": "search",
            "gsrsearch": query,
            "gsrnamespace": 0,
            "gsrlimit": 5,
            "prop": "info|pageprops",
            "ppprop": "disambiguation",
        }
        onward: dict[str, str | int] = {}
        for _ in range(MAX_RESULT_PAGES):
            answer = self._query(wanted | onward, language)
            for article in sorted(answer.query.pages, key=lambda article: article.index):
                if "disambiguation" not in article.pageprops:
                    yield Hit(article.fullurl, article.title)
            if not (onward := answer.onward):
                return

    def read(self, hit: Hit, language: Language) -> Page | None:
        """Dated by its last edit. The API gives only one whole article to a request."""
        wanted: dict[str, str | int] = {
            "titles": hit.title,
            "redirects": 1,
            "prop": "extracts|info|revisions",
            "explaintext": 1,
            "exsectionformat": "wiki",
            "rvprop": "timestamp",
        }
        for article in self._query(wanted, language).query.pages:
            if article.revisions and (text := _prose(tidy(article.extract))):
                edited = article.revisions[0].timestamp.date().isoformat()
                return Page(Content(text, article.title, url=article.fullurl, date=edited))
        return None

    def headers(self) -> dict[str, str]:
        return {"User-Agent": user_agent(self.contact)}

    def is_busy(self, reply: Reply) -> bool:
        return super().is_busy(reply) or reply.headers.get("MediaWiki-API-Error") in _PASSING_ERRORS

    def _query(self, wanted: Mapping[str, str | int], language: Language) -> _Answer:
        answer = self.ask(
            self.address.replace("{language}", language), {**_COMMON, **wanted}, _Answer
        )
        if answer.error:
            raise Failure(Fault.REFUSED, answer.error.code)
        if not (answer.batchcomplete or answer.onward):
            raise Failure(Fault.BAD_REPLY)
        return answer


def _prose(extract: str) -> str:
    """Without headings and lists of references, which would each be read as a statement."""
    paragraphs, is_back_matter = [], False
    for line in map(str.strip, extract.splitlines()):
        if heading := _HEADING.match(line):
            if heading[1] == "==":
                is_back_matter = heading[2] in _BACK_MATTER
        elif line and not is_back_matter:
            paragraphs.append(line)
    return "\n\n".join(paragraphs)
