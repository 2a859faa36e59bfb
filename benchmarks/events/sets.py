"""The public sets of event causality, each text read once."""

from dataclasses import dataclass
from functools import cache, cached_property
from typing import Any

from benchmarks.datasets import rows
from causal.events.reading import Reading
from claims.analysis.pipeline import analyze_causes
from claims.spans import Span, covers

TUNING_TOPICS = ("37", "41")


@dataclass(frozen=True)
class Text:
    text: str

    @cached_property
    def reading(self) -> Reading:
        return Reading(self.text, analyze_causes(self.text))


@dataclass(frozen=True)
class Document(Text):
    group: str  # A fold holds whole groups: topics, or single documents where there are none.
    sentences: list[Span]
    events: dict[str, Span]
    candidates: dict[str, Span]  # The events whose pairs are scored.
    causal: set[tuple[str, str]]  # The cause, then the effect.
    linked: set[frozenset[str]]  # Those, and the pairs that were given no direction.

    def sentence_of(self, span: Span) -> int:
        return sum(start <= span[0] for start, _ in self.sentences) - 1


@dataclass(frozen=True)
class Sentence(Text):
    relations: list[tuple[Span, Span]]  # The cause, then the effect.

    def relates(self, cause: Span, effect: Span) -> bool:
        """Whether the two lie in the cause and the effect of one relation."""
        return any(covers([a], cause[0]) and covers([b], effect[0]) for a, b in self.relations)


@cache
def eventstoryline() -> list[Document]:
    return [_document(row, "topic") for row in rows("eventstoryline", "documents")]


@cache
def causal_timebank() -> list[Document]:
    return [_document(row, "id") for row in rows("causal-timebank", "documents")]


@cache
def causal_news(split: str) -> list[Sentence]:
    return [
        Sentence(row["text"], [(tuple(r["cause"]), tuple(r["effect"])) for r in row["relations"]])
        for row in rows("causal-news-corpus", "sentences")
        if row["split"] == split
    ]


def _document(row: dict[str, Any], group: str) -> Document:
    events = {event["id"]: tuple(event["span"]) for event in row["events"]}
    return Document(
        text=row["text"],
        group=row[group],
        sentences=[tuple(span) for span in row["sentences"]],
        events=events,
        candidates={e["id"]: events[e["id"]] for e in row["events"] if e.get("candidate", True)},
        causal={(cause, effect) for cause, effect in row["causal"]},
        linked={frozenset(pair) for pair in (*row["causal"], *row.get("undirected", ()))},
    )
