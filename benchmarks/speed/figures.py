"""A row of the table."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np


@dataclass(frozen=True)
class Figure:
    work: str
    value: float
    form: str = "{:.0f}"
    most: float | None = None
    least: float | None = None

    def __str__(self) -> str:
        target, holds = "", ""
        if self.most is not None:
            target, holds = f"≤ {self.form.format(self.most)}", _word(self.value <= self.most)
        elif self.least is not None:
            target, holds = f"≥ {self.form.format(self.least)}", _word(self.value >= self.least)
        return f"| {self.work} | {self.form.format(self.value)} | {target} | {holds} |"


def slowest(work: str, seconds: Sequence[float], most: float | None) -> Figure:
    """The 95th percentile, in milliseconds."""
    median, p95 = 1000 * np.percentile(seconds, [50, 95])
    return Figure(f"{work}, p95 of {len(seconds)} (median {median:.0f} ms)", p95, "{:.0f} ms", most)


def _word(holds: bool) -> str:
    return "yes" if holds else "**no**"
