"""The time for an article, and the time and memory for a long report."""

import os
import re
import resource
import time
from collections.abc import Iterator

from benchmarks.datasets import rows
from benchmarks.reading.scores import Figure
from causal.events import find_links


def speed() -> Iterator[Figure]:
    """Run it by itself: the peak of memory is the whole process's."""
    os.environ.pop("CLAIM_WORKSPACE_ENCODER_CACHE", None)  # It would time a look-up.
    english = "\n\n".join(row["text"] for row in rows("polnear", "dev"))
    find_links(english[-2000:])
    yield _timed("English", english, 1_000)
    yield _timed("English", english[10_000:], 20_000)  # Past what is remembered of the first.
    korean = "\n\n".join(row["text"] for row in rows("ko_wikinews", "dev"))
    find_links(korean[-1000:])
    yield _timed("Korean", korean, 1_000)


def _timed(language: str, prose: str, words: int) -> Figure:
    text = "".join(re.findall(r"\S+\s*", prose)[:words])
    started, processor = time.perf_counter(), time.process_time()
    graph = find_links(text)
    seconds, used = time.perf_counter() - started, time.process_time() - processor
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
    stated = sum(bool(link.connective) for link in graph.links)
    detail = (
        f"{used:.1f} s of CPU, peak {peak:,.0f} MB, {len(graph.events)} events, "
        f"{len(graph.links)} links, {stated} with a connective"
    )
    return Figure(f"{language}, seconds for {words:,} words", seconds, None, detail)
