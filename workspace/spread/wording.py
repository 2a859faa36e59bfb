"""The spread model's results in the reader's words."""

from datetime import timedelta

from django.utils import timezone
from django.utils.timesince import timesince
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext

from causal.spread.types import ACTION_KINDS, Effect, Note
from causal.spread.wording import action_label, explain
from workspace.spread.models import History, Scenario

_COLUMNS = {
    "belief": gettext_lazy("Belief"),
    "uncertainty": gettext_lazy("Uncertainty"),
    "contradiction_ratio": gettext_lazy("Contradiction ratio"),
    "evidence_density": gettext_lazy("Evidence density"),
    "credibility": gettext_lazy("Credibility"),
    "views": gettext_lazy("Views"),
    "shares": gettext_lazy("Shares"),
    "replies": gettext_lazy("Replies"),
    "likes": gettext_lazy("Likes"),
    "posts": gettext_lazy("Posts"),
}
_NAMING = ("action", "outcome", "column", "cause", "effect")


def column(name: str) -> str:
    """A column that we do not know keeps the name that its file gave it."""
    if name in (*ACTION_KINDS, "do_nothing"):
        return str(action_label(name))
    return str(_COLUMNS.get(name, name))


def lagged(name: str, lag: int) -> str:
    if not lag:
        return column(name)
    earlier = ngettext("%(name)s, %(lag)s step before", "%(name)s, %(lag)s steps before", lag)
    return earlier % {"name": column(name), "lag": lag}


def explained(note: Note) -> str:
    """With its columns named as the rest of the page names them."""
    named = {key: column(str(value)) for key, value in note.facts.items() if key in _NAMING}
    return explain(Note(note.code, note.facts | named))


def unit(name: str | None) -> str:
    return column(name) if name else _("Multiples of a typical claim's first step")


def duration(steps: int, step_seconds: float | None) -> str:
    if step_seconds and step_seconds >= 60:
        now = timezone.now()
        minutes = min(round(steps * step_seconds / 60), 10**8)
        return timesince(now - timedelta(minutes=minutes), now)
    return ngettext("%(count)s step", "%(count)s steps", steps) % {"count": steps}


def adjustment(effect: Effect) -> str:
    if effect.basis == "published":
        return _("No adjustment set applies.")
    names = "; ".join(lagged(*each) for each in effect.adjusted_for) or _("nothing")
    words = _("Adjusted for: %(names)s.") % {"names": names}
    if others := ", ".join(map(column, effect.also_controlled)):
        words += " " + _("Also controlled for: %(names)s.") % {"names": others}
    return words


def assumptions(scenario: Scenario) -> list[str]:
    """What has to be so for the scenario's numbers to hold, and what weakens them."""
    outcome = scenario.outcome
    said = [
        _(
            "Risk is a claim's further reach over %(time)s from its last observation, times the "
            "probability that it is false, times its harm weight."
        )
        % {"time": duration(scenario.horizon, scenario.step_seconds)},
        _(
            "An action is set from outside, whatever the claim is doing, and stays in force to "
            "the end. Its effect is in proportion to its coverage."
        ),
        _("Actions on one claim multiply. An action on one claim does nothing to another."),
        _("The interval covers doubt about the size of each effect, and about the forecast."),
    ]
    if scenario.history == History.SIMULATED:
        said.insert(0, _("It rests on the example desk's simulated history, and on no real data."))
    if outcome.reach_basis == "data":
        said.append(
            _("Without the plan, a claim goes on as earlier ones did, whatever was done to them.")
        )
    if any(effect.data_share for effect in outcome.effects):
        said.append(_("Nothing unrecorded drove both the desk's past actions and the spread."))
    if any(effect.data_share < 1 for effect in outcome.effects):
        said.append(_("This audience responds as those in the published studies did."))
    if any(subject["held_true"] for subject in scenario.subjects):
        said.append(_("No action is recommended for a claim that is supported or signed as true."))
    if not scenario.subjects:
        said.append(_("The desk has no claim to act on, so no plan changes anything."))
    return [*said, *map(explained, outcome.notes)]


def between(low: str, high: str) -> str:
    return _("%(low)s to %(high)s") % {"low": low, "high": high}
