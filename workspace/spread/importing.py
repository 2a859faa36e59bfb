"""Reading an uploaded file into series. Importing it again changes nothing."""

import re
import shutil
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime, tzinfo
from itertools import islice
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from django.core.files.storage import default_storage

from causal.spread.columns import canonical, role
from causal.spread.reading import read_observations
from causal.spread.types import Time
from claims.addresses import page_key
from claims.errors import UnreadableFile
from claims.limits import MAX_CLAIM_CHARACTERS
from claims.readers import lines
from claims.readers.columns import guess_columns, is_known
from claims.readers.kinds import Kind, kind_of, safe_name
from claims.readers.posts import platform_of, read_posts
from claims.readers.tables import open_table
from workspace.imports.models import StoredFile
from workspace.spread.models import History, Series, number_of
from workspace.spread.storing import Name, Row, describe_counts, store_rows

_ADDRESS = re.compile(r"https?://[^\s<>\"]*[^\s<>\".,;:!?)\]]")
_REFUSALS_KEPT = 200
_SAMPLE_ROWS = 1000
_YEARS = range(1900, 2200)


@dataclass
class _File:
    kind: str
    rows: list[Row] = field(default_factory=list)
    refusals: list[str] = field(default_factory=list)
    actions: set[str] = field(default_factory=set)
    unread: list[str] = field(default_factory=list)  # Columns.

    def admits(self, time: Time, name: Name) -> bool:
        """Notes a refusal if it does not."""
        if isinstance(time, datetime) and time.year not in _YEARS:
            self.refusals.append(f"“{name.text[:60]}” has a row in the year {time.year}. Check it.")
            return False
        return True


def import_upload(
    stored: StoredFile, counts: str, zone: tzinfo, report: Callable[[float], None]
) -> dict[str, Any]:
    """Returns what to tell the person. A time with no zone is in theirs."""
    with TemporaryDirectory() as folder:
        path = Path(folder, safe_name(stored.name))
        with default_storage.open(stored.key) as upload, path.open("wb") as copy:
            shutil.copyfileobj(upload, copy)
        is_posts = counts == "posts" or (not counts and _holds_posts(path))
        file = _posts(path, zone) if is_posts else _counts(path, zone)
    if not file.rows:
        first = file.refusals[0] if file.refusals else "Give a file with rows under its header."
        raise UnreadableFile(f"{path.name} has no observations.", first)
    tally = store_rows(file.rows, report)
    return {
        "kind": file.kind,
        "added": tally.added,
        "updated": tally.updated,
        "unchanged": tally.unchanged,
        "refused": len(file.refusals),
        "refusals": [{"reason": reason} for reason in file.refusals[:_REFUSALS_KEPT]],
        "totals": [] if is_posts else describe_counts(tally.series, file.actions, counts),
        "unread": file.unread,
    }


def _holds_posts(path: Path) -> bool:
    """A table is of posts if it has no measure, or if its rows for one claim differ as posts do."""
    is_table = kind_of(path, otherwise=Kind.CSV) in (Kind.CSV, Kind.XLSX, Kind.TEXT)
    if not is_table or platform_of(path):
        return True
    with open_table(path, lambda cell: is_known(cell) or role(cell) != "other") as table:
        sample = islice(table.rows, _SAMPLE_ROWS)
        rows = [row.fields for row in sample if isinstance(row, lines.Row)]
    claim = next((name for name in table.header if canonical(name) == "claim"), None)
    guessed = guess_columns(table.header)
    marks = [guessed[name] for name in ("text", "url", "author") if name in guessed]
    if claim is None:
        # One address read again and again is being followed, and its counts must not be added up.
        is_followed = marks == [guessed.get("url")] and _distinct(rows, marks) < len(rows)
        return bool(marks) and not is_followed
    if any(role(name) in ("state", "action") for name in table.header):
        return False
    measures = {*table.header} - {claim, guessed.get("date"), guessed.get("id"), *marks}
    return not measures or _distinct(rows, [claim, *marks]) > _distinct(rows, [claim])


def _distinct(rows: Iterable[Mapping[str, Any]], columns: Sequence[str]) -> int:
    return len({tuple(row[name] for name in columns) for row in rows})


def _counts(path: Path, zone: tzinfo) -> _File:
    sheet = read_observations(path, zone)
    file = _File(
        Series.Kind.COUNTS,
        refusals=list(map(str, sheet.refused)),
        actions=set(map(canonical, sheet.actions)),
        unread=[str(note.facts["column"]) for note in sheet.notes],
    )
    columns = {name: canonical(name) for name in {n for one in sheet.readings for n in one.values}}
    are_caus = sheet.claim_column.lower().startswith("cau")
    for reading in sheet.readings:
        history = History.DATED if isinstance(reading.time, datetime) else History.NUMBERED
        claim = f"cau/{reading.claim}" if are_caus and reading.claim.isdigit() else reading.claim
        name = Name(history, file.kind, (claim or path.stem)[:MAX_CLAIM_CHARACTERS])
        values = {columns[column]: value for column, value in reading.values.items()}
        if file.admits(reading.time, name):
            file.rows.append(
                Row(name, _as_given(reading.time, zone), number_of(reading.time), values)
            )
    return file


def _posts(path: Path, zone: tzinfo) -> _File:
    file, seen = _File(Series.Kind.POSTS), Counter[str]()
    for post in read_posts(path):
        if isinstance(post, lines.Refusal):
            file.refusals.append(post.reason)
            continue
        text = (post.claim or post.text or post.url)[:MAX_CLAIM_CHARACTERS]
        name = Name(History.DATED, file.kind, text, is_named=bool(post.claim))
        time = post.time if post.time.tzinfo else post.time.replace(tzinfo=zone)
        if not text:
            file.refusals.append(f"The post of {post.time} has no words or address to match by.")
        elif file.admits(time, name):
            id = f"{post.id} {_as_given(time, zone)}"
            # With nothing to tell them apart, two rows of one minute are still two posts.
            seen[id] += not (post.author or post.url)
            pages = {*_pages(post.url, post.text)}
            file.rows.append(Row(name, f"{id} {seen[id]}", time.timestamp(), post.counts, pages))
    return file


def _as_given(time: Time, zone: tzinfo) -> str:
    """So that a row is the same row when a colleague in another zone imports it."""
    if isinstance(time, datetime) and time.tzinfo is zone:
        return str(time.replace(tzinfo=None))
    return str(float(number_of(time)))


def _pages(url: str, text: str) -> Iterator[str]:
    return filter(None, map(page_key, [url, *_ADDRESS.findall(text)]))
