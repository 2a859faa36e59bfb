"""Freezing what was fetched as documents in the library."""

from dataclasses import replace

from django.utils import timezone

from claims.addresses import page_key
from claims.documents import Content
from claims.models import Document
from claims.readers.corpus import Entry
from evidence.connectors.pages import Page
from evidence.index import sync_index
from evidence.models import Passage
from workspace.accounts.actors import Actor, Automatic
from workspace.connectors.models import Visit
from workspace.connectors.queries import FRESH_FOR, is_ruled_out
from workspace.imports.importing import import_entries
from workspace.library.fact_checks import store_fact_checks

COLLECTION = "web"

_LONGEST_ID = 500
_AUTOMATIC = Automatic()


def keep_page(page: Page, asked_for: str) -> None:
    """Of a published fact-check, only its reviews are kept."""
    if page.reviews:
        store_fact_checks(page.reviews, actor=_AUTOMATIC)
    elif not is_ruled_out(page.content.url):  # A redirect may have led there.
        keep_content(page.content)
    for key in {page_key(asked_for), page_key(page.content.url)}:
        Visit.objects.update_or_create(page_key=key, defaults={"at": timezone.now()})


def keep_content(content: Content, id: str = "", *, actor: Actor = _AUTOMATIC) -> Document:
    """With no id it is known by its address, however that is spelled.

    If it has changed, it becomes a new version. `index_fetched` makes it searchable.
    """
    if not id and (known := document_at(content.url)):
        id, content = known.external_id, replace(content, url=known.current.url)
        if content.text == known.current.text and known.current.date:
            content = replace(content, date=known.current.date)  # An edit that left the text alone.
    id = id or (content.url if len(content.url) <= _LONGEST_ID else page_key(content.url))
    import_entries([Entry(COLLECTION, id, content)], actor=actor)
    # An import that has this very document, under the same id, leaves nothing to add.
    same = Document.objects.filter(external_id=id)
    return (
        same.filter(collection=COLLECTION).first() or same.filter(latest__sha256=content.sha256)[0]
    )


def index_fetched() -> None:
    """Only what connectors have fetched, so that no claim waits for an import to be indexed."""
    waiting = Passage.objects.filter(indexed=False, document__collection=COLLECTION)
    if documents := set(waiting.values_list("document", flat=True)):
        sync_index(documents=documents)


def document_at(url: str) -> Document | None:
    return Document.objects.filter(collection=COLLECTION, latest__page_key=page_key(url)).first()


def was_fetched_lately(url: str) -> bool:
    return Visit.objects.filter(page_key=page_key(url), at__gte=timezone.now() - FRESH_FOR).exists()
