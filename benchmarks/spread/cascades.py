"""A rumour's final size from its first hour, for events that the model has not seen."""

import zlib
from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np

from benchmarks.datasets import rows
from benchmarks.spread.files import model_of, print_table
from causal.spread.forecast import forecast_reach
from causal.spread.types import Track

Cascade = dict[str, Any]

_STEP = 900  # Seconds.
_FIRST_HOUR = 4
_HORIZON = 384  # Four days, by which 97% of a cascade's posts have come. All count in its size.
_FOLDS = 3


def report() -> None:
    header = ["Cascades", "Number", "Log error", "Scaling the first hour", "80% interval holds"]
    print_table(header, (_scores(name) for name in ("trees", "threads")))


def _scores(name: str) -> list[object]:
    cascades = rows("rumour-cascades", name)
    results = []
    for fold in range(_FOLDS):
        seen = [each for each in cascades if _fold(each) != fold]
        model = model_of(_observations(seen))
        scale = np.median([len(each["posts"]) / _steps(each)[:_FIRST_HOUR].sum() for each in seen])
        for cascade in (each for each in cascades if _fold(each) == fold):
            start = _steps(cascade)[:_FIRST_HOUR]
            track = Track(_FIRST_HOUR - 1, {"posts": tuple(start.tolist())})
            forecast = forecast_reach(model, track, _HORIZON)
            so_far, size = start.sum(), len(cascade["posts"])
            low, high = forecast.interval
            errors = np.abs(np.log(np.array([so_far + forecast.median, so_far * scale]) / size))
            results.append([*errors, low <= size - so_far <= high])
    return [name, len(cascades), *np.mean(results, axis=0).tolist()]


def _fold(cascade: Cascade) -> int:
    return zlib.crc32(str(cascade["event"]).encode()) % _FOLDS


def _steps(cascade: Cascade) -> np.ndarray:
    edges = _STEP * np.arange(_FIRST_HOUR + _HORIZON + 1)
    return np.histogram([post["t"] for post in cascade["posts"]], edges)[0]


def _observations(cascades: Sequence[Cascade]) -> Iterator[dict[str, Any]]:
    for number, cascade in enumerate(cascades):
        for step, posts in enumerate(_steps(cascade).tolist()):
            yield {"claim": number, "time": step, "posts": posts}
