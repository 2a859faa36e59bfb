"""Which of a table's first rows is its header, if any is."""

import re
from collections import Counter
from collections.abc import Callable
from itertools import zip_longest

IsName = Callable[[str], object]  # Whether a cell is the heading of a column that the caller knows.

_IS_A_VALUE = re.compile(r"^\W*\d[\d\W]*$|^\0|^\d{4}\D\d|https?://|\s\S+[.!]$|.{80}")
_IS_A_STATEMENT = re.compile(r"(\S+ ){3}.*[^?]|.+ .+다")


def header_index(rows: list[list[str]], is_name: IsName) -> int | None:
    """Titles and notes above the header are narrower than it, or name none of its columns."""
    filled = [sum(map(bool, cells)) for cells in rows]
    known = [count_known(cells, is_name) for cells in rows]
    first_wide = next((n for n, cells in enumerate(filled) if 2 * cells > max(filled)), None)
    if first_wide is None:
        return None
    is_names = [not any(map(_IS_A_VALUE.search, cells)) for cells in rows]
    # Below a plausible header, one known word is a value, such as a “type” column's “text”.
    last = first_wide if is_names[first_wide] and max(filled) > 1 else len(rows)

    def is_named(n: int) -> bool:
        if known[n] > 1:  # So are two among other values, and the rows above them are data.
            return n <= first_wide or is_names[n] or 2 * known[n] > filled[n]
        return bool(known[n]) and is_names[n] and n <= last

    if named := [n for n in range(len(rows)) if is_named(n)]:
        return max(named, key=lambda n: known[n])
    # A list of claims often has no header, and no full stops.
    is_header = is_names[first_wide] and not any(map(_IS_A_STATEMENT.fullmatch, rows[first_wide]))
    return first_wide if is_header else None


def count_known(cells: list[str], is_name: IsName) -> int:
    return sum(bool(is_name(cell)) for cell in set(cells) if 0 < len(cell) < 80)


def width_of(cells: list[str]) -> int:
    return max((position for position, cell in enumerate(cells, start=1) if cell), default=0)


def column_names(titles: list[str], width: int) -> list[str]:
    seen: Counter[str] = Counter()
    names = []
    for position, title in zip_longest(range(1, width + 1), titles[:width]):
        name = " ".join((title or f"Column {position}").split())
        seen[name] += 1
        names.append(name if seen[name] == 1 else f"{name} ({seen[name]})")
    return names
