from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render

from workspace.accounts.models import Role
from workspace.accounts.permissions import requires, signed_in
from workspace.decisions.blindness import blind_view, owed_by
from workspace.decisions.filters import DecisionFilter, filtered_decisions
from workspace.decisions.models import Coverage, Finding, Publication, Rating, Status
from workspace.decisions.opinions import unacquainted
from workspace.decisions.queries import scale, the_desk, visible_decisions
from workspace.live.events import position
from workspace.pages.lists import filters_from, page_of


def decisions_page(request: HttpRequest) -> HttpResponse:
    wanted = filters_from(request, DecisionFilter)
    decisions = filtered_decisions(wanted, signed_in(request))
    # Those that wait are taken in turn.
    order = "saved_at" if wanted["status"] in (Status.SUBMITTED, Status.REOPENED) else "-saved_at"
    context = {
        "page": page_of(request, decisions.order_by(order)),
        "wanted": wanted,
        "statuses": Status.choices,
    }
    return render(request, "decisions/list.html", context)


def decision_page(request: HttpRequest, pk: int) -> HttpResponse:
    user = signed_in(request)
    if owed := owed_by(user).filter(decision=pk).first():
        return redirect("opinion", owed.pk)
    first = Coverage.objects.filter(decision=pk).values_list("cau", flat=True).first()
    live = position(f"cau/{first}")
    decision = get_object_or_404(visible_decisions(user), pk=pk)
    waiting = visible_decisions(user).filter(status=Status.SUBMITTED).exclude(pk=pk)
    authors = list(decision.authors.all())
    context = {
        "live": live,
        "decision": decision,
        "authors": authors,
        "may_sign": user.is_supervisor and (user not in authors or the_desk().one_person),
        "coverage": decision.coverage.select_related("cau"),
        "opinions": decision.opinions.filter(is_cancelled=False).select_related("reviewer"),
        "publications": Publication.objects.filter(decision__caus=first)
        .select_related("decision")
        .order_by("-id"),
        "reviewers": unacquainted(decision).exclude(pk=user.pk),
        "next": waiting.exclude(authors=user).order_by("saved_at").first(),
    }
    return render(request, "decisions/decision.html", context)


def opinion_page(request: HttpRequest, pk: int) -> HttpResponse:
    user = signed_in(request)
    opinion = get_object_or_404(user.opinions, pk=pk)
    if not owed_by(user).contains(opinion):
        return redirect("decision", opinion.decision_id)
    context = {"opinion": opinion, "claims": blind_view(opinion), "ratings": scale()}
    return render(request, "decisions/opinion.html", context)


@requires(Role.ADMIN)
def desk_page(request: HttpRequest) -> HttpResponse:
    ratings = Rating.objects.order_by("-is_active", "position", "id")
    return render(
        request,
        "decisions/desk.html",
        {"desk": the_desk(), "ratings": ratings, "findings": Finding.choices},
    )
