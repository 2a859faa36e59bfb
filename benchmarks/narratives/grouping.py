"""Whether two texts are put in one narrative, from the raw text on, and what that costs."""

import time
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path

import numpy as np
import yaml

from causal.events import find_links
from causal.narratives.dimensions import Explainer, voice_of
from causal.narratives.grouping import Telling, encode, find_matches
from causal.narratives.types import Voice
from claims.analysis.languages import detect_language
from claims.runtime.catalogue import (
    ENGLISH_INFERENCE,
    MULTILINGUAL_EMBEDDER,
    MULTILINGUAL_INFERENCE,
)
from claims.runtime.embedding import embed
from claims.runtime.inference import infer

_ALIKE = ("same", "denial")
_BATCH, _KNOWN = 64, 100_000


@dataclass(frozen=True)
class Pair:
    story: str
    other: str
    label: str

    @property
    def languages(self) -> str:
        return "-".join(sorted(detect_language(text) for text in (self.story, self.other)))


def pairs(name: str) -> list[Pair]:
    entries = yaml.safe_load(Path(__file__).with_name(f"{name}.yaml").read_text(encoding="utf-8"))
    return [
        Pair(entry["story"], other, label)
        for entry in entries
        for label, others in entry.items()
        if label != "story"
        for other in others
    ]


def grouping(name: str, list_mistakes: bool) -> Iterator[str]:
    all_pairs = pairs(name)
    threshold = _best_threshold(pairs("development"))
    ours = {pair: _is_right(pair) for pair in all_pairs}
    theirs = {pair: (_cosine(pair) >= threshold) == (pair.label in _ALIKE) for pair in all_pairs}
    groups = {
        "all": all_pairs,
        "one story": [pair for pair in all_pairs if pair.label in _ALIKE],
        "near misses": [pair for pair in all_pairs if pair.label not in _ALIKE],
    }
    for pair in all_pairs:
        groups.setdefault(f"  {pair.label}", []).append(pair)
    for pair in sorted(all_pairs, key=lambda pair: pair.languages):
        groups.setdefault(pair.languages, []).append(pair)
    yield f"{'':<14}{'pairs':>6}{'right':>7}{f'cosine ≥ {threshold:.2f}':>15}"
    for title, group in groups.items():
        right, baseline = (sum(results[pair] for pair in group) for results in (ours, theirs))
        yield f"{title:<14}{len(group):>6}{right:>7}{baseline:>15}"
    unread = [p for p in groups["one story"] if not (_tellings(p.story) and _tellings(p.other))]
    yield f"In {len(unread)} pairs of one story, no link was found in one of the texts."
    for pair in all_pairs if list_mistakes else ():
        if not ours[pair]:
            gists = [[t.gist for t, _ in _tellings(text)] for text in (pair.story, pair.other)]
            yield f"{pair.label}: {pair.story} | {pair.other}\n    {gists}"


def speed() -> Iterator[str]:
    """The development set's tellings against one another, and against many with random vectors."""
    texts = dict.fromkeys(text for p in pairs("development") for text in (p.story, p.other))
    new = [telling for text in texts for telling, _ in _tellings(text)][:_BATCH]
    for model in (ENGLISH_INFERENCE, MULTILINGUAL_INFERENCE):
        infer(model, [("It loads.", "It is warm.")])
    noise = np.random.default_rng(0).standard_normal((_KNOWN, len(new[0].vector)), np.float32)
    known = (replace(new[0], vector=vector) for vector in (noise / 20).astype(np.float16))
    started = time.perf_counter()
    list(find_matches(new, known))
    yield f"{len(new)} new tellings, {_KNOWN:,} known: {time.perf_counter() - started:.1f} s"


def _is_right(pair: Pair) -> bool:
    """A denial is right only if it is grouped and is also marked as a denial."""
    known = [telling for telling, _ in _tellings(pair.story)]
    voices = [
        voice
        for new, voice in _tellings(pair.other)
        if next(find_matches([new], known)) is not None
    ]
    if pair.label not in _ALIKE:
        return not voices
    return any((voice is Voice.DENIED) == (pair.label == "denial") for voice in voices)


@cache
def _tellings(text: str) -> list[tuple[Telling, Voice]]:
    graph = find_links(text)
    explainer = Explainer(text, graph)
    links = [link for link in graph.links if link.connective]
    gists = [explainer.story(link).gist for link in links]
    return [
        (Telling(0, gist, graph.language, vector), voice_of(link))
        for link, gist, vector in zip(links, gists, encode(gists), strict=True)
    ]


@cache
def _cosine(pair: Pair) -> float:
    """The baseline compares the two texts whole."""
    one, other = embed(MULTILINGUAL_EMBEDDER, [pair.story, pair.other])
    return float(one @ other)


def _best_threshold(development: Sequence[Pair]) -> float:
    """By the mean of the shares right among pairs of one story and among near misses."""
    alike = [_cosine(pair) for pair in development if pair.label in _ALIKE]
    misses = [_cosine(pair) for pair in development if pair.label not in _ALIKE]

    def right(threshold: float) -> float:
        return float(np.mean(np.array(alike) >= threshold) + np.mean(np.array(misses) < threshold))

    return max((step / 100 for step in range(30, 100)), key=right)
