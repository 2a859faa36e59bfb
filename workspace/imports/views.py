from datetime import date
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext_lazy as _

from claims.limits import MAX_FILES, MAX_UPLOAD_BYTES
from workspace.accounts.permissions import signed_in
from workspace.imports.models import Upload
from workspace.jobs.models import Kind
from workspace.jobs.queries import visible_jobs

_FIELDS = {
    "text": _("Text"),
    "title": _("Title"),
    "source": _("Source"),
    "author": _("Author"),
    "url": _("Address"),
    "date": _("Published"),
    "id": _("Id"),
}


def import_page(request: HttpRequest) -> HttpResponse:
    user = signed_in(request)
    waiting = Upload.objects.filter(owner=user, job__kind=Kind.PREVIEW_IMPORT).exclude(
        previews=None
    )
    context = {
        "waiting": waiting.order_by("-id")[:5],
        "jobs": visible_jobs(user).filter(kind=Kind.IMPORT_FILE)[:10],
        "largest_file": MAX_UPLOAD_BYTES,
        "megabytes": MAX_UPLOAD_BYTES // 2**20,
        "most_files": MAX_FILES,
    }
    return render(request, "imports/import.html", context)


def preview_page(request: HttpRequest, pk: int) -> HttpResponse:
    upload = get_object_or_404(Upload, pk=pk, owner=signed_in(request), job__isnull=False)
    assert upload.job is not None
    if upload.previews is None or upload.job.kind == Kind.IMPORT_FILE:
        return redirect("job", upload.job.pk)
    context = {"upload": upload, "tables": [_shown(preview) for preview in upload.previews]}
    return render(request, "imports/preview.html", context)


def _shown(preview: dict[str, Any]) -> dict[str, Any]:
    fields = [(name, label, preview["columns"].get(name)) for name, label in _FIELDS.items()]
    questions = [
        question
        | {"days": {order: date.fromisoformat(day) for order, day in question["readings"].items()}}
        for question in preview["questions"]
    ]
    # The columns in use come first, or the text of a wide table would be out of sight.
    used = [preview["header"].index(heading) for _name, _label, heading in fields if heading]
    order = list(dict.fromkeys([*used, *range(len(preview["header"]))]))
    header, *rows = ([row[at] for at in order] for row in [preview["header"], *preview["rows"]])
    return preview | {"header": header, "rows": rows, "fields": fields, "questions": questions}
