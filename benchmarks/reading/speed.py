"""Sentences a second, warm, with check-worthiness; and how time grows with the text."""

import os
import re
import time
from collections import defaultdict
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context

from benchmarks.datasets import rows
from benchmarks.reading.scores import Figure, Sample
from claims.analysis.pipeline import analyze

_ARTICLES = 30


def speed(sample: Sample) -> list[Figure]:
    os.environ.pop("CLAIM_WORKSPACE_ENCODER_CACHE", None)  # It would time a look-up.
    paragraphs = defaultdict(list)
    for row in rows("polnear", sample.split):
        paragraphs[row["doc"]].append(row["text"])
    articles = {
        "English": ["\n\n".join(texts) for texts in paragraphs.values()],
        "Korean": [row["text"] for row in rows("ko_wikinews", sample.split)],
    }
    return [
        figure
        for language, texts in articles.items()
        for figure in _figures(language, texts, sample.limit or _ARTICLES)
    ]


def _figures(language: str, articles: list[str], count: int) -> list[Figure]:
    *articles, warming = articles
    sentences, seconds = _timed(articles[:count], warming)
    prose = "\n\n".join(articles)[:40_000]
    unbroken = " ".join(re.findall(r"\w+", prose))[:20_000]
    return [
        Figure(f"{language}, sentences a second", sentences / seconds, 50, f"Of {sentences}"),
        Figure(f"{language}, time for ten times the text", _growth(prose, warming)),
        Figure(f"{language}, the same with no full stop", _growth(unbroken, warming)),
    ]


def _growth(text: str, warming: str) -> float:
    """The whole's time over the mean of its tenths, so that both read the same words."""
    tenth = len(text) // 10
    tenths = [text[n * tenth : (n + 1) * tenth] for n in range(10)]
    return _timed([text], warming)[1] / (_timed(tenths, warming)[1] / 10)


def _timed(texts: list[str], warming: str) -> tuple[int, float]:
    """Sentences and seconds. It takes a new process, since one keeps what it has lately read."""
    with ProcessPoolExecutor(1, get_context("spawn")) as process:
        return process.submit(_read, texts, warming).result()


def _read(texts: list[str], warming: str) -> tuple[int, float]:
    analyze(warming)
    started = time.perf_counter()
    sentences = sum(len(analyze(text).sentences) for text in texts)
    return sentences, time.perf_counter() - started
