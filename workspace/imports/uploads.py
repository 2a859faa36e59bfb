"""What people do with an upload: add files, see a preview, start the import, or discard it."""

from collections.abc import Sequence
from dataclasses import asdict
from datetime import timedelta
from functools import partial
from typing import Any
from uuid import uuid4

from django.core.files import File
from django.core.files.storage import default_storage
from django.db import transaction
from django.db.models import Count, QuerySet, Sum
from django.utils import timezone
from django.utils.translation import gettext as _

from claims.errors import Conflict, TooLarge
from claims.limits import MAX_FILES, MAX_UNPACKED_BYTES
from workspace.accounts.models import Role, User
from workspace.audit.log import action, in_order, record
from workspace.audit.models import Action
from workspace.imports.importing import Purpose
from workspace.imports.models import StoredFile, Upload
from workspace.jobs.models import Job, Kind
from workspace.jobs.queue import start_job

KEPT_FOR = timedelta(days=1)


def add_files(upload: Upload, files: Sequence[tuple[str, "File[bytes]"]], *, actor: User) -> None:
    """The bytes are copied outside the action's lock, and after the rows that will delete them."""
    stored = _list_files(upload, [(name, file.size) for name, file in files], actor=actor)
    for row, (_name, file) in zip(stored, files, strict=True):
        default_storage.save(row.key, file)


@action(Role.ANALYST)
def request_preview(upload: Upload, *, actor: User) -> Job:
    """If the files raise no question, the import starts by itself."""
    return _start(upload, Kind.PREVIEW_IMPORT, actor)


@action(Role.ANALYST)
def start_import(upload: Upload, tables: Sequence[dict[str, Any]] = (), *, actor: User) -> Job:
    upload.choices = [*tables, *upload.choices]
    return _start(upload, Kind.IMPORT_FILE, actor)


@action(Role.ANALYST)
def discard_upload(upload: Upload, *, actor: User) -> None:
    if _job_of(upload).filter(state__in=Job.UNFINISHED).exists():
        raise Conflict(_("A job is reading these files."), _("Cancel it first."))
    record(Action.UPLOAD_DISCARDED, upload, actor=actor)
    forget_uploads(Upload.objects.filter(pk=upload.pk))


def forget_uploads(uploads: QuerySet[Upload]) -> None:
    keys = list(StoredFile.objects.filter(upload__in=uploads).values_list("key", flat=True))
    uploads.delete()
    for key in keys:
        transaction.on_commit(partial(default_storage.delete, key), robust=True)


def forget_old_uploads() -> None:
    """A day is time to answer a preview, or to run a stopped import again."""
    old = Upload.objects.filter(touched_at__lt=timezone.now() - KEPT_FOR)
    idle = old.exclude(job__state__in=Job.UNFINISHED)
    if idle.exists():
        with in_order():
            forget_uploads(idle)


def purpose_of(upload: Upload) -> Purpose:
    return Purpose.named(upload.use, confidential=upload.confidential)


def gone() -> Conflict:
    return Conflict(_("The uploaded files are no longer kept."), _("Upload them again."))


@action(Role.ANALYST)
def _list_files(upload: Upload, files: list[tuple[str, int]], *, actor: User) -> list[StoredFile]:
    purpose_of(upload).require_allowed(actor)
    if upload.pk and _job_of(upload).exists():
        raise Conflict(_("These files are already being read."), _("Start another import."))
    upload.save()
    stored = StoredFile.objects.bulk_create(
        StoredFile(upload=upload, name=name, key=f"imports/{uuid4().hex}", size=size)
        for name, size in files
    )
    held = upload.files.aggregate(files=Count("id"), bytes=Sum("size"))
    if held["files"] > MAX_FILES or held["bytes"] > MAX_UNPACKED_BYTES:
        limits = {"files": f"{MAX_FILES:,}", "size": MAX_UNPACKED_BYTES // 2**30}
        raise TooLarge(
            _("An import takes up to %(files)s files and %(size)s GB.") % limits,
            _("Split it into parts."),
        )
    after = {"files": [row.name for row in stored], "bytes": sum(row.size for row in stored)}
    record(Action.FILE_UPLOADED, upload, actor=actor, after=after)
    return stored


def _start(upload: Upload, kind: Kind, actor: User) -> Job:
    purpose = purpose_of(upload)
    purpose.require_allowed(actor)
    if _job_of(upload).filter(kind=Kind.IMPORT_FILE).exists():
        raise Conflict(_("These files are already being read."), _("Reload the page."))
    upload.job = start_job(kind, by=actor.username, upload=upload.pk, check=purpose.check)
    upload.save(update_fields=["job", "choices", "touched_at"])
    after = {"preview": True} if kind is Kind.PREVIEW_IMPORT else asdict(purpose)
    record(Action.IMPORT_STARTED, upload, actor=actor, after=after)
    return upload.job


def _job_of(upload: Upload) -> QuerySet[Job]:
    """As it is now, under the lock."""
    now = Upload.objects.filter(pk=upload.pk).first()
    if now is None:
        raise gone()
    return Job.objects.filter(pk=now.job_id or 0)
