"""Background work on CAUs. Models run outside transactions, and each CAU is saved as it ends."""

from collections import deque
from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import datetime
from itertools import accumulate, chain
from typing import TypeVar

from django.db import transaction
from django.db.models import F, Q, QuerySet
from django.utils import timezone

from claims.caus.building import save_revision
from claims.caus.wording import read_wording
from claims.models import Cau, Document
from evidence import checking
from evidence.comparison.words import language_of
from evidence.index import sync_index
from evidence.models import SEARCHABLE, Citation, Passage, Verification
from evidence.passages import cut_passages, last_indexed, store_passages
from evidence.records import claim_of, load_graph, store_findings, store_joint_edges
from evidence.retrieval import retrieve
from evidence.retrieval.search import searches_for
from evidence.types import Claim
from workspace.audit.log import in_order
from workspace.connectors.looking_up import Inquiry, due_for_lookup, save_lookups
from workspace.jobs.models import Kind
from workspace.jobs.queue import start_job_once
from workspace.jobs.run import Run
from workspace.review.changes import recompute_and_settle, settle
from workspace.review.models import Report

_LARGEST_BATCH = 4
_SEARCHED_TOGETHER = 32
_LIKELIEST = 10
_WORTH_SIFTING = 1000  # Claims.
_LIBRARY_SHARE = 0.3  # Of a job's progress, where the connectors have the rest.

Row = TypeVar("Row")


def check_caus(run: Run) -> None:
    if run.job.arguments.get("reindex"):
        # Only what these cite, because the index may be busy with a long import.
        cited = Citation.objects.filter(cau__in=_named(run))
        sync_index(documents=set(cited.values_list("document", flat=True)))
        # A fetched page can be that change, so fetching here could go on for ever.
        verify_caus(run, _named(run), since=timezone.now(), outside=False)
    else:
        verify_caus(run, _named(run), since=run.job.created_at)


def verify_caus(
    run: Run, caus: QuerySet[Cau], since: datetime, start: float = 0.0, *, outside: bool = True
) -> None:
    """The most check-worthy first. Those searched `since`, as by an earlier attempt, are left.

    Each has a verdict from the library before any connector is asked, so none waits on a network.
    """
    finished = caus.filter(
        verification__searched_at__gte=since, verification__cau_revision=F("revision")
    )
    total = caus.count()
    waiting = list(caus.exclude(pk__in=finished).order_by("-checkworthiness", "id"))
    done = total - len(waiting)
    outside = outside and bool(due_for_lookup(caus, _document(run)))
    share = (1 - start) * (_LIBRARY_SHARE if outside else 1)
    # The first has the cores to itself, so that a verdict shows early.
    for count in chain(_checking(waiting[:1], run), _checking(waiting[1:], run)):
        done += count
        run.report(start + share * done / total, checked=done, claims=total)
    start_job_once(Kind.FIND_REPEATS, by=run.job.started_by)
    if outside:
        # Asked again, since a new wording's language is known only once it has been read.
        _look_outside(run, due_for_lookup(caus, _document(run)), start + share)
        # What was fetched for one of an article's claims often bears on its others.
        for _ in _catching_up(run, caus):
            run.report(run.job.progress)
        follow_new_evidence(by=run.job.started_by)


def score_again(run: Run) -> None:
    """An override dropped the joint edges that used its passage, so the rest are read again."""
    for cau in _named(run).filter(verification__cau_revision=F("revision")):
        graph = load_graph(cau)
        findings = checking.score_again(graph)
        with in_order():
            # A later change has its own job, whose result this one must not replace.
            if load_graph(Cau.objects.select_for_update().get(pk=cau.pk)) == graph:
                store_joint_edges(cau, findings.edges)
                recompute_and_settle(cau)


def search(run: Run) -> None:
    cau, query = _named(run).get(), run.job.arguments["query"]
    language = language_of(query)
    if run.job.arguments.get("outside"):
        lookups = Inquiry(cau.document).about(cau, query, language)
        follow_new_evidence(by=run.job.started_by)
        run.report(0.8, not_searched=[lookup.as_failure() for lookup in lookups if lookup.fault])
    asked = replace(claim_of(cau), text=query, language=language, forces=(), pinned=())
    (found,) = retrieve([asked])
    run.report(1, passages=[candidate.passage.id for candidate in found.candidates])


def read_report(run: Run) -> None:
    report = Report.objects.get(pk=run.job.arguments["report"])
    version = report.document.current
    cuts = cut_passages(version.text, None)
    with transaction.atomic():
        store_passages(version, cuts)
        for passage in version.passages.all():
            report.cau.attachments.get_or_create(passage=passage)
    verify_caus(run, _named(run), since=timezone.now(), outside=False)


def follow_new_evidence(*, by: str) -> None:
    """Call it once new passages can be found."""
    if Verification.objects.filter(last_passage__lt=last_indexed()).exists():
        start_job_once(Kind.FOLLOW_EVIDENCE, by=by)


def follow_evidence(run: Run) -> None:
    """It reads only the library. If it fetched, each new page would set it off again."""
    for share in _catching_up(run, Cau.objects.all()):
        run.report(share)


