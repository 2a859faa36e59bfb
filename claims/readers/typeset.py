"""From lines set on pages back to paragraphs, without running headers or broken words."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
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


def reflow(lines: list[Line]) -> tuple[str, str]:
    """The title, if one is set larger than the rest, and the whole text."""
    lines = _without_running_heads(_mended(line for line in lines if line.text.strip()))
    if not lines:
        return "", ""
    sizes: Counter[float] = Counter()
    for line in lines:
        sizes[round(line.size, 1)] += len(line.text)
    body_size = sizes.most_common(1)[0][0]
    words = {word.lower() for line in lines for word in _WORD.findall(line.text)}
    paragraphs = [_joined(each, words) for each in _paragraphs(_notes_last(lines, body_size))]
    return paragraphs[0] if lines[0].size > 1.15 * body_size else "", "\n\n".join(paragraphs)


def _mended(pieces: Iterable[Line]) -> list[Line]:
    """PDFium starts a new line at a raised or lowered letter."""
    lines: list[Line] = []
    for piece in pieces:
        last = lines[-1] if lines and lines[-1].page == piece.page else None
        gap = piece.left - last.right if last else 0
        if last and abs(last.top - piece.top) < 0.7 * last.size and -2 < gap < 0.8 * last.size:
            text = last.text + (" " if gap > 0.15 * last.size else "") + piece.text
            longer = max(last, piece, key=lambda line: len(line.text))
            lines[-1] = replace(longer, text=text, left=last.left, right=piece.right)
        else:
            lines.append(piece)
    return lines


def _without_running_heads(lines: list[Line]) -> list[Line]:
    marginal = [line for page in _pages(lines) for line in _in_margins(page)]
    pages: dict[object, set[int]] = defaultdict(set)
    for line in marginal:
        for mark in _marks(line):
            pages[mark].add(line.page)
    running = {
        line
        for line in marginal
        if _PAGE_NUMBER.fullmatch(line.text) or any(len(pages[each]) > 1 for each in _marks(line))
    }
    # A short chapter's head is on one page only, where most pages have theirs.
    places = Counter(round(line.top / 4) for line in running)
    usual = {place for place, count in places.items() if count > max(2, lines[-1].page / 2)}
    running |= {line for line in marginal if round(line.top / 4) in usual}
    return [line for line in lines if line not in running]


def _pages(lines: list[Line]) -> Iterator[list[Line]]:
    return (list(page) for _, page in groupby(lines, key=lambda line: line.page))


def _in_margins(page: list[Line]) -> Iterator[Line]:
    """The lines near the head or the foot that a gap parts from the body."""
    height = page[0].page_height
    for depth in (lambda line: line.top), (lambda line: height - line.top):
        inwards = sorted(page, key=depth)
        near = [line for line in inwards if depth(line) < _MARGIN * height]
        depths = [*map(depth, inwards), height]
        gaps = [n + 1 for n, line in enumerate(near) if depths[n + 1] - depths[n] > 1.7 * line.size]
        yield from near[: max(gaps, default=0)]


def _marks(line: Line) -> Iterator[object]:
    """What recurs in a running head: its place and words, with a number that counts the pages."""
    text, place = line.text.strip()[:300], round(line.top / 4)
    yield place, text
    for number in regex.finditer(r"[0-9]{1,4}", text):
        yield place, text[: number.start()], int(number[0]) - line.page, text[number.end() :]


def _notes_last(lines: list[Line], body_size: float) -> list[Line]:
    """Small print at the foot of a page would otherwise split the sentence that runs past it."""
    body, notes = [], []
    for page in _pages(lines):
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
        is_full = _is_full(line, following, lines[max(at - 8, 0) : at + 9])
        if _runs_on(line, following, is_full, leading):
            paragraph.append(following.text)
        else:
            yield paragraph
            paragraph = [following.text]
    yield paragraph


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
    if not regex.search(r"\w[-‐–]\s*$", line):
        return f"{line} "
    line = regex.sub("‐$", "-", line.rstrip())
    head, tail = line.split()[-1].lstrip('"“‘(['), following.split()[0]
    # The document's own spelling elsewhere says whether the hyphen is the word's.
    ending = regex.match(r"\p{L}*", tail)[0]
    if f"{head}{ending}".lower() in words:
        return line
    if ending and f"{head[:-1]}{ending}".lower() in words:
        return line[:-1]
    is_broken = any(
        start < len(head) and not put for start, _, put in layout_edits(f"{head}\n{tail}")
    )
    return line[:-1] if is_broken else line


def _is_spaced_in_korean(line: str, following: str) -> bool:
    """Korean is wrapped between any two syllables, so a break may fall inside a word."""
    from claims.analysis.korean.parser import kiwi

    before = line[-30:]
    spaced = kiwi().space(before + following[:30])
    letters = [at for at, letter in enumerate(spaced) if not letter.isspace()]
    return bool(spaced[letters[len("".join(before.split())) - 1] + 1].isspace())
