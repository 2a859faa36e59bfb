from typing import Any

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from rest_framework import serializers

from causal.spread.simulator import DEFAULT_COSTS
from workspace.accounts.permissions import signed_in
from workspace.api.input import IdField, Ids
from workspace.jobs.models import Job, Kind
from workspace.jobs.queries import visible_jobs
from workspace.live.events import position
from workspace.pages.lists import filters_from, page_of
from workspace.review.queries import visible_caus
from workspace.spread import queries, requests
from workspace.spread.diagram import elements_over_time
from workspace.spread.models import Constraint, Graph, Scenario
from workspace.spread.risk import HORIZON
from workspace.spread.serializers import ScenarioSerializer

_MOST_COMPARED = 4


class Shown(serializers.Serializer[None]):
    job = IdField(required=False)
    cau = Ids(default=list)
    id = Ids(default=list)


def spread_page(request: HttpRequest) -> HttpResponse:
    work = _work(request, [Kind.LEARN_SPREAD, Kind.IMPORT_SPREAD])
    wanted = filters_from(request, requests.WindowInput)
    history = queries.history_for(wanted)
    graphs = queries.graphs_within(history, wanted["from"], wanted["to"])
    windows = sorted(graphs, key=lambda g: (g.window != Graph.Window.WHOLE, g.start, g.end))
    context = {
        **work,
        "history": history,
        "histories": [(each.value, each.label) for each in queries.learned_histories()],
        "graphs": windows,
        "closest": graphs[0] if graphs else None,
        "elements": elements_over_time({graph.pk: graph.model for graph in windows}),
        "columns": list(dict.fromkeys(name for graph in windows for name in graph.model.roles)),
        "constraints": Constraint.objects.all(),
        "rules": Constraint.Rule.choices,
        "riskiest": queries.riskiest(history, signed_in(request)),
        "horizon": HORIZON,
    }
    return render(request, "spread/spread.html", context)


def observations_page(request: HttpRequest) -> HttpResponse:
    work = _work(request, [Kind.IMPORT_SPREAD])
    wanted = filters_from(request, requests.SeriesFilter)
    series = queries.filtered_series(wanted).order_by("history", "-is_matched", "-rows", "id")
    context = {**work, "page": page_of(request, series), "wanted": wanted}
    return render(request, "spread/observations.html", context)


def simulate_page(request: HttpRequest) -> HttpResponse:
    user, shown = signed_in(request), filters_from(request, Shown)
    scenarios = queries.visible_scenarios(user)
    earlier = scenarios.filter(pk__in=shown["id"]).first()
    ids = [subject["claim"] for subject in earlier.subjects] if earlier else shown["cau"]
    context = {
        "caus": visible_caus(user).filter(pk__in=ids).order_by("id"),
        "earlier": ScenarioSerializer(earlier).data if earlier else None,
        "costs": DEFAULT_COSTS.items(),
        "horizon": HORIZON,
        "longest": requests.LONGEST_HORIZON,
        "page": page_of(request, scenarios),
    }
    return render(request, "spread/simulate.html", context)


def scenarios_page(request: HttpRequest) -> HttpResponse:
    """One scenario, or several side by side."""
    ids = filters_from(request, Shown)["id"]
    visible = queries.visible_scenarios(signed_in(request))
    scenarios = list(visible.filter(pk__in=ids).order_by("id")[:_MOST_COMPARED])
    if ids and not scenarios:
        raise Http404
    context = {
        "scenarios": scenarios,
        "is_cut": len(set(ids)) > _MOST_COMPARED,
        "are_alike": len({_ground(scenario) for scenario in scenarios}) < 2,
        "ceiling": _ceiling(scenarios),
    }
    return render(request, "spread/scenarios.html", context)


def _work(request: HttpRequest, kinds: list[Kind]) -> dict[str, Any]:
    """The job that the address names or, failing that, the latest one if it did not end well."""
    jobs = visible_jobs(signed_in(request)).filter(kind__in=kinds)
    named = jobs.filter(pk=filters_from(request, Shown).get("job", 0)).first()
    job = named or jobs.first()
    if job is None or not (named or job.is_unfinished or job.state == Job.State.FAILED):
        return {}
    live = position(f"job/{job.pk}")
    job.refresh_from_db()
    return {"job": job, "live": live}


def _ground(scenario: Scenario) -> tuple[object, ...]:
    """What two scenarios must share for their changes in risk to be compared."""
    claims = frozenset(subject["claim"] for subject in scenario.subjects)
    return claims, scenario.horizon, scenario.outcome.unit, f"{scenario.outcome.risk:.3g}"


def _ceiling(scenarios: list[Scenario]) -> float | None:
    """Charts in one unit share a scale."""
    if len({scenario.outcome.unit for scenario in scenarios}) != 1:
        return None
    return max(scenario.outcome.without_plan.high[-1] for scenario in scenarios)
