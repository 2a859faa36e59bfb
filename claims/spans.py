"""Ranges of text: `[start, end)`, in code points of the text as it was given."""

import re
from collections.abc import Iterable, Sequence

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


def shifted(spans: Iterable[Sequence[int]], by: int) -> Spans:
    return tuple((start + by, end + by) for start, end in spans)


def find_words(text: str, words: str, near: int) -> Span | None:
    """Where the words stand in the text, however they are spaced. The nearest place wins."""
    pattern = r"\s+".join(map(re.escape, words.split()))
    # "not" is also inside "cannot", so a whole word is preferred.
    for bounded in (rf"(?<!\w){pattern}(?!\w)", pattern):
        if places := [match.span() for match in re.finditer(bounded, text)]:
            return min(places, key=lambda place: abs(place[0] - near))
    return None
