"""Risk: a claim's expected further reach, times the chance that it is false, times its harm.

Only the forecast is stored. The rest is read with it, so risk follows every change at once.
"""

from typing import Any

from django.db.models import Case, Exists, F, OuterRef, Q, QuerySet, When
from django.db.models.functions import Coalesce

from causal.bridge.present import FALSITY
from claims.analysis.types import Role
from claims.models import Cau

HORIZON = 24  # In steps.

HARM = Coalesce("harm__weight", 1.0)
# What was said leads its saying, and a supposition is nobody's claim.
IS_MINOR = Q(Exists(Cau.objects.filter(said_in=OuterRef("pk")))) | Q(role=Role.HYPOTHETICAL)
# With no observations, the most check-worthy claim is taken to spread like the median one.
_GUESSED_REACH = F("checkworthiness") * Case(When(IS_MINOR, then=0.4), default=1.0)
RELATIVE_RISK = Coalesce("outlook__relative_reach", _GUESSED_REACH) * FALSITY * HARM


def with_risk(caus: QuerySet[Any]) -> QuerySet[Any]:
    """`risk` is None for a claim with no observations."""
    return caus.annotate(
        falsity=FALSITY,
        weight=HARM,
        risk=F("outlook__reach") * FALSITY * HARM,
        history=F("outlook__history"),
    )
