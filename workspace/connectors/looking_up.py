"""Asking the services about claims. It runs in workers, outside any transaction."""

import hashlib
from collections.abc import Iterable, Iterator, Sequence
from copy import copy
from functools import partial
from itertools import takewhile, tee

from django.db.models import Exists, OuterRef, Q, QuerySet

from claims.addresses import page_key
from claims.analysis.types import Language
from claims.models import Cau, Document
from evidence.connectors.faults import Failure, Fault
from evidence.connectors.harvest import Harvest
from evidence.connectors.queries import Query, plain, terms_of
from evidence.connectors.service import FactCheckSearch, Hit, PageSearch
from workspace.accounts.actors import Automatic
from workspace.connectors.access import Withheld, service_for
from workspace.connectors.keeping import index_fetched, keep_page, was_fetched_lately
from workspace.connectors.models import Connector, Lookup
from workspace.connectors.queries import (
    LANGUAGES,
    fresh_since,
    is_ruled_out,
    is_withheld,
    services_on,
)
from workspace.library.fact_checks import store_fact_checks
from workspace.live.events import announce_cau

MAX_CLAIMS = 50  # In one job. The rest show as not searched, until someone asks for them.

_LONGEST_PAGE = 300_000  # Characters. Indexing a book would hold up every verdict.


def due_for_lookup(caus: QuerySet[Cau], document: Document) -> list[int]:
    """Those that a service has yet to answer lately, the most check-worthy first."""
    unanswered = Q()
    for connector in services_on():
        own = _answers(connector).filter(cau=OuterRef("pk"), cau_revision=OuterRef("revision"))
        unanswered |= Q(~Exists(own))
    if not unanswered or is_withheld(document.pk):
        return []
    due = caus.filter(
        unanswered, document=document, status=Cau.Status.ACTIVE, language__in=LANGUAGES
    )
    return list(due.order_by("-checkworthiness", "id").values_list("id", flat=True)[:MAX_CLAIMS])


def save_lookups(lookups: Iterable[Lookup]) -> None:
    """Call it once the verdicts have what was found, or "searched" would come too early."""
    for lookup in lookups:
        Lookup.objects.bulk_create(
            [lookup],
            update_conflicts=True,
            unique_fields=["cau", "connector"],
            update_fields=["cau_revision", "queries", "question", "found", "fault", "detail", "at"],
        )
        announce_cau(lookup.cau)


class Inquiry:
    """One job's questions about one document. What is found can be searched for at once."""

    def __init__(self, document: Document) -> None:
        self._askers = [_Asker(connector, document) for connector in services_on()]

    def about(self, cau: Cau, typed: str = "", language: Language | None = None) -> list[Lookup]:
        """In the CAU's words, or in those that an analyst typed. The lookups are not saved."""
        language = language or Language(cau.language)
        terms = terms_of(typed or cau.normalized, language)
        lookups = []
        for asker in list(self._askers):
            queries = asker.service.queries(terms)
            if words := plain(typed):
                queries = [Query(words), *(query for query in queries if query.text != words)]
            try:
                lookups.append(asker.look_up(cau, queries, language))
            except Withheld:
                self._askers.remove(asker)
        index_fetched()
        return lookups


class _Asker:
    def __init__(self, connector: Connector, document: Document) -> None:
        self.service = service_for(connector, document.pk)
        self._connector = connector
        self._own_pages = set(document.versions.values_list("page_key", flat=True))
        # Once a service has failed, this job's other claims do not each wait for it to.
        self._outage: Failure | None = None
        self._results: dict[tuple[str, Language], Iterator[Hit]] = {}
        self._unreadable: set[str] = set()

    def look_up(self, cau: Cau, queries: Sequence[Query], language: Language) -> Lookup:
        question = hashlib.sha256(ascii((language.value, queries)).encode()).hexdigest()
        about = {"cau": cau, "cau_revision": cau.revision, "connector": self._connector.name}
        if known := _answers(self._connector).filter(question=question).first():
            answer = {"queries": known.queries, "found": known.found, "at": known.at}
            return Lookup(**about, question=question, **answer)
        harvest = Harvest()
        if not self._outage:
            try:
                self._gather(harvest, queries, language)
            except Failure as failure:
                self._outage = failure
        lookup = Lookup(**about, question=question, queries=harvest.asked, found=harvest.found)
        if self._outage:
            lookup.fault, lookup.detail = self._outage.fault, self._outage.detail
        elif harvest.tried and not harvest.found:
            lookup.fault = Fault.NO_PAGES
        return lookup

    def _gather(self, harvest: Harvest, queries: Sequence[Query], language: Language) -> None:
        if isinstance(service := self.service, PageSearch):
            search = partial(self._hits, service, language)
            harvest.gather(queries, search, partial(self._take, service, language))
        elif isinstance(service, FactCheckSearch):
            for query in takewhile(lambda _: not harvest.found, queries):
                harvest.asked.append(query.text)
                reviews = service.search(query.text, language)
                harvest.found = len(store_fact_checks(reviews, actor=Automatic()))

    def _hits(self, service: PageSearch, language: Language, query: str) -> Iterator[Hit]:
        """An article's claims share their names, so each query's results are kept and replayed."""
        if (query, language) not in self._results:
            (self._results[query, language],) = tee(service.search(query, language), 1)
        return (hit for hit in copy(self._results[query, language]) if self._may_keep(hit.url))

    def _take(self, service: PageSearch, language: Language, hit: Hit) -> bool:
        if was_fetched_lately(hit.url):
            return True
        page = None if hit.url in self._unreadable else service.read(hit, language)
        if page and len(page.content.text) <= _LONGEST_PAGE and self._may_keep(page.content.url):
            keep_page(page, hit.url)
            return True
        self._unreadable.add(hit.url)
        return False

    def _may_keep(self, url: str) -> bool:
        """A claim's own page is never its evidence."""
        return page_key(url) not in {"", *self._own_pages} and not is_ruled_out(url)


def _answers(connector: Connector) -> QuerySet[Lookup]:
    return Lookup.objects.filter(connector=connector.name, fault="", at__gte=fresh_since(connector))
