"""Keeping verdicts up to date as the library grows."""

from collections.abc import Iterator, Sequence
from itertools import accumulate

from django.db.models import F, Q, QuerySet

from claims.models import Cau
from evidence.models import SEARCHABLE, Passage, Verification
from evidence.passages import last_indexed
from evidence.records import claim_of
from evidence.retrieval.search import searches_for
from workspace.jobs.models import Kind
from workspace.jobs.queue import start_job_once
from workspace.jobs.run import Run
from workspace.review.verifying import checking_in_order

_SEARCHED_TOGETHER = 32
_LIKELIEST = 10
_WORTH_SIFTING = 1000  # Claims.


def follow_new_evidence(*, by: str) -> None:
    """Call it once new passages can be found."""
    if Verification.objects.filter(last_passage__lt=last_indexed()).exists():
        start_job_once(Kind.FOLLOW_EVIDENCE, by=by)


def follow_evidence(run: Run) -> None:
    """It reads only the library. If it fetched, each new page would set it off again."""
    for share in catching_up(run, Cau.objects.all()):
        run.report(share)


def catching_up(run: Run, caus: QuerySet[Cau]) -> Iterator[float]:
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
        for checked in accumulate(checking_in_order(moved, run)):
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
