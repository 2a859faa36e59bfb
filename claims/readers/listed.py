"""The documents in a file of rows."""

import hashlib
import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from itertools import chain, islice

from claims.errors import BadRow, BadValue, UnreadableFile
from claims.fact_checks import Review
from claims.limits import MAX_ROWS
from claims.readers.columns import COUNTS, Columns, guess_columns, plain
from claims.readers.dates import DateColumn, read_date
from claims.readers.entries import CorpusRow, Entry, Item
from claims.readers.fever import is_wiki_page, page_fields
from claims.readers.lines import Refusal, Row
from claims.readers.listings import Listing
from claims.readers.reviews import reviews_in, reviews_in_script
from claims.readers.rows import check_row
from claims.readers.spool import Spool
from claims.readers.tables import too_many_rows

_SAMPLE_ROWS = 20
# Excel shows a long number so, and saves what it shows. Many ids become the same one.
_ROUNDED_ID = re.compile(r"\d([.,]\d+)?E\+\d+")


@dataclass(frozen=True)
class Choice:
    """What a person said about a table, or with no `file` about all. The rest is guessed."""

    file: str = ""
    sheet: str = ""
    columns: Columns = field(default_factory=dict)  # A blank heading means that there is none.
    date_order: str = ""
    skip: bool = False


class ListedRows:
    """Reads them all first, so a cut-off file adds nothing and a late date settles early ones."""

    def __init__(
        self, file: str, listing: Listing, choice: Choice, spool: Spool[Row | Review | Refusal]
    ) -> None:
        self.file, self.sheet, self.header = file, listing.sheet, listing.header
        opening = list(islice(listing.rows, _SAMPLE_ROWS))
        self.sample = [row.fields for row in opening if isinstance(row, Row)]
        self.columns = self._columns(choice.columns) if self.header else {}
        self.dates: dict[str, DateColumn] = defaultdict(DateColumn)  # By heading.
        self._choice, self._spool, self._needs_ids = choice, spool, False
        for row in chain(opening, listing.rows):
            for item in [replace(row, file=file)] if isinstance(row, Refusal) else self._read(row):
                spool.append(item)
            if len(spool) > MAX_ROWS:
                raise too_many_rows(file)

    def __len__(self) -> int:
        return len(self._spool)

    def items(self, collection: str) -> Iterator[Item]:
        order = self._choice.date_order or self.dates[self.columns.get("date", "date")].order
        for row in self._spool:
            try:
                yield self._entry(row, collection, order) if isinstance(row, Row) else row
            except BadRow as problem:
                yield Refusal(self.file, getattr(row, "line", None), str(problem))

    def _columns(self, chosen: Columns) -> dict[str, str]:
        headings = {plain(each): each for each in self.header} | {h: h for h in self.header}
        columns = guess_columns(self.header, self.sample)
        for name, heading in chosen.items():
            columns[name] = headings.get(heading) or headings.get(plain(heading) or "?", "")
            if heading and not columns[name]:
                raise UnreadableFile(
                    f"{self.file} has no column “{heading}”.",
                    f"Choose one of: {', '.join(self.header)[:500]}.",
                )
        return {
            name: heading for name, heading in columns.items() if heading and name not in COUNTS
        }

    def _read(self, row: Row) -> Iterator[Row | Review | Refusal]:
        if self.header:
            for heading, cell in row.fields.items():
                self.dates[heading].add(cell)
            fields = {name: row.fields[heading] for name, heading in self.columns.items()}
            if not fields.get("id") or _ROUNDED_ID.fullmatch(fields["id"]):
                fields.pop("id", None)
        else:
            fields = _json_fields(row)
            if reviews := list(_reviews(row, fields)):
                for each in reviews:
                    refusal = Refusal(self.file, row.line, f"{row.place}: {each}")
                    yield each if isinstance(each, Review) else refusal
                return
            if _is_placeholder(fields):
                return
            self.dates["date"].add(str(fields.get("date", "")))
            self._needs_ids |= "id" in fields
        if "id" not in fields and (url := fields.get("url")):
            text = hashlib.sha256(ascii(fields.get("text")).encode()).hexdigest()
            if self._spool.setdefault(("text at", url), text) != text:
                self._spool.setdefault(("shared", url), "yes")
        yield replace(row, fields=fields)

    def _entry(self, row: Row, collection: str, order: str) -> Entry:
        fields = dict(row.fields)
        is_named = "id" in fields or self._needs_ids
        is_claim = "claim" in fields and not fields.keys() & {"text", "sentences"}
        if is_claim:
            fields["text"] = fields["claim"]
        if not is_named:
            fields["id"] = 0
        with suppress(BadValue):  # The row's check names it, with its place.
            fields["date"] = read_date(str(fields.get("date", "")), order)
        shaped = check_row(replace(row, fields=fields), CorpusRow)
        content = shaped.content()
        if is_named:
            id = str(shaped.id)
        elif 0 < len(content.url) <= 500 and not self._spool.get(("shared", fields["url"])):
            id = content.url
        else:
            id = content.sha256[:20]
        collection = shaped.collection or collection
        return Entry(collection, id, content, is_named, is_claim, self.file, row.line)


def _json_fields(row: Row) -> dict[str, object]:
    if is_wiki_page(row.fields):
        return page_fields(row.fields)
    given = {name: value for name, value in row.fields.items() if value is not None}
    fields = {name.strip().lower(): value for name, value in given.items()} | given
    if row.unit == "Line" or fields.keys() & {"text", "sentences", "claim"}:
        return fields
    # JSON Lines has our own names. An array is some other program's, and has theirs.
    columns = guess_columns([name for name, value in given.items() if isinstance(value, str | int)])
    if plain(columns.get("text", "")) == "title":
        return fields
    return {name: given[heading] for name, heading in columns.items()} | fields


def _reviews(row: Row, fields: Mapping[str, object]) -> Iterator[Review | BadRow]:
    if isinstance(script := fields.get("jsonld"), str):
        yield from reviews_in_script(script)
    elif (
        "claimReviewed" in fields or "@type" in fields or not fields.keys() & {"text", "sentences"}
    ):
        yield from reviews_in(row.fields)


def _is_placeholder(fields: Mapping[str, object]) -> bool:
    """One of FEVER's empty pages, or JSON-LD beside the reviews: a site, or a withdrawn entry."""
    if fields.get("source") == "Wikipedia" and isinstance(
        sentences := fields.get("sentences"), list
    ):
        return "lines" in fields and not any(sentences)
    return "@type" in fields and not fields.keys() & {"text", "sentences"}
