from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render

from claims.analysis.types import FORCES
from claims.models import Cau, Document
from evidence.types import Verdict
from workspace.jobs.models import Job, Kind
from workspace.live.events import position
from workspace.pages.lists import filters_from, page_of
from workspace.pages.vocabulary import STANCES
from workspace.review.case import Case
from workspace.review.models import Finding
from workspace.review.queries import caus_with_outcomes
from workspace.review.queue import QueueFilter, by_need, filtered_caus
from workspace.review.sentence import clause_elements, marked_sentence, operator_rows


def queue_page(request: HttpRequest) -> HttpResponse:
    if not Cau.objects.exists():
        evidence = Document.objects.filter(is_evidence=True).count()
        return render(request, "review/welcome.html", {"evidence": evidence})
    wanted = filters_from(request, QueueFilter)
    caus = by_need(filtered_caus(wanted)).select_related("document__source")
    context = {
        "page": page_of(request, caus),
        "wanted": wanted,
        "verdicts": list(Verdict),
        "statuses": Cau.Status.choices,
    }
    return render(request, "review/queue.html", context)


def cau_page(request: HttpRequest, pk: int) -> HttpResponse:
    live = position(f"cau/{pk}")
    cau = get_object_or_404(
        caus_with_outcomes().select_related("version", "document__source"), pk=pk
    )
    others = by_need(caus_with_outcomes().filter(status=Cau.Status.ACTIVE).exclude(pk=pk))
    context = {
        "live": live,
        "cau": cau,
        "case": Case(cau),
        "sentence": marked_sentence(cau),
        "operators": operator_rows(cau),
        "clauses": clause_elements(cau),
        "saying": others.filter(pk=cau.said_in_id).first(),
        "said": others.filter(said_in=cau),
        "next": others.filter(document=cau.document, decisions=None).first(),
        "decisions": cau.decisions.select_related("analyst", "snapshot").order_by("-id"),
        "history": cau.snapshots.defer("inputs").order_by("-id")[:20],
        "job": _job_for(cau),
        "findings": Finding.values,
        "stance_names": {stance: str(name) for stance, name in STANCES.items()},
        "forces": FORCES.items(),
    }
    return render(request, "review/cau.html", context)


def _job_for(cau: Cau) -> Job | None:
    """The latest job that checks this CAU, unless it finished well."""
    jobs = cau.document.jobs.filter(kind__in=[Kind.READ_DOCUMENT, Kind.CHECK_CAUS]).order_by("-id")
    for job in jobs.iterator():
        if cau.pk in job.arguments.get("caus", [cau.pk]):
            return None if job.state == Job.State.DONE else job
    return None
