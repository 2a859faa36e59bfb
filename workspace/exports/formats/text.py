"""CSV and JSON Lines, a batch to a chunk."""

import csv
import io
import json
from collections.abc import Iterable, Iterator, Sequence

from claims.cells import PART, guarded, in_parts


def csv_file(
    columns: Sequence[str], batches: Iterable[Iterable[Sequence[object]]]
) -> Iterator[bytes]:
    # Without the byte order mark, Excel reads the file in the system's legacy encoding.
    yield "\ufeff".encode() + _csv([[*columns, PART]])
    for rows in batches:
        yield _csv(part for row in rows for part in in_parts(row))


def json_lines(batches: Iterable[Iterable[object]]) -> Iterator[bytes]:
    for rows in batches:
        yield "".join(json.dumps(row, ensure_ascii=False) + "\n" for row in rows).encode()


def _csv(rows: Iterable[Sequence[object]]) -> bytes:
    text = io.StringIO()
    csv.writer(text, quoting=csv.QUOTE_ALL).writerows(map(_cell, row) for row in rows)
    return text.getvalue().encode()


def _cell(value: object) -> object:
    return guarded(value) if isinstance(value, str) else value
