"""Timed posts and their counts, from a platform's export or a plain list."""

import hashlib
import re
from collections.abc import Iterator
from contextlib import closing
from dataclasses import dataclass, replace
from datetime import datetime
from functools import lru_cache
from pathlib import Path

from claims.errors import BadValue, UnreadableFile
from claims.readers.columns import COUNTS, guess_columns, is_blank, plain
from claims.readers.dates import DateColumn, exact_day, read_date
from claims.readers.kinds import kind_of
from claims.readers.lines import Refusal, Row, tidy
from claims.readers.listings import open_listings
from claims.readers.spool import Spool

_CLAIM_HEADINGS = ("claim", "claimid", "cau", "주장")
_COUNT = re.compile(r"(?P<digits>\d{1,3}([,. \xa0\u202f]\d{3}){1,4}|\d{1,15})(\.0)?", re.ASCII)


@dataclass(frozen=True)
class Post:
    id: str  # The platform's own, or else one made from the post. A later export has the same.
    time: datetime  # When it was posted. It has no zone if the file gave none.
    text: str
    author: str
    url: str
    counts: dict[str, int]  # Those of `COUNTS` that the file gave: totals when it was exported.
    claim: str = ""  # The claim that it is about, if a column says.


def platform_of(path: Path) -> str:
    """One of "meta", "meedan", "telegram" and "kakaotalk", or blank for any other file."""
    with open_listings(path, kind_of(path)) as listings:
        return next((listing.platform for listing in listings if listing.platform), "")


def read_posts(path: Path, date_order: str = "") -> Iterator[Post | Refusal]:
    dates = DateColumn()
    with closing(Spool[Row | Refusal]()) as rows:
        for row in _named_rows(path):
            rows.append(row)
            if isinstance(row, Row):
                dates.add(row.fields.get("date", ""))
        for row in rows:
            try:
                yield _post(row, date_order or dates.order) if isinstance(row, Row) else row
            except BadValue as problem:
                yield Refusal(path.name, row.line, f"{getattr(row, 'place', '')}: {problem}")


def _named_rows(path: Path) -> Iterator[Row | Refusal]:
    with open_listings(path, kind_of(path)) as listings:
        if not listings:
            raise UnreadableFile(
                f"{path.name} is not a list of posts.", "Give a platform's export, a table or JSON."
            )
        listing = max(listings, key=lambda each: len(guess_columns(each.header)))
        for row in listing.rows:
            yield replace(row, fields=_named(row.fields)) if isinstance(row, Row) else row


def _named(cells: dict[str, object]) -> dict[str, str]:
    given = {field: cells[heading] for field, heading in _columns(tuple(cells)).items()}
    return {field: tidy(str(cell)) for field, cell in given.items() if cell is not None}


@lru_cache(maxsize=64)
def _columns(header: tuple[str, ...]) -> dict[str, str]:
    claims = [heading for heading in header if plain(heading) in _CLAIM_HEADINGS]
    return guess_columns(header) | ({"claim": claims[0]} if claims else {})


def _post(row: Row, date_order: str) -> Post:
    given = row.fields
    moment = read_date(given.get("date", ""), date_order)
    if not exact_day(moment):
        raise BadValue("It has no date with a day.", "Write it as 2024-03-25 14:30.")
    text, url = given.get("text", ""), given.get("url", "")
    author = given.get("author") or given.get("source", "")
    made = hashlib.sha256(f"{moment}\n{author}\n{url or text}".encode()).hexdigest()[:20]
    counts = {name: _count(given[name]) for name in COUNTS if not is_blank(given.get(name, ""))}
    time = datetime.fromisoformat(moment)
    return Post(given.get("id") or made, time, text, author, url, counts, given.get("claim", ""))


def _count(text: str) -> int:
    if not (found := _COUNT.fullmatch(text)):
        raise BadValue(f"“{text[:40]}” is not a count.", "Write it as a whole number.")
    return int(re.sub(r"\D", "", found["digits"]))
