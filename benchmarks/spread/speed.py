"""The time for a model of 100,000 rows, and for a scenario."""

import time
from collections.abc import Iterator
from contextlib import contextmanager

from benchmarks.spread.files import as_file, print_table
from benchmarks.spread.worlds import World
from causal.spread.observations import tabulate
from causal.spread.reading import read_observations
from causal.spread.report import learn_file
from causal.spread.simulator import MAX_SUBJECTS, simulate
from causal.spread.types import ACTION_KINDS, PlannedAction, Subject

_ROWS = 100_000


def report() -> None:
    worlds = map(World, range(0, 1000, 2))
    widest = next(world for world in worlds if len(world.measures) + len(world.policies) == 7)
    timings: list[list[object]] = []
    with as_file(World(widest.seed, rows=_ROWS).rows()) as path:
        with _timed("Read 100,000 rows of 7 columns and learn the model, with imports", timings):
            model = learn_file(path)
        sheet = read_observations(path)
    tracks = list(tabulate(sheet.readings, actions=sheet.actions).tracks().items())
    for count, horizon in ((1, 24), (MAX_SUBJECTS, 24), (MAX_SUBJECTS, 168)):
        subjects = [Subject(claim, 0.8, track) for claim, track in tracks[:count]]
        plan = [PlannedAction(each.claim, kind) for each in subjects for kind in ACTION_KINDS[:2]]
        with _timed(f"A scenario: {len(plan)} actions, {horizon} steps", timings):
            simulate(model, subjects, plan, horizon=horizon)
    print_table(["Task", "Seconds", "CPU seconds"], timings)


@contextmanager
def _timed(task: str, timings: list[list[object]]) -> Iterator[None]:
    wall, cpu = time.perf_counter(), time.process_time()
    yield
    timings.append([task, time.perf_counter() - wall, time.process_time() - cpu])
