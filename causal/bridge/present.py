"""What a CAU's latest snapshot says, as expressions that a query of CAUs can use."""

from django.db.models import Case, F, Q, Value, When

from evidence.types import Verdict

# A snapshot of an earlier wording says nothing of this one.
_IS_CURRENT = Q(verification__cau_revision=F("revision"))

# The probability that the claim is false. A signed-off truth settles it.
FALSITY = Case(
    When(_IS_CURRENT, verification__snapshot__truth=True, then=Value(0.0)),
    When(_IS_CURRENT, verification__snapshot__truth=False, then=Value(1.0)),
    When(_IS_CURRENT, then=1.0 - F("verification__snapshot__belief")),
    default=Value(0.5),
)

IS_HELD_TRUE = Q(verification__snapshot__truth=True) | Q(
    verification__snapshot__verdict=Verdict.SUPPORTED
)
