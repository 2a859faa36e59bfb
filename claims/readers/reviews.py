"""ClaimReviews in schema.org's JSON-LD: alone, in a list, a graph or a DataFeed."""

import html
import json
import re
from collections.abc import Iterator
from contextlib import suppress
from typing import Any
from urllib.parse import urljoin

from claims.addresses import host_of
from claims.errors import BadRow
from claims.fact_checks import Review
from claims.limits import MAX_REPORT_CHARACTERS
from claims.readers.dates import DateColumn, date_if_clear
from claims.readers.lines import tidy

Node = dict[str, Any]

_ENTITY = re.compile(r"&#?\w+;")
_STARTS_WITH_A_HOST = re.compile(r"[\w-]+(\.[\w-]+)+/")
_LONGEST_URL = 2000


def reviews_in_script(text: str, page_url: str = "") -> Iterator[Review | BadRow]:
    """Those of one `application/ld+json` block, which sites write by hand and loosely."""
    if "ClaimReview" not in text:
        return
    opening = re.search(r"(?<!CDATA)\[\s*\{|\{", text)
    try:
        # Decoding from the first bracket passes over CDATA marks and a closing semicolon.
        value, _ = json.JSONDecoder(strict=False).raw_decode(
            text, opening.start() if opening else 0
        )
    except (ValueError, RecursionError):
        yield BadRow("A ClaimReview is not valid JSON.", "Ask its publisher to correct it.")
    else:
        yield from reviews_in(value, page_url)


def reviews_in(value: object, page_url: str = "") -> Iterator[Review | BadRow]:
    nodes = list(_nodes(value))
    named = {
        node["@id"]: node for node in nodes if isinstance(node.get("@id"), str) and "name" in node
    }
    for node in nodes:
        types = [re.split("[/:]", _text(name))[-1].lower() for name in _listed(node.get("@type"))]
        if "claimreview" in types or (not types and "claimReviewed" in node):
            try:
                yield from _review(node, named, page_url)
            except BadRow as problem:
                yield problem


def _review(node: Node, named: dict[str, Node], page_url: str) -> Iterator[Review | BadRow]:
    def linked(owner: Node, key: str) -> list[Node]:
        given = [
            {"name": each} if isinstance(each, str) else each for each in _listed(owner.get(key))
        ]
        return [
            named.get(_text(each.get("@id")), {}) | each for each in given if isinstance(each, dict)
        ]

    def first(owner: Node, key: str) -> Node:
        return next(iter(linked(owner, key)), {})

    rated, rating = first(node, "itemReviewed"), first(node, "reviewRating")
    url = _address(_text(node.get("url")) or _text(node.get("mainEntityOfPage")), page_url)
    desks = [author for author in linked(node, "author") if author.get("@type") != "Person"]
    publishers = [_text(desk.get("name")) for desk in linked(node, "publisher") + desks]
    date, claim_date = (_text(each.get("datePublished")) for each in (node, rated))
    review = Review(
        claim=_text(node.get("claimReviewed")),
        rating=_text(rating.get("alternateName")) or _text(rating.get("name")),
        url=url,
        title=(_text(node.get("headline")) or _text(node.get("name")))[:2000],
        publisher=next(filter(None, publishers), host_of(url))[:200],
        date=date_if_clear(date),
        claimant=_text(first(rated, "author").get("name"))[:200],
        claim_date=date_if_clear(claim_date),
    )
    needed = {
        "claimReviewed": review.claim,
        "reviewRating.alternateName": review.rating,
        "url": url,
    }
    for name, given in needed.items():
        if not given or len(given) > MAX_REPORT_CHARACTERS:
            raise BadRow(f"A ClaimReview has no usable “{name}”.", "Add it, and import it again.")
    yield review
    if question := DateColumn([date]).question or DateColumn([claim_date]).question:
        written, days = question
        yield BadRow(
            f"“{written}” could be {' or '.join(sorted(set(days.values())))}, "
            "so its ClaimReview was kept without that date.",
            "Write the one you mean, and import it again.",
        )


def _nodes(value: object) -> Iterator[Node]:
    waiting = [value]
    while waiting:
        value = waiting.pop()
        if isinstance(value, dict):
            yield value
            value = list(value.values())
        if isinstance(value, list):
            waiting.extend(reversed(value))


def _listed(value: object) -> list[Any]:
    return value if isinstance(value, list) else [] if value is None else [value]


def _text(value: object) -> str:
    """JSON-LD lets any value be a list, or an object that wraps it."""
    value = next(iter(_listed(value)), "")
    if isinstance(value, dict):
        value = value.get("@value") or value.get("@id")
    if not isinstance(value, str | int):
        return ""
    return tidy(_ENTITY.sub(lambda entity: html.unescape(entity[0]), str(value)))


def _address(url: str, page_url: str) -> str:
    """Only a web address will do, since it becomes a link."""
    with suppress(ValueError):
        url = urljoin(page_url or "https://", f"//{url}" if _STARTS_WITH_A_HOST.match(url) else url)
        if re.match("(?i)https?://", url) and host_of(url) and len(url) <= _LONGEST_URL:
            return url
    return ""
