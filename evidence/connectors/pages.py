"""A page on the web, read as a document."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from claims.addresses import host_of
from claims.documents import Content
from claims.fact_checks import Review
from claims.runtime.catalogue import MULTILINGUAL_EMBEDDER
from claims.runtime.embedding import embed
from evidence.connectors.door import Door, web_address
from evidence.connectors.faults import Failure, Fault
from evidence.passages import Cut

MAX_ADDRESS_CHARACTERS = 2000
MAX_ATTACHED = 5


@dataclass(frozen=True)
class Page:
    content: Content
    reviews: Sequence[Review] = ()  # With any, it is a published fact-check, and not evidence.


def page_address(typed: str) -> str:
    """People leave out the scheme."""
    url = web_address(typed if "://" in typed else f"https://{typed}")
    if len(url) > MAX_ADDRESS_CHARACTERS:
        raise Failure(Fault.BAD_ADDRESS)
    return url


def download(door: Door, url: str) -> Page:
    """It is known by where the redirects ended, and its source is that site, whatever it says."""
    from claims.readers.documents import read_download

    reply = door.get(url)
    reply.require_success()
    url = page_address(reply.url)
    reading = read_download(reply.body, url, reply.headers.get("Content-Type", ""))
    # Or any page could put another site's article out of the score, by calling it a fact-check.
    reviews = [
        review if host_of(review.url) == host_of(url) else replace(review, url=url)
        for review in reading.reviews
    ]
    return Page(replace(reading.content, url=url, source=""), reviews)


def nearest(claim: str, content: Content, cuts: Sequence[Cut]) -> list[Cut]:
    """The few sentences of a page that are worth reading against a claim."""
    sentences = [content.text[slice(*cut.span)] for cut in cuts]
    vectors = embed(MULTILINGUAL_EMBEDDER, [claim, *sentences])
    return [cuts[index] for index in (-vectors[1:] @ vectors[0]).argsort()[:MAX_ATTACHED]]
