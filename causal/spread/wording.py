"""The words for actions, for what a number rests on, and for why one is missing."""

from django.utils.translation import gettext_lazy as _

from causal.spread.types import Basis, Note

_ACTIONS = {
    "fact_check": _("Fact-check"),
    "label": _("Label"),
    "counter_message": _("Counter-message"),
    "prebunk": _("Prebunk"),
    "downrank": _("Downrank"),
    "do_nothing": _("Do nothing"),
}

_BASES = {
    "data": _("this desk’s data"),
    "published": _("published studies"),
    "both": _("this desk’s data and published studies"),
}

NOTES = {
    # The table.
    "bad_row": _("Left out. %(reason)s"),
    "bad_rows": _("In all, %(count)s rows could not be read."),
    "not_numbers": _("“%(column)s” holds no measure, and was left out."),
    "running_total": _("“%(column)s” was read as a running total, and turned into gains per step."),
    "compounding": _(
        "“%(column)s” grows by a steady factor, so it was read as each step’s amount. If it is a "
        "running total, put “total” in its name."
    ),
    "repeated_rows": _(
        "Rows that repeat a claim and time with other values: %(count)s. The later one was used."
    ),
    "too_many_columns": _(
        "“%(column)s” was left out, as there are too many columns. Remove those that matter less."
    ),
    "constant_column": _("“%(column)s” never changes, so nothing can be learned about it."),
    # The graph.
    "no_measures": _("No measure changes, so there is nothing to explain. Add views or shares."),
    "few_rows": _(
        "There are too few rows to learn a graph: %(rows)s follow an earlier step of their claim, "
        "and %(needed)s are needed."
    ),
    "required_edge_unmet": _(
        "The required edge from “%(cause)s” to “%(effect)s” was not drawn. Both need enough rows, "
        "with values that change."
    ),
    # Effects.
    "never_on": _(
        "“%(action)s” was never in force, so the data cannot show its effect. Record some claims "
        "with it and some without."
    ),
    "always_on": _(
        "“%(action)s” was always in force, so the data cannot show its effect. Record some steps "
        "before it starts, or claims without it."
    ),
    "few_outcomes": _(
        "The data cannot show the effect of “%(action)s” on “%(outcome)s”. That needs %(needed)s "
        "rows that follow an earlier step and vary, and there are %(rows)s."
    ),
    "little_contrast": _(
        "The data cannot show the effect of “%(action)s”. Steps with it: %(on)s. Steps without: "
        "%(off)s. At least %(needed)s of each are needed."
    ),
    "few_to_compare": _(
        "“%(action)s” was never switched on or off within a claim, and the claims are too few to "
        "compare. Record the steps before it starts."
    ),
    "entangled": _(
        "The effect of “%(action)s” cannot be told apart from what always came with it. Take it "
        "alone on some claims, at times chosen by lot."
    ),
    "fixed_for_claim": _("“%(column)s” never changes within a claim, so no effect on it is given."),
    "below_zero": _("“%(column)s” goes below zero, so a relative change in it has no meaning."),
    "few_treated": _(
        "Claims on which “%(action)s” was taken: %(claims)s. The interval rests mostly on "
        "placebos, and other claims may respond otherwise. More claims would settle it."
    ),
    "never_switched": _(
        "“%(action)s” was never switched on or off within a claim, so its effect compares "
        "different claims. Steps from before it started would be firmer ground."
    ),
    "all_at_once": _(
        "“%(action)s” was switched for all claims at once, so anything else that changed then is "
        "counted as its effect. Claims left without it would settle that."
    ),
    "borrowed_studies": _(
        "No study measured the effect of “%(action)s” on “%(outcome)s”. Studies of related "
        "outcomes stand in."
    ),
    "no_record": _(
        "The desk has no record of “%(action)s”, so published studies stand in. Recording when it "
        "is taken will replace them."
    ),
    # Forecasts.
    "unseen": _(
        "A claim with no observations is assumed to spread as a typical one does. Import its "
        "views or shares for a forecast of its own."
    ),
    "assumed_growth": _(
        "Too few claims have been followed to learn how they spread, so reach is assumed to fade "
        "by a tenth each step. Five claims with ten steps each are a start."
    ),
    "beyond_record": _(
        "Claims have been followed for %(steps)s steps from this age. After that, reach is "
        "assumed to fade by a tenth each step."
    ),
    # Scenarios.
    "acts_on_true_claim": _(
        "The plan would suppress a claim that is supported or signed off as true. That is never "
        "recommended."
    ),
    "already_in_force": _(
        "“%(action)s” is already in force on a claim in the plan, so it adds nothing there."
    ),
    "starts_too_late": _("“%(action)s” starts after the horizon, so it changes nothing here."),
    "over_budget": _("The plan costs %(cost)g, which is over the budget of %(budget)g."),
}


def explain(note: Note) -> str:
    return str(NOTES[note.code]) % note.facts


def action_label(action: str) -> str:
    return str(_ACTIONS.get(action, action))


def basis_label(basis: Basis) -> str:
    return str(_BASES[basis])
