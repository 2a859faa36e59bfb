"""Whatever people import, as documents, published fact-checks and refusals."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path, PurePosixPath

from claims.errors import Problem, UnreadableFile
from claims.fact_checks import Review
from claims.readers.bundles import Unpacked, files_at, unpack
from claims.readers.columns import guess_columns
from claims.readers.documents import read_document
from claims.readers.entries import CorpusRow, Entry, Item
from claims.readers.kinds import Kind
from claims.readers.lines import Refusal, Row
from claims.readers.listed import Choice, ListedRows
from claims.readers.listings import Listing, open_listings
from claims.readers.refusals import empty_file
from claims.readers.spool import Spool

__all__ = ["CorpusRow", "Entry", "Part", "Refusal", "read_corpus", "read_parts"]

_TEXTS = "texts"  # The collection of files that are one document each.


@dataclass(frozen=True)
class Part:
    """A file, or a sheet of a workbook."""

    # Reads it, and can be called again until the next part is asked for.
    items: Callable[[], Iterator[Item]]
    rows: ListedRows | None = None
    # The platform whose ids it has, if they mean the same in every export.
    platform: str = ""
    # Which of how many sheets it is.
    sheet: int = 0
    sheets: int = 1


def read_corpus(path: Path, choices: Sequence[Choice] = ()) -> Iterator[Item]:
    for file in unpack(files_at(path)):
        for part in read_parts(file, choices):
            yield from part.items()


def read_parts(file: Unpacked, choices: Sequence[Choice]) -> Iterator[Part]:
    """A bad row is refused alone, and a bad file as a whole."""
    if isinstance(file.found, Problem):
        yield _refused(file.name, file.found)
        return
    path, kind = file.found
    try:
        with open_listings(path, kind) as listings:
            if not listings:
                yield Part(partial(_document, file.name, path, kind))
            # Beside a sheet with a heading for its text, one with none is notes or totals.
            is_headed = any("text" in guess_columns(each.header) for each in listings)
            for number, listing in enumerate(listings):
                name = _stem(file.name) + (f"/{listing.sheet}" if listings[1:] else "")
                if not (choice := _choice(file.name, listing.sheet, choices)).skip:
                    with _part(file.name, listing, choice, name[-190:], is_headed) as part:
                        yield replace(part, sheet=number, sheets=len(listings))
    except Problem as problem:
        yield _refused(file.name, problem)


@contextmanager
def _part(
    file: str, listing: Listing, choice: Choice, collection: str, by_heading_only: bool
) -> Iterator[Part]:
    with closing(Spool[Row | Review | Refusal]()) as spool:
        try:
            rows = ListedRows(file, listing, choice, spool, by_heading_only=by_heading_only)
        except Problem as problem:
            yield _refused(file, problem)
        else:
            # A table's id column can be corrected, so its ids are not taken on trust.
            platform = "" if listing.header else listing.platform
            yield Part(partial(_listed, rows, platform or collection), rows, platform)


def _listed(rows: ListedRows, collection: str) -> Iterator[Item]:
    where = f"{rows.file}, sheet “{rows.sheet}”," if rows.sheet else rows.file
    if not len(rows):
        yield Refusal(rows.file, None, str(empty_file(where)))
    elif rows.header and "text" not in rows.columns:
        problem = UnreadableFile(
            f"{where} has no column that is plainly the text.",
            f"Choose one of: {', '.join(rows.header)[:500]}.",
        )
        yield Refusal(rows.file, None, str(problem))
    else:
        yield from rows.items(collection)


def _document(name: str, path: Path, kind: Kind) -> Iterator[Item]:
    try:
        reading = read_document(path, kind)
    except Problem as problem:
        yield Refusal(name, None, str(problem))
        return
    id = name.removesuffix(".gz")[-500:]
    # A page with a ClaimReview is another desk's verdict, and would leak into ours as evidence.
    if not reading.reviews:
        yield Entry(_TEXTS, id, reading.content, is_named=False, file=name)
    yield from reading.reviews
    yield from (Refusal(name, None, gap) for gap in reading.gaps)


def _refused(name: str, problem: Problem) -> Part:
    return Part(lambda: iter([Refusal(name, None, str(problem))]))


def _choice(file: str, sheet: str, choices: Sequence[Choice]) -> Choice:
    for_all = next((each for each in choices if not each.file), Choice())
    own = next((each for each in choices if (each.file, each.sheet) == (file, sheet)), for_all)
    return replace(own, date_order=own.date_order or for_all.date_order)


def _stem(name: str) -> str:
    name = name.removesuffix(".gz")
    return name.removesuffix(PurePosixPath(name).suffix)
