"""Sentences a second, warm, with check-worthiness; and how time grows with the text."""

import os
import re
import time
from collections import defaultdict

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
    analyze(articles[-1])
    started, processor = time.perf_counter(), time.process_time()
    sentences = sum(len(analyze(article).sentences) for article in articles[:count])
    rate = sentences / (time.perf_counter() - started)
    detail = (
        f"{sentences} sentences, {sentences / (time.process_time() - processor):.0f} a CPU second"
    )
    prose = "\n\n".join(articles)
    unbroken = " ".join(re.findall(r"\w+", prose))
    return [
        Figure(f"{language}, sentences a second", rate, 50, detail),
        Figure(f"{language}, time for ten times the text", _growth(prose, 40_000)),
        Figure(f"{language}, the same with no full stop", _growth(unbroken, 20_000)),
    ]


def _growth(text: str, characters: int) -> float:
    """The whole's time over the mean of its tenths, so that both read the same words."""
    tenth = characters // 10
    parts = sum(_seconds(text[start : start + tenth]) for start in range(0, characters, tenth))
    return _seconds(text[:characters]) / (parts / 10)


def _seconds(text: str) -> float:
    started = time.perf_counter()
    analyze(text)
    return time.perf_counter() - started
