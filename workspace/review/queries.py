from django.db.models import F, Prefetch, QuerySet

from claims.models import Cau
from evidence.models import Snapshot, Verification
from workspace.review.models import Decision, Finding

STANDING_DECISIONS = Decision.objects.exclude(status=Decision.Status.SUPERSEDED)


def caus_with_outcomes() -> QuerySet[Cau]:
    """CAUs with their verdicts and decisions, in a fixed number of queries."""
    decisions = STANDING_DECISIONS.select_related("analyst", "snapshot").defer("snapshot__inputs")
    return (
        Cau.objects.select_related("verification__snapshot")
        .defer("verification__snapshot__inputs")
        .prefetch_related(Prefetch("decisions", decisions, to_attr="standing_decisions"))
    )


def current_snapshot(cau: Cau) -> Snapshot | None:
    """None until the CAU has been verified in its present wording."""
    try:
        verification = cau.verification
    except Verification.DoesNotExist:
        return None
    return verification.snapshot if verification.cau_revision == cau.revision else None


def standing_decision(cau: Cau) -> Decision | None:
    if hasattr(cau, "standing_decisions"):
        return next(iter(cau.standing_decisions), None)
    return STANDING_DECISIONS.filter(cau=cau).first()


def signed_off_truths() -> dict[int, bool]:
    """What source trust may take as known. A decision on an earlier wording is not."""
    decisions = Decision.objects.filter(
        status=Decision.Status.SIGNED_OFF,
        verdict__in=[Finding.SUPPORTED, Finding.REFUTED],
        snapshot__cau_revision=F("cau__revision"),
    )
    return {
        cau: verdict == Finding.SUPPORTED
        for cau, verdict in decisions.values_list("cau", "verdict")
    }
