"""Looking through an upload, and importing it. Each job can be run twice."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from django.core.files.storage import default_storage

from claims.readers.bundles import Given, unpack
from claims.readers.corpus import read_parts
from claims.readers.listed import Choice, ListedRows
from workspace.audit.log import in_order
from workspace.imports.files import Import, Progress
from workspace.imports.models import Upload
from workspace.imports.uploads import forget_uploads, gone, purpose_of, start_import
from workspace.jobs.run import Run
from workspace.library.jobs import update_index

_PREVIEWS = 50
_ROWS_SHOWN = 5
_LONGEST_CELL = 200


def preview_import(run: Run) -> None:
    upload = _upload(run)
    previews = []
    for file in unpack(_files(upload)):
        run.report(file.start)
        parts = read_parts(file, _choices(upload))
        tables = (_preview(part.rows) for part in parts if part.rows)
        previews += [table for table in tables if table["header"] or table["questions"]]
        if len(previews) >= _PREVIEWS:
            break
    with in_order():
        Upload.objects.filter(pk=upload.pk).update(previews=previews[:_PREVIEWS])
        is_plain = not previews and _upload(run).job_id == run.job.pk
        following = start_import(upload, actor=upload.owner).pk if is_plain else None
        run.update(checkpoint={"upload": upload.pk, "next": following})


def import_file(run: Run) -> None:
    progress = Progress.restored(run.job.checkpoint)
    # Reading and indexing take about as long as each other. Checking outlasts both.
    reading = 0.95 if run.job.arguments["check"] else 0.5
    if not run.job.checkpoint.get("stored"):
        upload = _upload(run)
        work = Import(
            actor=upload.owner,
            purpose=purpose_of(upload),
            collection=upload.collection,
            choices=_choices(upload),
            progress=progress,
            report=lambda share: run.report(reading * share),
            save=lambda: run.update(checkpoint=progress.saved()),
        )
        work.run(_files(upload))
        with in_order():
            run.update(checkpoint=progress.saved() | {"resume": {}, "stored": True})
            forget_uploads(Upload.objects.filter(pk=upload.pk))
    progress.tally.require_something()
    update_index(run, start=reading)


def _upload(run: Run) -> Upload:
    upload = Upload.objects.filter(pk=run.job.arguments["upload"]).first()
    if upload is None:
        raise gone()
    return upload


def _files(upload: Upload) -> list[Given]:
    files = upload.files.order_by("name", "id")
    return [Given(each.name, each.size, partial(default_storage.open, each.key)) for each in files]


def _choices(upload: Upload) -> list[Choice]:
    return [Choice(**choice) for choice in upload.choices]


def _preview(rows: ListedRows) -> dict[str, Any]:
    shown = rows.sample[:_ROWS_SHOWN] if rows.header else []
    return {
        "file": rows.file,
        "sheet": rows.sheet,
        "count": len(rows),
        "header": rows.header,
        "rows": [[cell[:_LONGEST_CELL] for cell in row.values()] for row in shown],
        "columns": rows.columns,
        "questions": list(_questions(rows)),
    }


def _questions(rows: ListedRows) -> Iterator[dict[str, Any]]:
    """For every column of unclear dates, since any may be chosen as the date."""
    for heading, dates in rows.dates.items():
        if question := dates.question:
            yield {"column": heading, "value": question[0], "readings": question[1]}
