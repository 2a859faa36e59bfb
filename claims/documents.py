"""Storing documents. A change never edits one: it adds a version."""

import hashlib
import json
from dataclasses import asdict, dataclass

from claims.addresses import page_key
from claims.analysis.languages import detect_language
from claims.models import Document, DocumentVersion, FactCheck
from claims.sources import source_for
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


def add_version(document: Document, content: Content) -> DocumentVersion:
    version = DocumentVersion.objects.create(
        document=document,
        number=document.current.number + 1 if document.latest_id else 1,
        title=content.title,
        text=content.text,
        source_name=content.source,
        author=content.author,
        url=content.url,
        page_key=page_key(content.url),
        date=content.date,
        language=detect_language(content.text),
        sentences=content.sentences,
        lines=content.lines,
        sha256=content.sha256,
    )
    document.latest = version
    document.source = source_for(content.source, content.url)
    fact_checks = FactCheck.objects.filter(page_key=version.page_key)
    document.is_fact_check = bool(version.page_key) and fact_checks.exists()
    document.save(update_fields=["latest", "source", "is_fact_check"])
    return version
