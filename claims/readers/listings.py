"""Any file of many rows, as rows: a table, JSON, or a chat."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path

from claims.readers.columns import is_known, plain, platform_of_header
from claims.readers.json_files import json_rows
from claims.readers.kakaotalk import MAC_HEADER, is_kakaotalk, kakaotalk_csv_rows, kakaotalk_rows
from claims.readers.kinds import Kind
from claims.readers.lines import Refusal, Row
from claims.readers.tables import Table, open_tables
from claims.readers.telegram import is_telegram, telegram_rows


@dataclass(frozen=True)
class Listing:
    rows: Iterator[Row | Refusal]
    platform: str = ""
    sheet: str = ""
    # A table's rows are keyed by these. Any other's are keyed by our own field names.
    header: list[str] = field(default_factory=list)


@contextmanager
def open_listings(path: Path, kind: Kind) -> Iterator[list[Listing]]:
    """One for the file, or for each sheet of a workbook. None if the file is one document."""
    if kind in (Kind.CSV, Kind.XLSX):
        with open_tables(path, is_known) as tables:
            yield [_from_table(table) for table in tables]
    elif kind is Kind.JSON:
        is_chat = is_telegram(path)
        yield [Listing(telegram_rows(path), "telegram") if is_chat else Listing(json_rows(path))]
    elif kind is Kind.TEXT and is_kakaotalk(path):
        yield [Listing(kakaotalk_rows(path), "kakaotalk")]
    else:
        yield []


def _from_table(table: Table) -> Listing:
    if list(map(plain, table.header)) == MAC_HEADER:
        return Listing(kakaotalk_csv_rows(table.rows), "kakaotalk", table.sheet)
    return Listing(table.rows, platform_of_header(table.header), table.sheet, table.header)
