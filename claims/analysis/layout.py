"""Tells a line that was wrapped from one that was ended: a headline, a list item, a paragraph."""

import unicodedata
from collections.abc import Iterator
from functools import cache
from itertools import pairwise
from typing import Literal

import regex

from claims.analysis.rulebook import Rule, load_rules

_PARAGRAPH = regex.compile(r"^ *+[^\n]++(?:\n *+[^\n]++)*+", regex.MULTILINE)
_LINE = regex.compile(r"[^\n]+")
_MARKER = regex.compile(r" *+(?:[-*–—>]++ |#{1,6} |[•·‣◦▪■□●○▲△▶►◆◇※①-⑳]|\(?\d{1,2}[.)] (?!\d)) *")
_FINISHED = regex.compile(r"[.!?…。][\"'”’)\]]* *$")
_AFTER_A_HYPHEN = regex.compile(r"(?<=[\p{Latin}\p{N}]-)\n *[\p{Latin}\p{N}]")
# Typesetters break plain words. In a name, a number or a longer compound the hyphen is the word's.
_BROKEN_WORD = regex.compile(
    r"(?<=(?<![\w-])(?!(?:well|self|ex|anti|pro|long|high|low)-)\p{Latin}{2,30}-)"
    r"\n *\p{Ll}{2,}+(?!-)"
)
# Editors and mail programs wrap between these widths, in columns.
_NARROWEST, _WIDEST = 30, 110


class LineBreakRule(Rule):
    """Its pattern is tried at the break. The first rule that matches decides."""

    pattern: str
    wrapped: Literal["always", "if-full", "if-others-are", "never"]


def layout_edits(text: str) -> Iterator[tuple[int, int, str]]:
    """Edits, in order, that join wrapped lines and drop the markers of list items."""
    for paragraph in _PARAGRAPH.finditer(text):
        lines = list(_LINE.finditer(text, *paragraph.span()))
        if marker := _MARKER.match(text, paragraph.start()):
            yield marker.start(), marker.end(), ""
        width = _wrapping_width([line[0] for line in lines])
        others = False
        for line, following in pairwise(lines):
            if marker := _MARKER.match(text, following.start()):
                yield marker.start(), marker.end(), ""
            elif _AFTER_A_HYPHEN.match(text, line.end()):
                hyphen = 1 if _BROKEN_WORD.match(text, line.end()) else 0
                yield line.end() - hyphen, following.end() - len(following[0].lstrip(" ")), ""
            elif _is_wrapped(text, line.end(), _is_full(line[0], following[0], width), others):
                others = True
                yield line.end(), following.start(), " "


def _wrapping_width(lines: list[str]) -> int | None:
    if len(lines) < 2 or max(map(len, lines)) > _WIDEST:
        return None
    width = max(map(_columns, lines))
    is_prose = any(_FINISHED.search(line) for line in lines)
    return width if is_prose and width >= _NARROWEST else None


def _is_full(line: str, following: str, width: int | None) -> bool:
    """Whether the next word would not have fitted, with some slack for proportional type."""
    return width is not None and _columns(f"{line} {following.split(' ')[0]}") > 0.85 * width


def _columns(line: str) -> int:
    return sum(2 if unicodedata.east_asian_width(letter) == "W" else 1 for letter in line)


def _is_wrapped(text: str, offset: int, full: bool, others: bool) -> bool:
    """`others` says whether an earlier line of the paragraph was wrapped."""
    for pattern, wrapped in _rules():
        if pattern.match(text, offset):
            cases = {"always": True, "if-full": full, "if-others-are": full and others}
            return cases.get(wrapped, False)
    return full


@cache
def _rules() -> list[tuple[regex.Pattern[str], str]]:
    rules = load_rules(__package__, "line_breaks", LineBreakRule)
    return [(regex.compile(rule.pattern, regex.MULTILINE), rule.wrapped) for rule in rules]
