"""RSS and Atom feeds."""

import hashlib
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from io import BytesIO
from typing import Any

from claims.documents import Content
from claims.limits import MAX_EVIDENCE_CHARACTERS
from claims.readers.lines import tidy
from evidence.connectors.door import Door, Reply
from evidence.connectors.faults import Failure, Fault
from evidence.connectors.pages import Page, page_address

_ACCEPT = "application/atom+xml, application/rss+xml, application/xml;q=0.9, */*;q=0.1"
_LONGEST_VALIDATOR = 500
_LONGEST_NAME = 200


@dataclass(frozen=True)
class Validators:
    """With these, a server answers "not modified" in place of the whole feed."""

    etag: str = ""
    last_modified: str = ""


@dataclass(frozen=True)
class Item:
    id: str
    key: str  # It changes when the entry is updated.
    link: str  # Blank if it has no page of its own.
    content: Content  # What the feed itself says of it.

    def completing(self, page: Page) -> Page:
        """A feed often has the date that its pages leave out."""
        own, given = page.content, self.content
        content = replace(own, title=own.title or given.title, date=own.date or given.date)
        return replace(page, content=content)


@dataclass(frozen=True)
class Listing:
    title: str
    items: list[Item]
    validators: Validators


def request_items(door: Door, url: str, known: Validators) -> Reply:
    conditions = {"If-None-Match": known.etag, "If-Modified-Since": known.last_modified}
    given = {name: value for name, value in conditions.items() if value}
    return door.get(url, headers={"Accept": _ACCEPT, **given})


def read_items(reply: Reply) -> Listing | None:
    """None if the feed has not changed."""
    import feedparser

    if reply.status == 304:
        return None
    reply.require_success()
    headers = {"content-location": reply.url, "content-type": reply.headers.get("Content-Type", "")}
    try:
        # A stream, because it would take bytes for the name of a file to open.
        parsed = feedparser.parse(BytesIO(reply.body), response_headers=headers)
    except Exception:  # It raises whatever its insides do.
        raise Failure(Fault.BAD_REPLY) from None
    if not parsed.get("version"):
        raise Failure(Fault.BAD_REPLY)
    title = _text(parsed.feed.get("title_detail"))[:_LONGEST_NAME]
    items = [_item(entry, reply.url) for entry in parsed.entries]
    return Listing(title, items, Validators(*(_kept(reply, n) for n in ("ETag", "Last-Modified"))))


def _item(entry: Any, feed_url: str) -> Item:
    link = ""
    if "://" in entry.get("link", ""):
        with suppress(Failure):
            link = page_address(entry["link"])
    title = _text(entry.get("title_detail"))
    texts = map(_text, [*entry.get("content", []), entry.get("summary_detail")])
    text = max((one for one in texts if len(one) <= MAX_EVIDENCE_CHARACTERS), key=len, default="")
    # Past its own `get`, which would answer with the date of publication, and warn.
    updated = dict.get(entry, "updated_parsed")
    content = Content(
        text or title,
        title,
        author=tidy(entry.get("author", ""))[:_LONGEST_NAME],
        url=link or feed_url,
        date=_iso(entry.get("published_parsed") or updated),
    )
    id = _digest(feed_url, entry.get("id") or link or content.text)
    return Item(id, _digest(id, _iso(updated)), link, content)


def _text(detail: Any) -> str:
    from claims.readers.pages import fragment_text

    if not detail:
        return ""
    return tidy(fragment_text(detail.value) if "html" in detail.type else detail.value).strip()


def _iso(time: Any) -> str:
    with suppress(TypeError, ValueError):  # It has none, or one in the year 0.
        return datetime(*time[:6]).replace(tzinfo=UTC).isoformat()
    return ""


def _digest(*parts: str) -> str:
    return hashlib.sha256(ascii(parts).encode()).hexdigest()[:32]


def _kept(reply: Reply, name: str) -> str:
    value = reply.headers.get(name, "")
    return value if value.isprintable() and len(value) <= _LONGEST_VALIDATOR else ""
