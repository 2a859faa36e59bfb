from typing import Any

from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from rest_framework import serializers

from claims.analysis.types import FORCES
from claims.models import Cau
from evidence.passages import load_passages
from evidence.trust import PRIOR_TRUST
from workspace.accounts.models import User
from workspace.accounts.permissions import signed_in
from workspace.accounts.queries import colleagues
from workspace.api.input import Ids
from workspace.decisions.blindness import owed_by
from workspace.decisions.form import decision_form
from workspace.jobs.models import Job, Kind
from workspace.jobs.queries import jobs_on
from workspace.live.events import position
from workspace.pages.lists import filters_from
from workspace.pages.vocabulary import STANCES
from workspace.queue.filters import with_need
from workspace.review.case import Case
from workspace.review.fact_checks import prior_checks_of
from workspace.review.models import Report
from workspace.review.past import as_it_stood
from workspace.review.queries import current_snapshot, visible_caus
from workspace.review.repeats import repeats_of
from workspace.review.requests import Moment
from workspace.review.sentence import clause_elements, clause_rows, marked_sentence, operator_rows
from workspace.team.presence import present_at

_STATES_SHOWN = 50


class Together(serializers.Serializer[None]):
    also = Ids(default=list)


def cau_page(request: HttpRequest, pk: int) -> HttpResponse:
    user, live = signed_in(request), position(f"cau/{pk}")
    if owed := owed_by(user).filter(decision__caus=pk).first():
        return redirect("opinion", owed.pk)
    caus = visible_caus(user)
    cau = get_object_or_404(with_need(caus).select_related("version", "document__source"), pk=pk)
    case = Case(cau, current_snapshot(cau))
    also = caus.in_bulk(filters_from(request, Together)["also"]).values()
    context = {
        "live": live,
        "cau": cau,
        "case": case,
        "form": decision_form(cau, also),
        "history": list(cau.snapshots.defer("inputs").order_by("-id")[:_STATES_SHOWN]),
        "stance_names": {stance: str(name) for stance, name in STANCES.items()},
        "prior_trust": PRIOR_TRUST,
        "report_kinds": Report.Kind.choices,
        **_quotation(cau, caus),
        **_reading(cau),
        **_jobs(cau, case),
        **_team(cau, user),
    }
    return render(request, "review/cau.html", context)


def past_page(request: HttpRequest, pk: int) -> HttpResponse:
    cau = get_object_or_404(visible_caus(signed_in(request)), pk=pk)
    past = as_it_stood(cau, filters_from(request, Moment)["time"])
    return render(
        request, "review/past.html", {"cau": cau, "past": past, "case": Case(cau, past.snapshot)}
    )


def _quotation(cau: Cau, visible: QuerySet[Cau]) -> dict[str, Any]:
    """The saying that it stands in, and what it quotes. Most CAUs have neither to load."""
    active = visible.filter(status=Cau.Status.ACTIVE)
    return {
        "saying": active.filter(pk=cau.said_in_id).first() if cau.said_in_id else None,
        "said": active.filter(said_in=cau) if cau.reports.exists() else [],
    }


def _reading(cau: Cau) -> dict[str, Any]:
    return {
        "sentence": marked_sentence(cau),
        "operators": operator_rows(cau),
        "clauses": clause_elements(cau),
        "clause_rows": clause_rows(cau),
        "forces": FORCES.items(),
    }


def _jobs(cau: Cau, case: Case) -> dict[str, Any]:
    """The latest check, unless it ended well, and the latest search with what it found."""
    jobs = jobs_on(cau)
    check = next((job for job in jobs if job.kind != Kind.SEARCH), None)
    search = next((job for job in jobs if job.kind == Kind.SEARCH), None)
    ids = search.checkpoint.get("passages", []) if search else []
    passages = load_passages(ids) if ids else {}
    shown = {exhibit.passage.id for exhibit in case.exhibits}
    return {
        "job": check if check and check.state != Job.State.DONE else None,
        "search": search,
        "found": [(passages[id], id in shown) for id in ids if id in passages],
    }


def _team(cau: Cau, user: User) -> dict[str, Any]:
    return {
        "repeats": repeats_of(cau, user),
        "prior_checks": prior_checks_of(cau),
        "comments": cau.comments.select_related("author").order_by("id"),
        "present": [person for person in present_at(cau) if person != user],
        "colleagues": colleagues(),
        "vote": cau.votes.filter(user=user).first(),
    }
