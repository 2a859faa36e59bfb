"""The dashboard's figures. A share is None where there is nothing to take it of."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime

import numpy as np
from django.db.models import Count, Min

from claims.models import Cau
from evidence.models import Recalibration
from workspace.decisions.models import Decision, Opinion, Status
from workspace.decisions.teaching import outcomes
from workspace.queue.filters import with_need
from workspace.review.models import ExplanationVote

_BINS = 5


@dataclass(frozen=True)
class Share:
    count: int
    of: int
    share: float | None


@dataclass(frozen=True)
class Hours:
    claims: int
    median: float | None
    ninetieth: float | None


@dataclass(frozen=True)
class Agreement:
    same_verdict: Share
    same_rating: Share
    kappa: float | None


@dataclass(frozen=True)
class Bin:
    low: float
    high: float
    claims: int
    belief: float
    true: float


@dataclass(frozen=True)
class Calibration:
    claims: int
    brier: float | None
    ece: float | None
    bins: list[Bin]
    sharpness: float


@dataclass(frozen=True)
class Figures:
    backlog: dict[str, int]
    hours_to_decision: Hours
    overrides: Share
    explanations_helped: Share
    agreement: Agreement
    calibration: Calibration


def figures(since: datetime | None) -> Figures:
    """`since` narrows the decisions' time and override rate. The rest covers the whole record."""
    submitted = Decision.objects.exclude(status__in=[Status.DRAFT, Status.SUPERSEDED]).exclude(
        verdict=""
    )
    if since:
        submitted = submitted.filter(saved_at__gte=since)
    opinions = Opinion.objects.exclude(given_at=None)
    return Figures(
        backlog=_backlog(),
        hours_to_decision=_hours_to_decision(since),
        overrides=_share(submitted.filter(is_override=True).count(), submitted.count()),
        explanations_helped=_share(
            ExplanationVote.objects.filter(helped=True).count(), ExplanationVote.objects.count()
        ),
        agreement=agreement(
            list(opinions.values_list("verdict", "decision__verdict")),
            list(opinions.values_list("rating", "decision__rating")),
        ),
        calibration=calibration(outcomes()),
    )


def agreement(
    verdicts: Sequence[tuple[str, str]], ratings: Sequence[tuple[object, object]]
) -> Agreement:
    """Cohen's kappa is over verdicts, which stay the same when the scale changes."""
    same = _share(sum(one == other for one, other in verdicts), len(verdicts))
    firsts, seconds = Counter(pair[0] for pair in verdicts), Counter(pair[1] for pair in verdicts)
    chance = sum(firsts[name] * seconds[name] for name in firsts) / max(len(verdicts), 1) ** 2
    kappa = None if same.share is None or chance == 1 else (same.share - chance) / (1 - chance)
    return Agreement(same, _share(sum(one == other for one, other in ratings), len(ratings)), kappa)


def calibration(known: Sequence[tuple[float, bool]]) -> Calibration:
    learned = Recalibration.objects.order_by("id").last()
    sharpness = learned.sharpness if learned else 1.0
    if not known:
        return Calibration(0, None, None, [], sharpness)
    beliefs, truths = np.array(known, dtype=float).T
    places = np.minimum((beliefs * _BINS).astype(int), _BINS - 1)
    bins = [
        Bin(
            n / _BINS,
            (n + 1) / _BINS,
            int(held.sum()),
            float(beliefs[held].mean()),
            float(truths[held].mean()),
        )
        for n in range(_BINS)
        if (held := places == n).any()
    ]
    ece = sum(each.claims * abs(each.belief - each.true) for each in bins) / len(known)
    return Calibration(len(known), float(np.mean((beliefs - truths) ** 2)), ece, bins, sharpness)


def _share(count: int, of: int) -> Share:
    return Share(count, of, count / of if of else None)


def _backlog() -> dict[str, int]:
    caus = with_need(Cau.objects.filter(status=Cau.Status.ACTIVE))
    counts = dict(caus.values_list("stage").annotate(Count("pk")).order_by())
    stages = ["undecided", Status.RETURNED, Status.REOPENED, Status.SUBMITTED, Status.SIGNED_OFF]
    return {str(stage): counts.get(stage, 0) for stage in stages}


def _hours_to_decision(since: datetime | None) -> Hours:
    """From a claim's arrival to its first submitted decision."""
    caus = Cau.objects.filter(revisions__number=1).annotate(decided=Min("decisions__steps__at"))
    decided = caus.filter(decided__gte=since) if since else caus.exclude(decided=None)
    times = decided.values_list("revisions__recorded_at", "decided", "pk")
    hours = [(end - start).total_seconds() / 3600 for start, end, _ in times]
    if not hours:
        return Hours(0, None, None)
    return Hours(len(hours), *map(float, np.percentile(hours, [50, 90])))
