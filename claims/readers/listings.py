"""Any file of many rows, as rows: a table, JSON, or a chat."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from itertools import islice
from pathlib import Path

from claims.readers.columns import is_known, plain, platform_of_header
from claims.readers.json_files import json_rows
from claims.readers.kakaotalk import MAC_HEADER, is_kakaotalk, kakaotalk_csv_rows, kakaotalk_rows
from claims.readers.kinds import Kind
from claims.readers.lines import Refusal, Row, numbered_lines
from claims.readers.tables import Table, open_tables
from claims.readers.telegram import is_telegram, telegram_rows

_BEFORE_THE_CUT = re.compile(r"(?=.{150,300}\Z)(.*[가-힣][.!?][\"”’]?)\s.*\.\.", re.DOTALL)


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
    if kind in (Kind.CSV, Kind.XLSX) or (kind is Kind.TEXT and _is_tabbed(path)):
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
    is_bigkinds = {"뉴스 식별자", "본문"} <= set(table.header)
    rows = map(_without_cut_sentence, table.rows) if is_bigkinds else table.rows
    return Listing(rows, platform_of_header(table.header), table.sheet, table.header)


def _is_tabbed(path: Path) -> bool:
    """Excel's "Unicode text" is a table in a .txt file."""
    opening = islice(numbered_lines(path), 5)
    return any(sum(map(is_known, line[:2000].split("\t"))) > 1 for _, line in opening)


def _without_cut_sentence(row: Row | Refusal) -> Row | Refusal:
    """BigKinds cuts each article at 200 characters, and a Korean sentence's "not" comes last."""
    if isinstance(row, Row) and (whole := _BEFORE_THE_CUT.fullmatch(row.fields["본문"][:1000])):
        return replace(row, fields=row.fields | {"본문": whole[1]})
    return row
