from dataclasses import dataclass

from causal.bridge.features import NAMES
from claims.models import Cau
from workspace.accounts.actors import Actor
from workspace.decisions.blindness import hidden_from
from workspace.spread.models import Outlook
from workspace.spread.responses import Taken, responses_to
from workspace.spread.risk import with_risk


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
    """A linked repeat's steps hold the earliest one's state, to which the user may be blind."""
    spread = spread_of(cau)
    if spread.outlook and hidden_from(user).filter(cau=spread.outlook.group).exists():
        spread.outlook.steps = [
            [time, {name: value for name, value in values.items() if name not in NAMES}]
            for time, values in spread.outlook.steps
        ]
    return spread
