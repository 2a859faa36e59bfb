"""The actions really taken against claims: those recorded, and the desk's own publications."""

from collections import defaultdict
from collections.abc import Collection, Iterable
from dataclasses import dataclass
from datetime import UTC, datetime, time

from workspace.decisions.models import Decision, Publication
from workspace.spread.models import Response


@dataclass(frozen=True)
class Taken:
    action: str
    started_at: datetime
    ended_at: datetime | None
    id: int | None = None  # None for a published decision.

    def is_in_force(self, moment: datetime) -> bool:
        return self.started_at <= moment and (self.ended_at is None or moment < self.ended_at)


def responses_to(caus: Collection[int]) -> dict[int, list[Taken]]:
    taken = _published(caus)
    for row in Response.objects.filter(cau__in=caus).order_by("started_at"):
        taken[row.cau_id].append(Taken(row.action, row.started_at, row.ended_at, row.pk))
    return taken


def in_force(taken: Iterable[Taken], moment: datetime) -> set[str]:
    return {response.action for response in taken if response.is_in_force(moment)}


def _published(caus: Collection[int]) -> dict[int, list[Taken]]:
    """A fact-check stands from its publication, through any correction, until it is withdrawn."""
    taken: dict[int, list[Taken]] = defaultdict(list)
    rows = Publication.objects.filter(decision__caus__in=caus).order_by("id")
    for cau, kind, day, recorded_at in rows.values_list(
        "decision__caus", "decision__kind", "date", "recorded_at"
    ):
        # Its date names no hour. If it was recorded on the day, that is the best guess of one.
        moment = recorded_at if recorded_at.date() == day else datetime.combine(day, time(12), UTC)
        own = taken[cau]
        is_standing = bool(own) and own[-1].ended_at is None
        if kind != Decision.Kind.WITHDRAWAL and not is_standing:
            own.append(Taken("fact_check", moment, None))
        elif kind == Decision.Kind.WITHDRAWAL and is_standing:
            own[-1] = Taken("fact_check", own[-1].started_at, moment)
    return taken
