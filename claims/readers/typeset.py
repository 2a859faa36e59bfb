"""From lines set on pages back to paragraphs, without running headers or broken words."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby, pairwise
from statistics import median_low

import regex

from claims.analysis.layout import layout_edits
from claims.readers.lines import tidy

_MARGIN = 0.13  # Of the page's height, at its head and its foot.
_PAGE_NUMBER = regex.compile(
    r"(?i)\W*(?:page |p\. ?)?(?:\d{1,3}|[ivx]{1,5})(?: ?(?:/|of) ?\d+)? ?쪽?\W*"
)
_BULLET = regex.compile(r"[•·‣◦▪■□●○❍▲△▶►◆◇※①-⑳\ue000-\uf8ff]|[ㅇ*–-] ")
_FINISHED = regex.compile(r"[.!?…。:][\"'”’)\]]*\s*$")
_WORD = regex.compile(r"\p{L}+(?:-\p{L}+)*")


@dataclass(frozen=True)
class Line:
    """Lengths are in points, from the top left of the page."""

    text: str
    page: int
    left: float
    right: float
    top: float
    size: float
    page_height: float

    @property
    def in_margin(self) -> bool:
        return not _MARGIN * self.page_height < self.top < (1 - _MARGIN) * self.page_height


def reflow(lines: list[Line]) -> tuple[str, str]:
    """The title, if one is set larger than the rest, and the whole text."""
    lines = _without_running_heads([line for line in lines if line.text.strip()])
    if not lines:
        return "", ""
    sizes: Counter[float] = Counter()
    for line in lines:
        sizes[round(line.size, 1)] += len(line.text)
    body_size = sizes.most_common(1)[0][0]
    words = {word.lower() for line in lines for word in _WORD.findall(line.text)}
    paragraphs = [_joined(each, words) for each in _paragraphs(_notes_last(lines, body_size))]
    return paragraphs[0] if lines[0].size > 1.15 * body_size else "", "\n\n".join(paragraphs)


def _without_running_heads(lines: list[Line]) -> list[Line]:
    pages: dict[object, set[int]] = defaultdict(set)
    for line in lines:
        for mark in _marks(line):
            pages[mark].add(line.page)
    # Left and right pages may differ, and the first often has none.
    enough = 2 if len({line.page for line in lines}) < 8 else 3

    def is_running(line: Line) -> bool:
        is_number = line.in_margin and _PAGE_NUMBER.fullmatch(line.text)
        return bool(is_number) or any(len(pages[mark]) >= enough for mark in _marks(line))

    return [line for line in lines if not is_running(line)]


def _marks(line: Line) -> Iterator[object]:
    """What recurs in a running head: its place and words, with a number that counts the pages."""
    if line.in_margin:
        text, place = line.text.strip(), round(line.top / 4)
        yield place, text
        for number in regex.finditer(r"[0-9]{1,4}", text[:200]):
            yield place, text[: number.start()], int(number[0]) - line.page, text[number.end() :]


def _notes_last(lines: list[Line], body_size: float) -> list[Line]:
    """Small print at the foot of a page would otherwise split the sentence that runs past it."""
    body, notes = [], []
    for _, on_page in groupby(lines, key=lambda line: line.page):
        page = list(on_page)
        foot = max((line.top for line in page if line.size >= 0.92 * body_size), default=1e9)
        body += [line for line in page if line.top <= foot]
        notes += [line for line in page if line.top > foot]
    return body + notes


def _paragraphs(lines: list[Line]) -> Iterator[list[str]]:
    steps = [
        (below.top - line.top) / line.size
        for line, below in pairwise(lines)
        if below.page == line.page and below.top > line.top + line.size / 2 > line.top
        if not _FINISHED.search(line.text)
    ]
    leading = min(median_low(steps or [1.2]), 2.2)
    paragraph = [lines[0].text]
    for at, (line, following) in enumerate(pairwise(lines)):
        if _is_same_line(line, following):
            paragraph[-1] += (
                following.text if following.left < line.right + 1 else f" {following.text}"
            )
        elif _runs_on(
            line, following, _is_full(line, following, lines[max(at - 8, 0) : at + 9]), leading
        ):
            paragraph.append(following.text)
        else:
            yield paragraph
            paragraph = [following.text]
    yield paragraph


def _is_same_line(line: Line, following: Line) -> bool:
    """PDFium starts a new line after a raised or lowered letter."""
    is_level = line.page == following.page and abs(line.top - following.top) < line.size / 2
    return is_level and -1 < following.left - line.right < line.size


def _is_full(line: Line, following: Line, nearby: list[Line]) -> bool:
    """Whether the next word would not have fitted in the column."""
    column = [other for other in nearby if abs(other.left - line.left) < 4 * line.size]
    edges = sorted(other.right for other in column if abs(other.size - line.size) < 1)
    edge = edges[(3 * len(edges)) // 4] if edges else line.right  # Past a stray wide line.
    word = following.text.split()[0]
    needed = (following.right - following.left) * (len(word) + 2) / len(following.text)
    return line.right - line.left > 10 * line.size and line.right + needed + line.size > edge


def _runs_on(line: Line, following: Line, is_full: bool, leading: float) -> bool:
    if _BULLET.match(following.text) or abs(line.size - following.size) > 0.13 * line.size:
        return False
    if _FINISHED.search(line.text):
        if regex.match(r"\(?(?:\d{1,2}|[가나다라마바사])[.)] ", following.text):
            return False
    elif following.text[0].islower():
        return True
    is_spaced = (
        following.page == line.page and following.top - line.top > 1.25 * leading * line.size
    )
    return is_full and not is_spaced


def _joined(lines: list[str], words: set[str]) -> str:
    pieces = [_with_its_break(line, following, words) for line, following in pairwise(lines)]
    return tidy(" ".join("".join([*pieces, lines[-1]]).replace("\xad", "").split()))


def _with_its_break(line: str, following: str, words: set[str]) -> str:
    if line.endswith("\xad"):
        return line
    if regex.search(r"\p{Hangul}$", line) and regex.match(r"\p{Hangul}", following):
        return f"{line} " if _is_spaced_in_korean(line, following) else line
    if not regex.search(r"\w[-–]\s*$", line):
        return f"{line} "
    line = line.rstrip()
    head, tail = line.split()[-1].lstrip('"“‘(['), following.split()[0]
    # The document's own spelling elsewhere says whether the hyphen is the word's.
    ending = regex.match(r"\p{L}*", tail)[0]  # type: ignore[index]
    if f"{head}{ending}".lower() in words:
        return line
    if f"{head[:-1]}{ending}".lower() in words:
        return line[:-1]
    is_broken = any(
        start < len(head) and not put for start, _, put in layout_edits(f"{head}\n{tail}")
    )
    return line[:-1] if is_broken else line


def _is_spaced_in_korean(line: str, following: str) -> bool:
    """Korean is wrapped between any two syllables, so a break may fall inside a word."""
    from claims.analysis.korean.parser import kiwi

    _, spaces = kiwi().glue([line[-30:], following[:30]], return_space_insertions=True)
    return bool(spaces[0])
