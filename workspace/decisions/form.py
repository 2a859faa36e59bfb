"""What the decision form on a CAU's page starts from."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import takewhile

from claims.models import Cau
from workspace.decisions.models import Decision, Rating, Status, Step
from workspace.decisions.queries import Docket, docket_of, rating_for, scale
from workspace.review.queries import current_snapshot


@dataclass(frozen=True)
class DecisionForm:
    docket: Docket
    ratings: list[Rating]
    approval: Rating | None
    also: list[Cau]

    @property
    def is_open(self) -> bool:
        """A decision that stands is revised on purpose, never by a stray key."""
        latest = self.docket.latest
        if latest and latest.status == Status.REOPENED:
            return not latest.signed_at
        return latest is None or latest.status in (Status.DRAFT, Status.RETURNED)

    @property
    def sent_back(self) -> list[Step]:
        """The steps that say why the standing decision is with analysts again."""
        steps = self.docket.standing.steps.reverse() if self.docket.standing else []
        return list(
            takewhile(lambda step: step.status in (Status.RETURNED, Status.REOPENED), steps)
        )[::-1]

    @property
    def state(self) -> dict[str, object]:
        latest = self.docket.latest or Decision()
        # A correction starts with a note of its own.
        public = Decision() if latest == self.docket.published else latest
        return {
            "version": self.docket.version,
            "open": self.is_open,
            "is_published": bool(self.docket.published),
            "also": [cau.pk for cau in self.also],
            "fields": {
                "rating": str(latest.rating_id or ""),
                "reason": latest.reason,
                "public_note": public.public_note,
                "write_up": public.write_up,
            },
        }


def decision_form(cau: Cau, also: Iterable[Cau]) -> DecisionForm:
    docket, snapshot = docket_of(cau), current_snapshot(cau)
    covered = docket.latest.caus.all() if docket.latest else []
    return DecisionForm(
        docket=docket,
        ratings=list(scale()),
        approval=rating_for(snapshot.verdict) if snapshot else None,
        also=[other for other in dict.fromkeys([*covered, *also]) if other != cau],
    )
