"""The model of an observations file, as the `spread` command gives it."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any

from causal.spread.model import learn
from causal.spread.observations import tabulate
from causal.spread.published import studies
from causal.spread.reading import read_observations
from causal.spread.types import Constraints, Effect, Interval, Note, SpreadModel, to_json
from causal.spread.wording import basis_label, explain

_REFUSALS_SHOWN = 20


def learn_file(
    path: Path,
    constraints: Constraints = Constraints(),  # noqa: B008 (It is frozen.)
    progress: Callable[[float], None] | None = None,
) -> SpreadModel:
    """Rows that cannot be read are left out, and the model's notes name them."""
    sheet = read_observations(path)
    observations = tabulate(sheet.readings, actions=sheet.actions)
    model = learn(observations, constraints=constraints, progress=progress)
    refused = [Note("bad_row", {"reason": str(row)}) for row in sheet.refused[:_REFUSALS_SHOWN]]
    if len(sheet.refused) > _REFUSALS_SHOWN:
        refused.append(Note("bad_rows", {"count": len(sheet.refused)}))
    return replace(model, notes=(*refused, *sheet.notes, *model.notes))


def as_json(model: SpreadModel) -> dict[str, Any]:
    return {
        "edges": [to_json(edge) for edge in model.edges],
        "drivers": [to_json(driver) for driver in model.drivers],
        "effects": [to_json(each) | {"notes": _worded(each.notes)} for each in model.effects],
        "notes": _worded(model.notes),
        "reach": model.reach,
        "rows": model.rows,
        "claims": model.claims,
        "step_seconds": model.step_seconds,
    }


def as_text(model: SpreadModel) -> str:
    cited = dict.fromkeys(key for effect in model.effects for key in effect.studies)
    sections = {
        "Edges": [
            f"{edge.cause} → {edge.effect}, lag {edge.lag}: {edge.sign * edge.strength:+.2f}, "
            f"stability {edge.stability:.2f}{', required' if edge.required else ''}"
            for edge in model.edges
        ],
        f"Drivers of {model.reach}, for one standard deviation more": [
            f"{driver.name}: {_change(driver.change, driver.ci)}" for driver in model.drivers
        ],
        "Effects one step later, with 95% intervals": [
            line for effect in model.effects for line in _effect_lines(effect)
        ],
        "Studies": [f"{studies()[key].citation}, {studies()[key].url}" for key in cited],
        "Notes": [explain(note) for note in model.notes],
    }
    parts = ["\n  ".join([title, *lines]) for title, lines in sections.items() if lines]
    return "\n\n".join([f"Rows: {model.rows:,}. Claims: {model.claims:,}.", *parts])


def _worded(notes: tuple[Note, ...]) -> list[dict[str, Any]]:
    return [to_json(note) | {"message": explain(note)} for note in notes]


def _effect_lines(effect: Effect) -> Iterator[str]:
    change = _change(effect.change, effect.ci)
    yield f"{effect.action} on {effect.outcome}: {change}, from {basis_label(effect.basis)}"
    if effect.adjusted_for:
        adjusted = ", ".join(f"{name} (lag {lag})" for name, lag in effect.adjusted_for)
        plain = "" if effect.unadjusted is None else f"; unadjusted {effect.unadjusted:+.1%}"
        yield f"  adjusted for {adjusted}{plain}"


def _change(change: float, interval: Interval) -> str:
    return f"{change:+.1%} ({interval[0]:+.1%} to {interval[1]:+.1%})"
