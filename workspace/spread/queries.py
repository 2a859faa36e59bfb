"""What each person may see of spread. Risk gives belief away, so blindness applies to it."""

from datetime import datetime
from typing import Any

from django.db.models import Exists, F, OuterRef, Prefetch, QuerySet

from causal.spread.types import Constraints, Time
from claims.models import Cau
from workspace.accounts.models import User
from workspace.decisions.blindness import hidden_from
from workspace.review.queries import visible_caus
from workspace.spread.models import Constraint, Graph, History, Match, Scenario, Series, number_of
from workspace.spread.risk import with_risk

_RISKIEST = 10


def whole_graphs() -> QuerySet[Graph]:
    """One for each history that has been learned."""
    return Graph.objects.filter(window=Graph.Window.WHOLE, learned__isnull=False)


def learned_histories() -> list[History]:
    """The desk's own come first."""
    present = set(whole_graphs().values_list("history", flat=True))
    return [history for history in History if history in present]


def history_for(wanted: dict[str, Any]) -> str | None:
    """The one that is named, or else the first whose clock the window's times are on."""
    times = [time for time in (wanted.get("from"), wanted.get("to")) if time is not None]
    named = [each for each in learned_histories() if wanted.get("history") in ("", None, each)]
    return next((each for each in named if all(_is_on(each, time) for time in times)), None)


def graphs_within(history: str | None, start: Time | None, end: Time | None) -> list[Graph]:
    """Those that overlap the window, the closest fit first."""
    graphs = list(Graph.objects.filter(history=history or "", learned__isnull=False))
    if not graphs:
        return []
    first = min(graph.start for graph in graphs) if start is None else number_of(start)
    last = max(graph.end for graph in graphs) if end is None else number_of(end)
    return sorted(
        (graph for graph in graphs if graph.start <= last and graph.end >= first),
        key=lambda graph: (abs(graph.start - first) + abs(graph.end - last), graph.pk),
    )


def desk_constraints() -> Constraints:
    rows = list(Constraint.objects.values_list("rule", "cause", "effect"))
    required, forbidden = (
        tuple((cause, effect) for rule, cause, effect in rows if rule == wanted)
        for wanted in (Constraint.Rule.REQUIRED, Constraint.Rule.FORBIDDEN)
    )
    return Constraints(required, forbidden)


def riskiest(history: str | None, user: User) -> list[Cau]:
    """One for each set of linked repeats."""
    observed = visible_caus(user).filter(status=Cau.Status.ACTIVE, outlook__history=history or "")
    caus = with_risk(observed).select_related("outlook").defer("outlook__steps", "outlook__track")
    first: dict[int, Cau] = {}
    for cau in caus.order_by("-risk", "id")[: 5 * _RISKIEST]:
        first.setdefault(cau.outlook.group, cau)
    return list(first.values())[:_RISKIEST]


def filtered_series(wanted: dict[str, Any]) -> QuerySet[Any]:
    """They can be ordered by `is_matched`."""
    matches = Match.objects.exclude(cau__status=Cau.Status.SUPERSEDED)
    own = matches.filter(series=OuterRef("pk"))
    series = Series.objects.filter(text__icontains=wanted["q"]).defer("pages")
    series = series.alias(is_matched=Exists(own))
    if wanted["matched"] is not None:
        series = series.filter(is_matched=wanted["matched"])
    if "cau" in wanted:
        series = series.filter(Exists(own.filter(cau=wanted["cau"])))
    return series.prefetch_related(
        Prefetch("matches", matches.annotate(wording=F("cau__normalized")))
    )


def visible_scenarios(user: User) -> QuerySet[Scenario]:
    return (
        Scenario.objects.exclude(caus__in=hidden_from(user))
        .select_related("author")
        .prefetch_related(Prefetch("caus", Cau.objects.only("normalized", "language")))
        .order_by("-id")
    )


def _is_on(history: str, time: Time) -> bool:
    return isinstance(time, datetime) == (history != History.NUMBERED)
