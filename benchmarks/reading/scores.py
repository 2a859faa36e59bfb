"""What the measures share: the rows to read, word sets, F1 and the reported figure."""

import hashlib
import re
from collections.abc import Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

import conllu

from benchmarks.datasets import data_folder, rows
from claims.analysis.pipeline import analyze_many
from claims.analysis.types import Analysis
from claims.readers.lines import read_lines

Row = dict[str, Any]

_WORD = re.compile(r"\w+(?:['’]\w+)*")


@dataclass(frozen=True)
class Figure:
    name: str
    value: float
    target: float | None = None
    detail: str = ""

    def __str__(self) -> str:
        verdict = ""
        if self.target is not None:
            verdict = f"{'meets' if self.value >= self.target else 'MISSES'} {self.target:g}"
        return f"{self.name:<42}{self.value:>8.3f}  {verdict:<12} {self.detail}".rstrip()


@dataclass(frozen=True)
class Sample:
    split: str = "dev"
    limit: int | None = None

    def rows(self, name: str) -> list[Row]:
        """Under a limit, the first rows in SHA-1 order of their ids: a fixed, even sample."""
        found = rows(name, self.split)
        found.sort(key=lambda row: hashlib.sha1(row["id"].encode()).digest())
        return found[: self.limit]

    def trees(self, name: str) -> list[conllu.TokenList]:
        path = data_folder() / name / f"{self.split}.conllu.gz"
        return conllu.parse("".join(read_lines(path)))[: self.limit]


@dataclass
class Tally:
    right: int = 0
    predicted: int = 0
    gold: int = 0

    def add(self, predicted: Iterable[Hashable], gold: Iterable[Hashable]) -> None:
        predicted, gold = set(predicted), set(gold)
        self.right += len(predicted & gold)
        self.predicted += len(predicted)
        self.gold += len(gold)

    def figure(self, name: str, target: float | None = None) -> Figure:
        precision, recall = self.right / max(self.predicted, 1), self.right / max(self.gold, 1)
        f1 = 2 * self.right / max(self.predicted + self.gold, 1)
        detail = f"precision {precision:.3f}, recall {recall:.3f}, {self.gold} in the gold"
        return Figure(f"{name} F1", f1, target, detail)


def analysed(found: list[Row], *, score: bool = False) -> Iterator[tuple[Row, Analysis]]:
    """Each row with the analysis of its text, which is read once however many rows share it."""
    texts = list(dict.fromkeys(row["text"] for row in found))
    analyses = dict(zip(texts, analyze_many(texts, score=score), strict=True))
    return ((row, analyses[row["text"]]) for row in found)


def words_in(text: str, spans: Sequence[Sequence[int]]) -> set[int]:
    """The start of each word that the spans touch. Punctuation is no word."""
    return {
        word.start()
        for word in _WORD.finditer(text)
        if any(start < word.end() and word.start() < end for start, end in spans)
    }
