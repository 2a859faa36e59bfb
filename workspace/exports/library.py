"""Documents, as they leave the desk."""

from collections.abc import Iterator
from typing import Any

from django.db.models import F

from claims.models import DocumentVersion
from evidence.models import OF_EVIDENCE
from workspace.batches import in_batches
from workspace.exports.discretion import Disclosure, Discretion

_BATCH = 25  # One text can have two million characters.


def library_versions() -> Iterator[list[DocumentVersion]]:
    """What a search can cite today. An import makes evidence of every row, so no other is here."""
    versions = DocumentVersion.objects.filter(
        OF_EVIDENCE, document__latest=F("pk"), document__is_attached=False
    )
    return in_batches(versions.select_related("document"), _BATCH)


def every_version(asked: Disclosure) -> Iterator[list[DocumentVersion]]:
    versions = DocumentVersion.objects.select_related("document__report")
    if not asked.off_record:
        versions = versions.exclude(document__report__off_the_record=True)
    for batch in in_batches(versions, _BATCH):
        discretion = Discretion(asked)
        for version in batch:
            version.document.retraction_reason = discretion.note(version.document.retraction_reason)
        yield batch


def corpus_row(version: DocumentVersion) -> dict[str, Any]:
    """A row as `import_corpus` takes it. Sentences keep their numbers where they were given."""
    sentences = [version.text[start:end] for start, end in version.sentences or ()]
    row = {
        "id": version.document.external_id,
        "collection": version.document.collection,
        "title": version.title,
        "source": version.source_name,
        "author": version.author,
        "url": version.url,
        "date": version.date,
        **({"sentences": sentences} if sentences else {"text": version.text}),
        "lines": version.lines,
        "confidential": version.document.is_confidential,
    }
    return {name: value for name, value in row.items() if value}
