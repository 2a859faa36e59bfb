"""The jobs that people start on CAUs: checking, searching and reading a report."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime
from itertools import chain

from django.db import transaction
from django.db.models import F, QuerySet
from django.utils import timezone

from claims.models import Cau, Document
from evidence import checking
from evidence.comparison.words import language_of
from evidence.index import sync_index
from evidence.models import Citation
from evidence.passages import cut_passages, store_passages
from evidence.records import claim_of, load_graph, store_joint_edges
from evidence.retrieval import retrieve
from workspace.audit.log import in_order
from workspace.connectors.looking_up import Inquiry, due_for_lookup, save_lookups
from workspace.jobs.models import Kind
from workspace.jobs.queue import start_job_once
from workspace.jobs.run import Run
from workspace.review.changes import recompute_and_settle
from workspace.review.following import catching_up, follow_new_evidence
from workspace.review.models import Report
from workspace.review.verifying import checking_in_order, growing_batches

_LIBRARY_SHARE = 0.3  # Of a job's progress, where the connectors have the rest.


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
    for count in chain(checking_in_order(waiting[:1], run), checking_in_order(waiting[1:], run)):
        done += count
        run.report(start + share * done / total, checked=done, claims=total)
    start_job_once(Kind.FIND_REPEATS, by=run.job.started_by)
    if outside:
        # Asked again, since a new wording's language is known only once it has been read.
        _look_outside(run, due_for_lookup(caus, _document(run)), start + share)
        # What was fetched for one of an article's claims often bears on its others.
        for _ in catching_up(run, caus):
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


def _named(run: Run) -> QuerySet[Cau]:
    return Cau.objects.filter(pk__in=run.job.arguments["caus"])


def _document(run: Run) -> Document:
    assert run.job.document is not None
    return run.job.document


def _look_outside(run: Run, ids: Sequence[int], start: float) -> None:
    inquiry, done = Inquiry(_document(run)), 0
    for batch in growing_batches(ids):
        run.step_back()
        began, lookups = timezone.now(), []
        caus = Cau.objects.filter(pk__in=batch, status=Cau.Status.ACTIVE)
        for cau in caus.order_by("-checkworthiness", "id"):
            run.report(start + (1 - start) * done / len(ids), checked=done, claims=len(ids))
            lookups += inquiry.about(cau)
            done += 1
        helped = [lookup.cau_id for lookup in lookups if lookup.has_pages and lookup.at >= began]
        for _ in checking_in_order(list(caus.filter(pk__in=helped)), run):
            run.report(run.job.progress)
        save_lookups(lookups)
    run.report(run.job.progress, checked=done, claims=len(ids))
