"""Carrying a change to a source on to its documents, to trust, and to the verdicts that cite it."""

from collections.abc import Callable, Collection

from django.db.models import Q, QuerySet

from claims.models import Cau, Document, Source
from claims.sources import source_for
from evidence.index import sync_index
from evidence.locks import writing
from evidence.passages import recheck_standing, treat_as_new
from evidence.trust import learn_source_trust
from workspace.audit.log import in_order
from workspace.batches import in_batches
from workspace.decisions.reopening import reopen_for_block
from workspace.decisions.teaching import known_truths, recalibrate
from workspace.jobs.run import Run
from workspace.live.events import publish
from workspace.review.changes import caus_citing, recompute_and_settle, start_checks
from workspace.review.following import follow_new_evidence

_BATCH = 500
_REPORT_EVERY = 20


def apply_source(run: Run) -> None:
    source, by = Source.objects.get(pk=run.job.arguments["source"]), run.job.started_by
    _move_documents(source, run)
    traded = Source.objects.filter(pk__in=run.job.checkpoint.get("moved_between", []))
    documents = Document.objects.filter(Q(source=source) | Q(source__in=traded))
    citing = caus_citing(documents)
    run.report(0.3)
    _recompute({*_learn(run), *citing.values_list("id", flat=True)}, run.counting(0.3, 0.6))
    publish([f"source/{source.pk}"], "source", {"id": source.pk})
    run.report(0.6)
    if run.job.arguments["block_changed"]:
        recheck_standing(source.documents.all())
    elif not traded.filter(is_blocked=True).exists():
        return
    sync_index(run.counting(0.6))
    start_checks(citing.filter(edges__passages__document__source__is_blocked=True), by=by)
    treat_as_new(documents)
    follow_new_evidence(by=by)


def learn_trust(run: Run) -> None:
    _recompute(_learn(run), run.counting(0))


def _learn(run: Run) -> Collection[int]:
    """Returns the CAUs whose verdicts it may have moved."""
    # One at a time, or a slow run could put back what a later correction has withdrawn.
    with writing("trust"):
        changed = learn_source_trust(known_truths())
        # An attempt that died may have stored what it learned, and not yet passed it on.
        everything = recalibrate() or run.job.attempt > 1
    return list(Cau.objects.values_list("id", flat=True)) if everything else changed


def _recompute(ids: Collection[int], report: Callable[[int, int], None]) -> None:
    for done, id in enumerate(sorted(ids), start=1):
        recompute_and_settle(Cau.objects.get(pk=id))
        if done % _REPORT_EVERY == 0:
            report(done, len(ids))


def _move_documents(source: Source, run: Run) -> None:
    """Its documents, and any that its aliases may cover, go to the source that they now name."""
    concerned = Q(source=source)
    for name in [source.name, *(alias.name for alias in source.aliases.all())]:
        concerned |= Q(latest__source_name__icontains=name) | Q(latest__url__icontains=name)
    for batch in in_batches(Document.objects.filter(concerned).only("id"), _BATCH):
        with in_order():
            _move_batch(Document.objects.filter(pk__in=[each.pk for each in batch]), run)


def _move_batch(documents: QuerySet[Document], run: Run) -> None:
    between = set(run.job.checkpoint.get("moved_between", []))
    fields = ("id", "source", "source__is_blocked", "latest__source_name", "latest__url")
    for id, old, was_blocked, name, url in documents.values_list(*fields):
        new = source_for(name, url)
        if new is None or new.pk == old:
            continue
        moved = Document.objects.filter(pk=id)
        moved.update(source=new)
        between |= {old, new.pk} - {None}
        if new.is_blocked != bool(was_blocked):
            recheck_standing(moved)
            if new.is_blocked:
                reopen_for_block(new, moved)
    run.report(0.1, moved_between=sorted(between))
