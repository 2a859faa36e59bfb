"""Ranges of text: `[start, end)`, in code points of the text as it was given."""

from collections.abc import Iterable

Span = tuple[int, int]
Spans = tuple[Span, ...]


def text_of(text: str, spans: Iterable[Span]) -> str:
    return " ".join(text[start:end] for start, end in spans)


def covers(spans: Iterable[Span], offset: int) -> bool:
    return any(start <= offset < end for start, end in spans)


def overlap(first: Iterable[Span], second: Spans) -> int:
    """How many code points the two have in common."""
    return sum(
        max(0, min(end, other_end) - max(start, other_start))
        for start, end in first
        for other_start, other_end in second
    )


def size(spans: Iterable[Span]) -> int:
    return sum(end - start for start, end in spans)
