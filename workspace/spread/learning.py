"""Learning a history's graphs, and forecasting its claims. For workers."""

import hashlib
from collections import defaultdict
from collections.abc import Callable, Collection, Sequence
from dataclasses import replace
from itertools import pairwise
from statistics import median

import numpy as np
from django.db import transaction
from django.utils import timezone

from causal.bridge import features
from causal.spread.forecast import forecast_reach
from causal.spread.model import learn
from causal.spread.observations import Observations
from causal.spread.types import Constraints, Forecast, SpreadModel, Track, to_json
from workspace.live.events import publish
from workspace.spread.histories import Record
from workspace.spread.models import Graph, Outlook
from workspace.spread.queries import desk_constraints
from workspace.spread.risk import HORIZON

_MOST_PARTS = 4
_FEWEST_ROWS = 150  # In a part.
_STEPS_KEPT = 200
_FIELDS = [field.name for field in Outlook._meta.fields if not field.primary_key]


@transaction.atomic
def plan_graphs(history: str, table: Observations) -> list[Graph]:
    """The whole history first, then what was asked for, then the parts for the time slider."""
    graphs = Graph.objects.filter(history=history)
    span = {"start": table.moment.min(), "end": table.moment.max()}
    whole, _ = graphs.update_or_create(history=history, window=Graph.Window.WHOLE, defaults=span)
    parts = [
        graphs.get_or_create(history=history, window=Graph.Window.PART, start=start, end=end)[0]
        for start, end in _parts(table.moment)
    ]
    graphs.filter(window=Graph.Window.PART).exclude(pk__in=[part.pk for part in parts]).delete()
    return [whole, *graphs.filter(window=Graph.Window.ASKED).order_by("-id"), *parts]


def learn_graph(graph: Graph, table: Observations, report: Callable[[float], None]) -> None:
    """Does nothing if its rows and constraints are those that it was learned from."""
    table = table.between(graph.first, graph.last)
    constraints = _bearing_on(desk_constraints(), {*table.measures, *table.actions})
    inputs = _fingerprint(table, constraints)
    if inputs == graph.inputs:
        return
    graph.learned = to_json(learn(table, constraints=constraints, progress=report))
    Graph.objects.filter(pk=graph.pk).update(
        learned=graph.learned, inputs=inputs, features=features.VERSION, learned_at=timezone.now()
    )


def forecast_claims(record: Record, model: SpreadModel) -> list[Outlook]:
    tracks = record.table(record.claims).tracks()
    forecasts = {name: _forecast(model, track) for name, track in tracks.items()}
    forecasts = {name: forecast for name, forecast in forecasts.items() if forecast.unit}
    typical = _typical(forecasts.values())
    return [
        Outlook(
            cau_id=cau,
            history=record.history,
            group=record.claims[name].caus[0],
            reach=forecast.expected,
            relative_reach=forecast.expected / typical.get(forecast.unit, 1),
            steps=[list(step) for step in record.claims[name].steps.items()][-_STEPS_KEPT:],
            step=record.step,
            track=to_json(tracks[name]),
            forecast=to_json(forecast),
        )
        for name, forecast in forecasts.items()
        for cau in record.claims[name].caus
    ]


@transaction.atomic
def store_outlooks(history: str, outlooks: Sequence[Outlook]) -> None:
    """Replaces the history's, and tells the pages of the CAUs whose outlook has changed."""
    stored = Outlook.objects.filter(history=history).in_bulk()
    changed = [
        new
        for new in outlooks
        if not (old := stored.pop(new.pk, None))
        or any(getattr(old, name) != getattr(new, name) for name in _FIELDS)
    ]
    Outlook.objects.filter(pk__in=stored).delete()
    Outlook.objects.bulk_create(
        changed, 200, update_conflicts=True, unique_fields=["cau"], update_fields=_FIELDS
    )
    for cau in [*stored, *(outlook.pk for outlook in changed)]:
        publish([f"cau/{cau}"], "cau", {"id": cau})


def _parts(moments: np.ndarray) -> list[tuple[float, float]]:
    """Windows that follow one another, with about as many rows in each."""
    count = min(_MOST_PARTS, len(moments) // _FEWEST_ROWS)
    cuts = np.unique(np.quantile(moments, np.linspace(0, 1, count + 1), method="lower"))
    return list(pairwise(cuts.tolist())) if len(cuts) > 2 else []


def _bearing_on(constraints: Constraints, columns: Collection[str]) -> Constraints:
    def kept(pairs: Sequence[tuple[str, str]]) -> tuple[tuple[str, str], ...]:
        return tuple(pair for pair in pairs if all(name in columns for name in pair))

    return replace(
        constraints, required=kept(constraints.required), forbidden=kept(constraints.forbidden)
    )


def _fingerprint(table: Observations, constraints: Constraints) -> str:
    columns = table.measures | table.actions
    digest = hashlib.sha256(ascii((features.VERSION, constraints, table.step, *columns)).encode())
    for values in (table.claim, table.age, table.moment, *columns.values()):
        digest.update(values.tobytes())
    return digest.hexdigest()


def _forecast(model: SpreadModel, track: Track) -> Forecast:
    """A claim seen only in a chat has no views, so its reach is in what it does have."""
    is_counted = any(value is not None for value in track.measures.get(model.reach or "", ()))
    return forecast_reach(model if is_counted else SpreadModel(), track, HORIZON)


def _typical(forecasts: Collection[Forecast]) -> dict[str | None, float]:
    """The median reach in each unit, among the claims that are still spreading."""
    by_unit = defaultdict(list)
    for forecast in forecasts:
        if forecast.expected >= 1:
            by_unit[forecast.unit].append(forecast.expected)
    return {unit: median(amounts) for unit, amounts in by_unit.items()}
