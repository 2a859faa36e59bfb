"""Sentence and quotation boundaries. Both come from punctuation, before any morpheme is known."""

import re
from bisect import bisect_left
from collections.abc import Iterator, Sequence

from claims.spans import Span

# Everything after the split costs more than linear time in a sentence, so its length is capped.
MOST_WORDS = 120
LONGEST_QUOTATION = 800

_PAIRS = {'"': '"', "“": '”"', "'": "'", "‘": "’'", "「": "」", "『": "』"}
_MARK = re.compile(r"""["“”「」『』\n]|(?<![A-Za-z])['‘’]|['‘’](?![A-Za-z])""")
_BRACKETS = re.compile(r"\([^()\n]{0,200}\)|\[[^\[\]\n]{0,200}\]")
_STOP = re.compile(
    r"""(?<![.!?。])[.!?。]+["”'’」』)]*(?:\[\d+\])*(?=\s|$)"""
    r"""|(?<=[다요까][.!?])(?=[가-힣]{2}|\d)(?!라[고며는면]|면서|하[고며])"""
    r"""|(?<=다\.)(?=["“‘][가-힣]{2})(?!.(?:이?라[고며는면]|면서|하[고며]))"""
    r"""|(?<=[^\s.])(?:…|\.{3})(?=[가-힣"“])"""  # The two halves of a headline.
    r"|(?:(?<=기자)|(?<=특파원)) ?=(?= )"  # An agency's byline.
    r"|\n"
)
_ABBREVIATION = re.compile(r"(?:\b[A-Z]|\b(?:Mr|Mrs|Ms|Dr|St|Jr|No|vs)|(?:^|\s)\d{1,4})\.$")
_QUOTATIVE = re.compile(r" +(?:이?라?(?:고|며|면서)|이?라는|는|하고|하며)\s")
_WORD = re.compile(r"\S+")


def split(text: str) -> list[Span]:
    """Sentence spans. A quotation stays with its verb of saying, however many stops it has."""
    sealed = bytearray(len(text) + 1)
    for start, end in [*quotations(text), *asides(text)]:
        sealed[start + 1 : end] = b"\1" * (end - start - 1)
    ends = [stop.end() for stop in _STOP.finditer(text) if _ends_sentence(stop, sealed)]
    spans = zip([0, *ends], [*ends, len(text)], strict=True)
    return [piece for span in spans for piece in pieces(text, span)]


def _ends_sentence(stop: re.Match[str], sealed: bytearray) -> bool:
    text, end = stop.string, stop.end()
    if stop.group() == "\n":
        return True
    return not (
        sealed[end]
        or _ABBREVIATION.search(text, max(0, end - 6), end)
        or _QUOTATIVE.match(text, end)
    )


def pieces(text: str, span: Span) -> Iterator[Span]:
    """The span without its margins, cut where it runs on, after a final ending if there is one."""
    words = [word.span() for word in _WORD.finditer(text, *span)]
    first = 0
    while first < len(words):
        last = min(first + MOST_WORDS, len(words)) - 1
        if last < len(words) - 1:
            endings = (at for at in range(last, first, -1) if text[words[at][1] - 1] in "다요")
            last = next(endings, last)
        yield words[first][0], words[last][1]
        first = last + 1


def quotations(text: str) -> list[Span]:
    """Paired quotation marks within a paragraph, marks included, in order of their start."""
    found: list[Span] = []
    opened: list[int] = []
    for mark in _MARK.finditer(text):
        at, sign = mark.start(), mark.group()
        opened = [start for start in opened if sign != "\n" and at - start < LONGEST_QUOTATION]
        closed = [start for start in opened if sign in _PAIRS[text[start]]]
        if closed and not _opens(text, at):
            found.append((closed[-1], at + 1))
            del opened[opened.index(closed[-1]) :]
        elif sign in _PAIRS:
            opened.append(at)
    return sorted(found)


def _opens(text: str, at: int) -> bool:
    """Whether a straight mark stands before a word, and not before the particle of a quotation."""
    return text[at - 1].isspace() and not re.match(r"\s|$|이?라?[고며는]\s", text[at + 1 : at + 5])


def asides(text: str) -> list[Span]:
    return [match.span() for match in _BRACKETS.finditer(text)]


def stretches(text: str, sentences: Sequence[Span]) -> list[Span]:
    """What is parsed at one go: a sentence, or several that one quotation runs across."""
    starts = [start for start, _ in sentences]
    continued = {
        index
        for start, end in quotations(text)
        for index in range(bisect_left(starts, start + 1), bisect_left(starts, end))
    }
    joined: list[Span] = []
    for index, (start, end) in enumerate(sentences):
        if joined and index in continued and not text[joined[-1][1] : start].strip():
            start = joined.pop()[0]
        joined.append((start, end))
    return [piece for span in joined for piece in pieces(text, span)]
