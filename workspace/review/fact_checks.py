"""Published fact-checks beside the claims that they bear on."""

from collections.abc import Mapping

from django.db.models import QuerySet

from claims.models import Cau, FactCheck
from evidence.models import Passage
from workspace.jobs.run import Run
from workspace.live.events import announce_cau
from workspace.review.models import PriorCheck

_BATCH = 256
_CLAIMS_A_FACT_CHECK = 32
_SHOWN = 5


def prior_checks_of(cau: Cau) -> QuerySet[PriorCheck]:
    current = cau.prior_checks.filter(cau_revision=cau.revision).select_related("fact_check")
    return current.order_by("-is_same", "-fact_check__date", "id")[:_SHOWN]


def match_fact_checks(run: Run) -> None:
    """Compares new fact-checks with the desk's claims. `suggest_repeats` does the reverse."""
    from evidence.index import sync_index
    from evidence.wordings import CLAIMS, FACT_CHECKS

    # Their own pages leave the evidence.
    leaving = Passage.objects.filter(indexed=False, document__is_fact_check=True)
    if documents := set(leaving.values_list("document", flat=True)):
        sync_index(documents=documents)
    FACT_CHECKS.open()
    waiting = FactCheck.objects.filter(matched=False).order_by("id")
    done, total = 0, waiting.count()
    while batch := list(waiting[:_BATCH]):
        vectors = FACT_CHECKS.add({each.pk: each.claim for each in batch})
        nearest = CLAIMS.nearest(vectors, _CLAIMS_A_FACT_CHECK)
        for fact_check, cosines in zip(batch, nearest, strict=True):
            for cau in Cau.objects.filter(pk__in=cosines):
                store_prior_checks(cau, {fact_check.pk: cosines[cau.pk]})
        waiting.filter(pk__in=[each.pk for each in batch]).update(matched=True)
        done += len(batch)
        run.report(done / max(done, total))


def store_prior_checks(cau: Cau, cosines: Mapping[int, float]) -> None:
    """Keeps those of the fact-checks, given by id, that bear on the CAU as it is worded."""
    from evidence.prior_work import Bearing, bearing

    for fact_check in FactCheck.objects.filter(pk__in=cosines):
        if found := bearing(cau.normalized, fact_check.claim, cosines[fact_check.pk]):
            match = {"cau_revision": cau.revision, "is_same": found is Bearing.SAME}
            cau.prior_checks.update_or_create(fact_check=fact_check, defaults=match)
            announce_cau(cau)
