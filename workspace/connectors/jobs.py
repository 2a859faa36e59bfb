"""Fetching pasted addresses, and reading feeds. Each job can be run twice."""

from datetime import timedelta

from django.db.models import F, QuerySet
from django.utils import timezone

from claims.addresses import page_key
from claims.errors import Conflict, Problem
from claims.models import Cau, FactCheck
from evidence.comparison.copies import is_copy
from evidence.connectors.door import Door
from evidence.connectors.faults import Failure, Fault
from evidence.connectors.feeds import Item, Validators, read_items, request_items
from evidence.connectors.pages import Page, download, nearest
from evidence.passages import cut_passages
from workspace.accounts.actors import actor_named
from workspace.audit.log import in_order
from workspace.connectors.access import desk_door
from workspace.connectors.keeping import document_at, index_fetched, keep_content, keep_page
from workspace.connectors.models import Feed
from workspace.connectors.pasting import attach_page, fetchable
from workspace.connectors.queries import is_ruled_out
from workspace.jobs.run import Run
from workspace.library.actions import add_document
from workspace.review.following import follow_new_evidence
from workspace.review.jobs import verify_caus

MAX_ITEMS = 50  # In one reading. The rest are taken at the next.

_GONE = 410


def fetch_page(run: Run) -> None:
    if "document" not in run.job.checkpoint:
        page = download(desk_door(), fetchable(run.job.arguments["url"]))
        _set_aside_if_fact_check(page, run)
        (_attach if "caus" in run.job.arguments else _add)(page, run)
    if caus := run.job.arguments.get("caus"):
        verify_caus(run, Cau.objects.filter(pk__in=caus), since=timezone.now(), outside=False)
    elif run.job.arguments["use"] == "evidence":
        _make_searchable(run)


def read_feed(run: Run) -> None:
    row = Feed.objects.filter(pk=run.job.arguments["feed"], is_on=True)
    if not (feed := row.first()):
        return
    try:
        _read(feed, row, run)
    except Failure as failure:
        row.update(fault=failure.fault, detail=failure.detail, read_at=timezone.now())
        raise
    finally:
        _make_searchable(run)
    row.update(fault="", detail="", read_at=timezone.now())


def _set_aside_if_fact_check(page: Page, run: Run) -> None:
    """Its own claims can still be checked."""
    if page.reviews:
        keep_page(page, run.job.arguments["url"])
    is_known = FactCheck.objects.filter(page_key=page_key(page.content.url)).exists()
    is_to_check = run.job.arguments.get("use") == "check" and page.content.text
    if (page.reviews or is_known) and not is_to_check:
        raise Conflict(
            "That page is a published fact-check. It is kept as prior work, and is never evidence.",
            "Give the address of a source that it cites.",
        )


def _add(page: Page, run: Run) -> None:
    given, actor = run.job.arguments, actor_named(run.job.started_by)
    if given["use"] == "evidence":
        run.report(0.5, document=keep_content(page.content, actor=actor).pk)
        return
    with in_order():
        document, job = add_document(
            page.content,
            evidence=given["use"] == "both",
            confidential=given["confidential"],
            actor=actor,
        )
        run.report(0.9, document=document.pk, job=job.pk)


def _attach(page: Page, run: Run) -> None:
    cau, content = Cau.objects.get(pk=run.job.arguments["caus"][0]), page.content
    if is_copy(cau.version.text, content.text):
        raise Conflict("That page is a copy of the claim's own document.", "Choose another page.")
    cuts = cut_passages(content.text, content.sentences)
    chosen = nearest(cau.normalized, content, cuts)
    with in_order():
        document = attach_page(cau, content, cuts, chosen, actor=actor_named(run.job.started_by))
        run.report(0.5, document=document.pk)


def _read(feed: Feed, row: QuerySet[Feed], run: Run) -> None:
    door = desk_door()
    reply = request_items(door, feed.url, Validators(feed.etag, feed.last_modified))
    if reply.status == _GONE:
        row.update(due_at=None)
    else:
        rest = max(timedelta(minutes=feed.minutes), timedelta(seconds=reply.retry_after or 0))
        row.update(due_at=timezone.now() + rest)
    if not (listing := read_items(reply)):
        return
    seen = set(feed.seen) & {item.key for item in listing.items}
    new = [item for item in listing.items if item.key not in seen]
    for done, item in enumerate(new[:MAX_ITEMS]):
        run.report(0.8 * done / len(new))
        if not row.exists():  # Paused or removed meanwhile.
            return
        was_taken = _take(item, door)
        seen.add(item.key)
        row.update(seen=sorted(seen), taken=F("taken") + int(was_taken))
    # With entries left over, the next request must not be answered "not modified".
    validators = listing.validators if len(new) <= MAX_ITEMS else Validators()
    row.update(title=listing.title, etag=validators.etag, last_modified=validators.last_modified)


def _take(item: Item, door: Door) -> bool:
    """Its own page or, failing that, what the feed says of it."""
    if item.link:
        if is_ruled_out(item.link):
            return False
        try:
            page = item.completing(download(door, item.link))
            keep_page(page, item.link)
            return not is_ruled_out(page.content.url)
        except Problem as problem:
            is_blocked = isinstance(problem, Failure) and problem.fault == Fault.BLOCKED
            if is_blocked or document_at(item.link):  # A summary must not replace the whole page.
                return False
    if item.content.text:
        keep_content(item.content, "" if item.link else item.id)
    return bool(item.content.text)


def _make_searchable(run: Run) -> None:
    index_fetched()
    follow_new_evidence(by=run.job.started_by)
