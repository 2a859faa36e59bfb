"""What signed-off decisions teach: source trust, and the desk's own recalibration."""

from django.db.models import Exists, F, OuterRef, QuerySet

from claims.models import Cau
from evidence.models import Recalibration, Verification
from evidence.recalibration import fit_sharpness
from evidence.records import recompute
from workspace.decisions.models import Coverage, Status
from workspace.jobs.models import Kind
from workspace.jobs.queue import start_job_once


def lessons() -> QuerySet[Coverage]:
    """True or false, signed off, and about one CAU as it is worded now.

    A rating of several CAUs says nothing sure of any one of them.
    """
    others = Coverage.objects.filter(decision=OuterRef("decision")).exclude(pk=OuterRef("pk"))
    return Coverage.objects.filter(
        ~Exists(others),
        decision__status=Status.SIGNED_OFF,
        decision__truth__isnull=False,
        snapshot__cau_revision=F("cau__revision"),
    )


def known_truths() -> dict[int, bool]:
    return {cau: bool(truth) for cau, truth in lessons().values_list("cau", "decision__truth")}


def outcomes() -> list[tuple[float, bool]]:
    """The machine's own belief in each claim, and what the claim turned out to be."""
    rows = lessons().values_list("machine_belief", "decision__truth")
    return [(belief, bool(truth)) for belief, truth in rows if belief is not None]


def teach(cau: Cau, *, by: str) -> None:
    """Brings the CAU's known truth into line with its decisions. Learning starts over each time."""
    truth = lessons().filter(cau=cau).values_list("decision__truth", flat=True).first()
    verification = Verification.objects.get(cau=cau)
    if verification.truth != truth:
        verification.truth = truth
        verification.save(update_fields=["truth"])
        recompute(cau)
        start_job_once(Kind.LEARN_TRUST, by=by)


def recalibrate() -> bool:
    """Returns whether beliefs have to be recomputed."""
    known = outcomes()
    sharpness, last = fit_sharpness(known), Recalibration.objects.order_by("id").last()
    if sharpness == (last.sharpness if last else 1):
        return False
    Recalibration.objects.create(sharpness=sharpness, decisions=len(known))
    return True
