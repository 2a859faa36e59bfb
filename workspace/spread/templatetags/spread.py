"""What the spread pages, and the card on a claim's page, need in their templates."""

from datetime import datetime
from itertools import pairwise
from typing import Any

from django import template

from causal.spread import types
from causal.spread.published import Study, studies
from causal.spread.wording import basis_label
from workspace.pages.filters import moment
from workspace.spread import wording
from workspace.spread.card import spread_of
from workspace.spread.models import Outlook, Scenario, time_of

register = template.Library()
register.simple_tag(spread_of)
register.filter(basis_label)
register.filter(wording.adjustment)
register.filter(wording.assumptions)
register.filter(wording.column)
register.filter(wording.explained)
register.filter(wording.lagged)
register.filter(wording.unit)
register.filter("lasting", wording.duration)


@register.simple_tag
def action_kinds() -> list[tuple[str, str]]:
    return [(kind, wording.column(kind)) for kind in types.ACTION_KINDS]


@register.filter
def amount(number: float) -> str:
    """To three figures, since no forecast is better than that."""
    rounded = float(f"{number:.3g}")
    digits = f"{rounded:,.0f}" if abs(rounded) >= 100 else f"{round(rounded, 3) + 0.0:g}"
    return digits.replace("-", "−")


@register.filter
def amounts(interval: types.Interval) -> str:
    return wording.between(*map(amount, interval))


@register.filter
def change(share: float) -> str:
    return f"{share:+,.0%}".replace("-", "−") if round(share, 2) else "0%"


@register.filter
def changes(interval: types.Interval) -> str:
    return wording.between(*map(change, interval))


@register.filter
def instant(time: types.Time) -> str:
    return moment(time) if isinstance(time, datetime) else f"{time:.10g}"


@register.filter
def cited(effect: types.Effect) -> list[Study]:
    return [studies()[key] for key in effect.studies]


@register.filter
def claim_in(id: str | None, scenario: Scenario) -> object:
    return next((cau for cau in scenario.caus.all() if str(cau.pk) == id), None)


@register.filter
def last_seen(outlook: Outlook) -> str:
    return instant(time_of(outlook.history, outlook.steps[-1][0]))


@register.filter
def reach_curves(outlook: Outlook) -> dict[str, Any]:
    """Reach in each step, counted from the last observation, and how it may go on."""
    unit, end = outlook.expected.unit, outlook.steps[-1][0]
    curve = outlook.expected.curve
    return {
        "seen": [
            {"x": (time - end) / outlook.step, "y": values[unit]}
            for time, values in outlook.steps
            if unit in values
        ],
        "forecast": {
            name: [later - earlier for earlier, later in pairwise([0, *totals])]
            for name, totals in vars(curve).items()
        },
    }


@register.filter
def other_notes(model: types.SpreadModel) -> list[types.Note]:
    """Those that no effect shows."""
    shown = [note for effect in model.effects for note in effect.notes]
    return [note for note in model.notes if note not in shown]


@register.filter
def plan_curves(scenario: Scenario) -> dict[str, Any]:
    return {name: scenario.result[name] for name in ("without_plan", "with_plan")}
