"""The documents in a file of rows."""

import hashlib
import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from itertools import chain, islice

from claims.errors import BadRow, BadValue, UnreadableFile
from claims.fact_checks import Review
from claims.limits import MAX_ROWS
from claims.readers.columns import COUNTS, Columns, guess_columns, is_blank, plain
from claims.readers.dates import DateColumn, read_date
from claims.readers.entries import CorpusRow, Entry, Item
from claims.readers.fever import is_wiki_page, page_fields
from claims.readers.lines import Refusal, Row, tidy
from claims.readers.listings import Listing
from claims.readers.refusals import too_many_rows
from claims.readers.reviews import reviews_in, reviews_in_script
from claims.readers.rows import check_row
from claims.readers.spool import Spool

_SAMPLE_ROWS = 20
_BODIES = {"text", "sentences"}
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
        self,
        file: str,
        listing: Listing,
        choice: Choice,
        spool: Spool[Row | Review | Refusal],
        *,
        by_heading_only: bool,
    ) -> None:
        self.file, self.sheet, self.header = file, listing.sheet, listing.header
        opening = list(islice(listing.rows, _SAMPLE_ROWS))
        self.sample = [row.fields for row in opening if isinstance(row, Row)]
        guessed = guess_columns(self.header, self.sample)
        if by_heading_only and "text" not in guess_columns(self.header):
            guessed.pop("text", None)
        self.columns = self._corrected(guessed, choice.columns) if self.header else {}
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

    def _corrected(self, columns: dict[str, str], chosen: Columns) -> dict[str, str]:
        headings = {plain(each): each for each in self.header} | {h: h for h in self.header}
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
            fields = self._cells(row)
        elif found := list(_reviews(row)):
            for each in found:
                refusal = Refusal(self.file, row.line, f"{row.place}: {each}")
                yield each if isinstance(each, Review) else refusal
            return
        elif fields := _json_fields(row):
            self.dates["date"].add(str(fields.get("date", "")))
            self._needs_ids |= "id" in fields
        else:
            return
        # An address stands for a missing id, unless different rows have it.
        if "id" not in fields and (url := fields.get("url")):
            digest = hashlib.sha256(ascii(fields).encode()).hexdigest()
            if self._spool.setdefault(("row at", url), digest) != digest:
                self._spool.setdefault(("shared", url), "yes")
        yield replace(row, fields=fields)

    def _cells(self, row: Row) -> dict[str, object]:
        for heading, cell in row.fields.items():
            self.dates[heading].add(cell)
        fields = {name: row.fields[heading] for name, heading in self.columns.items()}
        id = re.sub(r"^(\d+)\.0$", r"\1", fields.pop("id", ""))
        return fields | ({"id": id} if id and not _ROUNDED_ID.fullmatch(id) else {})

    def _entry(self, row: Row, collection: str, order: str) -> Entry:
        fields = dict(row.fields)
        is_named = "id" in fields or self._needs_ids
        is_claim = "claim" in fields and not fields.keys() & _BODIES
        if is_claim:
            fields["text"] = fields["claim"]
        if not is_named:
            fields["id"] = 0
        fields["date"] = _date(row, order)
        shaped = check_row(replace(row, fields=fields), CorpusRow)
        content = shaped.content()
        if is_named:
            id = str(shaped.id)
        elif 0 < len(content.url) <= 500 and not self._spool.get(("shared", fields["url"])):
            id = content.url
        else:
            id = content.sha256[:20]
        collection = shaped.collection or collection
        return Entry(
            collection, id, content, is_named, is_claim, self.file, row.line, shaped.confidential
        )


def _date(row: Row, order: str) -> str:
    given = tidy(str(row.fields.get("date", "")))
    try:
        return "" if is_blank(given) else read_date(given, order)
    except BadValue as problem:
        advice = "Choose the order in the preview, or with --date-order."
        step = advice if DateColumn([given]).question else problem.next_step
        raise BadRow(f"{row.place}, “date”: {problem.cause}", step) from problem


def _reviews(row: Row) -> Iterator[Review | BadRow]:
    if isinstance(script := row.fields.get("jsonld"), str):
        yield from reviews_in_script(script)
    elif row.fields.keys() & {"@type", "claimReviewed"} or not row.fields.keys() & _BODIES:
        yield from reviews_in(row.fields)


def _json_fields(row: Row) -> dict[str, object]:
    """Empty for what only fills a place: an empty page of FEVER's, or a site beside its reviews."""
    if is_wiki_page(row.fields):
        page = page_fields(row.fields)
        return page if any(page["sentences"]) else {}
    # Pandas writes a missing value as NaN, which alone differs from itself.
    given = {
        name: value for name, value in row.fields.items() if value is not None and value == value
    }
    fields = {name.strip().lower(): value for name, value in given.items()} | given
    if "@type" in fields and not fields.keys() & {*_BODIES, "articleBody", "id"}:
        return {}
    if fields.keys() & {*_BODIES, "claim"} or (row.unit == "Line" and "@type" not in fields):
        return fields or {"text": ""}
    # JSON Lines has our own names. An array or JSON-LD is some other program's, and has theirs.
    columns = guess_columns([name for name, value in given.items() if isinstance(value, str | int)])
    is_titled_only = plain(columns.get("text", "")) == "title"
    guessed = {} if is_titled_only else {name: given[heading] for name, heading in columns.items()}
    return {"text": ""} | guessed | fields
