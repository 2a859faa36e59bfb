"""Storing documents. A change never edits one: it adds a version."""

import hashlib
import json
from contextlib import suppress
from dataclasses import asdict, dataclass
from urllib.parse import urlsplit

from claims.analysis.languages import detect_language
from claims.models import Document, DocumentVersion, Source
from claims.spans import Span


@dataclass(frozen=True)
class Content:
    """A document as it arrives."""

    text: str
    title: str = ""
    source: str = ""
    author: str = ""
    url: str = ""
    date: str = ""
    sentences: list[Span] | None = None
    lines: list[int] | None = None

    @property
    def sha256(self) -> str:
        given = {name: value for name, value in asdict(self).items() if value}
        return hashlib.sha256(json.dumps(given, sort_keys=True).encode()).hexdigest()

    @property
    def source_name(self) -> str:
        """The source as given, or else the site that the address names."""
        with suppress(ValueError):
            host = urlsplit(self.url).hostname or ""
            return self.source or host.removeprefix("www.")[:200]
        return self.source


def is_stored(collection: str, external_id: str, content: Content) -> bool:
    """Whether this very document is in the library, even from a file of another name."""
    hashes = dict(
        Document.objects.filter(external_id=external_id).values_list("collection", "latest__sha256")
    )
    if collection in hashes:
        return hashes[collection] == content.sha256
    return content.sha256 in hashes.values()


def add_version(document: Document, content: Content) -> DocumentVersion:
    version = DocumentVersion.objects.create(
        document=document,
        number=document.current.number + 1 if document.latest_id else 1,
        title=content.title,
        text=content.text,
        source_name=content.source,
        author=content.author,
        url=content.url,
        date=content.date,
        language=detect_language(content.text),
        sentences=content.sentences,
        lines=content.lines,
        sha256=content.sha256,
    )
    document.latest = version
    document.source = source_named(content.source_name) if content.source_name else None
    document.save(update_fields=["latest", "source"])
    return version


def source_named(name: str) -> Source:
    return Source.objects.get_or_create(name__iexact=name, defaults={"name": name})[0]
