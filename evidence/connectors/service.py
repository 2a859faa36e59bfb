"""What the search services share: taking turns, backing off, and checking a reply's shape."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from typing import ClassVar, Protocol, TypeVar

from pydantic import BaseModel, ValidationError

from claims.analysis.types import Language
from claims.errors import Problem
from claims.fact_checks import Review
from evidence.connectors.door import Door, Reply
from evidence.connectors.faults import Failure, Fault
from evidence.connectors.pages import Page, download
from evidence.connectors.queries import Query, Terms

Shape = TypeVar("Shape", bound=BaseModel)

MAX_RESULT_PAGES = 2
_ATTEMPTS = 3
_FIRST_BACKOFF_SECONDS = 5.0
_PASSING_STATUSES = (429, 502, 503, 504)


class Turns(Protocol):
    """Spaces out the requests to one service, whoever makes them."""

    def take(self, interval: float) -> None:
        """Waits until a request may go, and keeps the next one back by `interval` seconds."""

    def postpone(self, seconds: float) -> None: ...


@dataclass(frozen=True)
class Hit:
    url: str
    title: str = ""


@dataclass(frozen=True)
class Service(ABC):
    door: Door
    turns: Turns
    address: str
    key: str = field(default="", repr=False)
    contact: str = ""

    ADDRESS: ClassVar[str] = ""
    NEEDS: ClassVar[tuple[str, ...]] = ()  # Which of `key` and `contact` it cannot work without.
    INTERVAL: ClassVar[float] = 1.0  # In seconds, between requests.

    @abstractmethod
    def queries(self, terms: Terms) -> list[Query]:
        """What to ask, in order."""

    def ask(self, url: str, params: Mapping[str, str | int], shape: type[Shape]) -> Shape:
        for attempt in range(_ATTEMPTS):
            self.turns.take(self.INTERVAL)
            reply = self.door.get(url, params, {"Accept": "application/json", **self.headers()})
            if not self.is_busy(reply):
                self.require_answer(reply)
                return read_as(shape, reply)
            self.turns.postpone(self.wait_asked(reply) or _FIRST_BACKOFF_SECONDS * 2**attempt)
        raise Failure(Fault.BUSY)

    def headers(self) -> dict[str, str]:
        """A key goes here and never in the address, which servers and libraries log."""
        return {}

    def is_busy(self, reply: Reply) -> bool:
        return reply.status in _PASSING_STATUSES

    def wait_asked(self, reply: Reply) -> float | None:
        return reply.retry_after

    def require_answer(self, reply: Reply) -> None:
        reply.require_success()


class PageSearch(Service):
    @abstractmethod
    def search(self, query: str, language: Language) -> Iterator[Hit]:
        """Best first. A further page of results is asked for only when it is reached."""

    def read(self, hit: Hit, language: Language) -> Page | None:
        """The page itself, since an engine's snippet can cut a sentence off before its "not".

        None if that one page is not to be had, which is no failure of the service.
        """
        with suppress(Problem):
            return download(self.door, hit.url)
        return None

    def queries(self, terms: Terms) -> list[Query]:
        return terms.for_the_web()


class FactCheckSearch(Service):
    @abstractmethod
    def search(self, query: str, language: Language) -> list[Review]: ...


def read_as(shape: type[Shape], reply: Reply) -> Shape:
    try:
        return shape.model_validate_json(reply.body)
    except ValidationError:
        raise Failure(Fault.BAD_REPLY) from None
