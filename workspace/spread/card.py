"""The spread card on a claim's page, and the same in the API."""

from dataclasses import dataclass

from causal.bridge.features import NAMES
from causal.spread.types import ACTION_KINDS
from claims.models import Cau
from workspace.accounts.actors import Actor
from workspace.decisions.blindness import hidden_from
from workspace.spread.models import Outlook
from workspace.spread.responses import Taken, responses_to
from workspace.spread.risk import with_risk

_TELLING = {*NAMES, *ACTION_KINDS}  # Of what the desk makes of a claim.


@dataclass(frozen=True)
class ClaimSpread:
    """One claim's risk, with all that it is made of."""

    risk: float | None
    falsity: float
    harm: float
    outlook: Outlook | None
    responses: list[Taken]


def spread_of(cau: Cau) -> ClaimSpread:
    row = with_risk(Cau.objects.filter(pk=cau.pk)).values_list("risk", "falsity", "weight")
    risk, falsity, harm = row.get()
    outlook = Outlook.objects.filter(cau=cau).first()
    return ClaimSpread(risk, falsity, harm, outlook, responses_to([cau.pk])[cau.pk])


def spread_shown_to(user: Actor, cau: Cau) -> ClaimSpread:
    """Linked repeats share their state and responses, and the user may be blind to one of them."""
    spread = spread_of(cau)
    hidden = Outlook.objects.filter(cau__in=hidden_from(user))
    if spread.outlook and hidden.filter(group=spread.outlook.group).exists():
        spread.outlook.steps = [
            [time, {name: value for name, value in values.items() if name not in _TELLING}]
            for time, values in spread.outlook.steps
        ]
    return spread