def _named(run: Run) -> QuerySet[Cau]:
    return Cau.objects.filter(pk__in=run.job.arguments["caus"])


def _document(run: Run) -> Document:
    assert run.job.document is not None
    return run.job.document


def _look_outside(run: Run, ids: Sequence[int], start: float) -> None:
    inquiry, done = Inquiry(_document(run)), 0
    for batch in _growing_batches(ids):
        run.step_back()
        began, lookups = timezone.now(), []
        caus = Cau.objects.filter(pk__in=batch, status=Cau.Status.ACTIVE)
        for cau in caus.order_by("-checkworthiness", "id"):
            run.report(start + (1 - start) * done / len(ids), checked=done, claims=len(ids))
            lookups += inquiry.about(cau)
            done += 1
        helped = [lookup.cau_id for lookup in lookups if lookup.has_pages and lookup.at >= began]
        for _ in _checking(list(caus.filter(pk__in=helped)), run):
            run.report(run.job.progress)
        save_lookups(lookups)
    run.report(run.job.progress, checked=done, claims=len(ids))


def _catching_up(run: Run, caus: QuerySet[Cau]) -> Iterator[float]:
    """Checks again each whose search would now find something new, decided ones first.

    Between batches it gives the share that is done.
    """
    newest = last_indexed()
    stale = caus.filter(status=Cau.Status.ACTIVE, verification__last_passage__lt=newest)
    if stale.count() > _WORTH_SIFTING:
        _pass_over_the_unrelated(stale, newest)
    ids = list(stale.order_by("-reviewed", "-id").values_list("id", flat=True))
    for done in range(0, len(ids), _SEARCHED_TOGETHER):
        wanted = stale.filter(pk__in=ids[done : done + _SEARCHED_TOGETHER])
        batch = list(wanted.select_related("verification").order_by("-reviewed", "-id"))
        moved = _with_new_evidence(batch)
        _mark_up_to_date([cau for cau in batch if cau not in moved], newest)
        yield done / len(ids)
        for checked in accumulate(_checking(moved, run)):
            yield (done + checked) / len(ids)


def _pass_over_the_unrelated(stale: QuerySet[Cau], newest: int) -> None:
    """On a large desk, a few new passages look for their claims, and not every claim for them."""
    from evidence.repeats import claims_near

    compared = stale.filter(verification__compared_revision=F("revision"))
    marks = compared.values_list("verification__last_passage", flat=True)
    since = marks.order_by("verification__last_passage").first()
    new = Passage.objects.filter(SEARCHABLE, pk__gt=since or 0, pk__lte=newest)
    if since is not None and new.count() < compared.count():
        unrelated = sorted(set(compared.values_list("id", flat=True)) - claims_near(new))
        for at in range(0, len(unrelated), _WORTH_SIFTING):
            batch = Verification.objects.filter(cau__in=unrelated[at : at + _WORTH_SIFTING])
            batch.filter(last_passage__gte=since).update(last_passage=newest)


def _checking(caus: Sequence[Cau], run: Run) -> Iterator[int]:
    """Checks them in order, and gives the size of each batch once it is saved."""
    begun: deque[tuple[Sequence[Cau], datetime, int]] = deque()

    def begin(batch: Sequence[Cau]) -> list[Claim]:
        for cau in batch:
            _read_new_wording(cau)
        begun.append((batch, timezone.now(), last_indexed()))
        return [claim_of(cau) for cau in batch]

    for findings in checking.check_in_turn(map(begin, _growing_batches(caus))):
        batch, began, last_passage = begun.popleft()
        for cau, found in zip(batch, findings, strict=True):
            with in_order():
                settle(cau, store_findings(cau, found, began, last_passage), run.job)
        yield len(batch)


def _with_new_evidence(caus: Sequence[Cau]) -> list[Cau]:
    """Those with a newer passage among the likeliest. It needs none of the slow models."""
    searches = searches_for([claim_of(cau) for cau in caus])
    return [
        cau
        for cau, search in zip(caus, searches, strict=True)
        if any(
            candidate.passage.id > cau.verification.last_passage
            for candidate in search.shortlist()[:_LIKELIEST]
        )
    ]


def _mark_up_to_date(caus: Sequence[Cau], newest: int) -> None:
    """A mark that has moved meanwhile stays: a restored document moves it back."""
    as_read = Q(pk__in=[])
    for cau in caus:
        as_read |= Q(cau=cau, last_passage=cau.verification.last_passage)
    Verification.objects.filter(as_read).update(last_passage=newest)


def _read_new_wording(cau: Cau) -> None:
    if cau.analysis_version:
        return
    read_wording(cau)
    with transaction.atomic():
        stored = Cau.objects.select_for_update().get(pk=cau.pk)
        if stored.revision == cau.revision:
            cau.status, cau.reviewed = stored.status, stored.reviewed
            save_revision(cau)


def _growing_batches(rows: Sequence[Row]) -> Iterator[Sequence[Row]]:
    """One alone, so that a verdict shows early, and then several, which is faster."""
    start, size = 0, 1
    while batch := rows[start : start + size]:
        yield batch
        start, size = start + size, min(size * 2, _LARGEST_BATCH)
