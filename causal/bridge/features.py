"""A claim's epistemic state as numbers, and which state was the known one at each time."""

from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime

# Raise it when a feature is added, or changes its meaning. What was learned is then learned again.
VERSION = "features-1"
NAMES = ("belief", "uncertainty", "contradiction_ratio", "evidence_density", "credibility")


@dataclass(frozen=True)
class Features:
    """What was known of a claim from one moment on."""

    since: datetime
    values: tuple[float, ...]  # In the order of `NAMES`.
    snapshot: int | None = None  # None where it was filled in by verifying as of the date.

    @property
    def by_name(self) -> dict[str, float]:
        return dict(zip(NAMES, self.values, strict=True))


def known_at(timeline: Sequence[Features], time: datetime) -> Features | None:
    """The latest that was known by then. The timeline is oldest first."""
    later = bisect_right(timeline, time, key=lambda features: features.since)
    return timeline[later - 1] if later else None
