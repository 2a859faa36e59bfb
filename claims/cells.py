"""Text in a spreadsheet's cells: never a formula, never cut short, and read back as it was."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import zip_longest
from typing import Any

# The last column of our tables. It is blank, but in a row that continues the one above.
PART = "row_part"

_LONGEST = 32_000  # Excel's cells hold 32,767 UTF-16 units.
# A spreadsheet skips leading space and quotes, and Korean Excel takes the wide and small signs too.
# Apostrophes count, or a text that starts with its own could not be told from a guarded one.
_FORMULA = r"""(?:(?![\r\n])['"\s\x00-\x1f\ufeff])*[-=+@－＝＋＠﹣﹦﹢﹫]"""
# Where lists are separated by semicolons, Excel starts a cell at each one and at each line break.
_CELL_START = r"(?<![^;\r\n])"
_NEEDS_GUARD = re.compile(f"{_CELL_START}(?={_FORMULA})")
_GUARD = re.compile(f"{_CELL_START}'(?={_FORMULA})")


def looks_like_formula(text: str) -> bool:
    return bool(_NEEDS_GUARD.match(text.lstrip()))


def guarded(text: str) -> str:
    """For a CSV file, which has no other way to say that a cell is text."""
    return _NEEDS_GUARD.sub("'", text)


def unguarded(text: str) -> str:
    return _GUARD.sub("", text)


def in_parts(row: Sequence[object]) -> Iterator[list[object]]:
    """The row, and under it the rest of any long cell, beside the first cell again."""
    first, *others = row
    pieces = [_pieces(cell) if isinstance(cell, str) else [cell] for cell in others]
    for part, cells in enumerate(zip_longest(*pieces), start=1):
        yield [first, *cells, part if part > 1 else None]


def restored(rows: Iterable[Sequence[Any]], *, is_csv: bool) -> Iterator[tuple[int, list[Any]]]:
    """The rows of one of our tables made whole, each with the number of its first line.

    Any other table passes through as it is.
    """
    numbered = ((number, list(row)) for number, row in enumerate(rows, start=1))
    number, whole = next(numbered, (0, []))
    if whole[-1:] != [PART]:
        yield from [(number, whole)] if number else []
        yield from numbered
        return
    width = len(whole) - 1
    for line, row in numbered:
        cells = [unguarded(cell) for cell in row] if is_csv else row
        if any(cells[width:]):
            pairs = zip_longest(whole[1:width], cells[1:width])
            whole[1:] = [f"{start or ''}{rest}" if rest else start for start, rest in pairs]
        else:
            yield number, whole[:width]
            number, whole = line, cells
    yield number, whole[:width]


def _pieces(text: str) -> list[str]:
    pieces, start = [], 0
    while start < len(text):
        piece = text[start : start + _LONGEST]
        room = _LONGEST - len(_NEEDS_GUARD.findall(piece))
        units = piece.encode("utf-16-le")[: 2 * room]
        # Half an emoji at the end is left for the next piece.
        pieces.append(units.decode("utf-16-le", errors="ignore"))
        start += len(pieces[-1])
    return pieces or [""]
