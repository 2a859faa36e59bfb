"""A simulated history for the example desk. It is a history of its own, and informs no other.

As on a real desk, the claims that surge are the ones that get labelled, so a plain comparison
says that labels increase spread. The truth is in `_EFFECTS`.
"""

from collections.abc import Iterator
from datetime import UTC, datetime
from math import exp, log

import numpy as np
from django.db import transaction

from workspace.spread.following import follow_spread
from workspace.spread.models import History, Series
from workspace.spread.storing import Name, Row, describe_counts, store_rows

_HOUR = 3600
_EARLIER_CLAIMS = 36
_FIRST_DAY = datetime(2025, 1, 6, tzinfo=UTC).timestamp()
_SURGING = 12000  # Views in an hour, at which a claim is as likely as not to be labelled.
_EFFECTS = {"label": -0.25, "fact_check": -0.1}  # On the next hour's views.

_FERRY, _ZONE, _WATER = "2025-03-11T03:00Z", "2025-03-03T09:00Z", "2025-04-03T15:00Z"
# Each claim's first hour, the hours seen, its views in the first, and the belief that it ends at.
_STORIES = {
    "The Skerrow night ferry sank on Sunday.": (_FERRY, 6, 9000, 0.1),
    "Fares on the Skerrow ferry rose by 8 percent in January.": (_FERRY, 6, 300, 0.9),
    "The Brindle clean air zone reduced asthma admissions among children.": (_ZONE, 9, 900, 0.5),
    "The Brindle clean air zone raised £9 million in charges in 2024.": (_ZONE, 9, 300, 0.2),
    "나래시 수돗물에서 수은이 검출됐다.": (_WATER, 6, 3000, 0.1),
}


@transaction.atomic
def add_simulated_history(*, by: str) -> None:
    """The stories' claims are matched to it as they are read."""
    random = np.random.default_rng(0)
    rows: list[Row] = []
    for number in range(_EARLIER_CLAIMS):
        start, views = _FIRST_DAY + number * 36 * _HOUR, random.lognormal(7.5, 1.2)
        rows += _run(f"simulated-{number + 1}", start, 48, views, random.random(), random, True)
    for text, (first, hours, views, belief) in _STORIES.items():
        start = datetime.fromisoformat(first).timestamp()
        rows += _run(text, start, hours, views, belief, random, False)
    describe_counts(store_rows(rows, lambda done: None).series, _EFFECTS, "steps")
    follow_spread(by=by)


def _run(
    text: str,
    start: float,
    hours: int,
    views: float,
    last_belief: float,
    random: np.random.Generator,
    is_answered: bool,
) -> Iterator[Row]:
    name, belief = Name(History.SIMULATED, Series.Kind.COUNTS, text), 0.5
    in_force = dict.fromkeys(_EFFECTS, 0.0)
    for hour in range(hours):
        shares = views * 0.1 * exp(random.normal(0, 0.25))
        replies = shares * 0.6 * exp(random.normal(0, 0.25))
        if is_answered and hour > 2:
            surge = views**2 / (views**2 + _SURGING**2)
            in_force["label"] = float(random.random() < surge + 0.3 * in_force["label"])
            if belief < 0.35 and random.random() < 0.03:
                in_force["fact_check"] = 1.0
        counts = {"views": round(views), "shares": round(shares), "replies": round(replies)}
        values = {**counts, "belief": round(belief, 2), **in_force}
        yield Row(name, str(hour), start + hour * _HOUR, values)
        momentum = 0.65 * log(views) + 0.3 * log(10 * shares)
        trend = momentum + 0.5 - 0.004 * hour + 0.2 * (belief - 0.5)
        answered = sum(log(1 + _EFFECTS[action]) for action, on in in_force.items() if on)
        views = exp(trend + answered + random.normal(0, 0.15))
        belief = float(np.clip(0.85 * belief + 0.15 * last_belief + random.normal(0, 0.05), 0, 1))
