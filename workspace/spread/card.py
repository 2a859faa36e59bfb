from dataclasses import dataclass

from claims.models import Cau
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
