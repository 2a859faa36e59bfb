"""What admins do to personal data. The words themselves are written nowhere."""

from collections import Counter
from dataclasses import dataclass
from functools import partial
from typing import Any

from django.core.files.storage import default_storage
from django.db import transaction
from django.db.models import Model
from django.db.models.fields.files import FieldFile
from django.utils import timezone
from django.utils.translation import get_language
from django.utils.translation import gettext as _

from claims.errors import AlreadyDone, Conflict
from claims.models import Cau, DocumentVersion, FactCheck, Screenshot
from evidence.models import Passage
from workspace.accounts.actors import Actor
from workspace.accounts.models import Role, User
from workspace.audit.log import action, record
from workspace.audit.models import Action
from workspace.imports.models import Upload
from workspace.imports.uploads import forget_uploads
from workspace.jobs.models import Job, Kind
from workspace.jobs.queue import start_job
from workspace.privacy.applying import apply_changes
from workspace.privacy.masking import Mask
from workspace.privacy.people import former_name, is_anonymous, renaming
from workspace.privacy.places import GROUPS, Change, changes_under, ids_under
from workspace.review.models import Report


@dataclass(frozen=True)
class Preview:
    records: dict[str, int]  # By the name of a group of places.
    kept_ids: list[int]  # Documents whose imported id holds the words.


def preview(words: str) -> Preview:
    mask = Mask(words)
    counts = Counter(change.model for change in changes_under(mask))
    totals = {name: sum(counts[model] for model in group[1]) for name, group in GROUPS.items()}
    return Preview({name: total for name, total in totals.items() if total}, ids_under(mask))


@action(Role.ADMIN)
def redact(words: str, reason: str, *, actor: Actor) -> Job:
    """The job clears what the index and the database's free pages still hold."""
    mask = Mask(words)
    _require_quiet()
    changes = changes_under(mask)
    if not changes:
        raise Conflict(_("Nothing holds those words."), _("Check the spelling."))
    rewrites = apply_changes(changes)
    forget_uploads(Upload.objects.all())  # Files that wait to be imported cannot be edited.
    job = _start_purge(actor, changes)
    after = {"records": len(changes)}
    record(Action.REDACTED, job, actor=actor, after=after, reason=mask(reason), rewrites=rewrites)
    return job


@action(Role.ADMIN)
def anonymise(user: User, reason: str, *, actor: Actor) -> Job:
    """Their work stays, and stays one person's."""
    user.refresh_from_db()
    if user.is_active:
        raise Conflict(_("This person is still active."), _("Deactivate them first."))
    if is_anonymous(user):
        raise AlreadyDone
    _require_quiet()
    name = former_name(user)
    if known_as := [each for each in (user.username, user.email) if Mask.accepts(each)]:
        reason = Mask("\n".join(known_as))(reason)
    rewrites = apply_changes(list(renaming(user, name)))
    _forget_account(user, name)
    record(Action.PERSON_ANONYMISED, user, actor=actor, reason=reason, rewrites=rewrites)
    return _start_purge(actor, [])


@action(Role.ADMIN)
def remove_screenshot(screenshot: Screenshot, reason: str, *, actor: Actor) -> None:
    deleted, _counts = Screenshot.objects.filter(pk=screenshot.pk).delete()
    if not deleted:
        raise AlreadyDone
    before = {"kind": "screenshot", "sha256": screenshot.sha256}
    record(Action.FILE_REMOVED, screenshot.document, actor=actor, before=before, reason=reason)
    _delete_on_commit(screenshot.image)


@action(Role.ADMIN)
def remove_report_file(report: Report, reason: str, *, actor: Actor) -> None:
    """The report stays. The file's name is left out of the entry, as it may be a person's."""
    report.refresh_from_db()
    if not report.file:
        raise AlreadyDone
    Report.objects.filter(pk=report.pk).update(file="")
    record(Action.FILE_REMOVED, report.cau, actor=actor, before={"kind": "file"}, reason=reason)
    _delete_on_commit(report.file)


def _require_quiet() -> None:
    """A job that has read the words would write them back. The lock keeps others waiting."""
    jobs = Job.objects.filter(state__in=Job.UNFINISHED).exclude(kind=Kind.VERIFY_LOG)
    for job in jobs.select_for_update():
        is_running = job.state == Job.State.RUNNING and (
            job.lease_until is None or job.lease_until > timezone.now()
        )
        if is_running or job.kind in (Kind.PREVIEW_IMPORT, Kind.IMPORT_FILE, Kind.IMPORT_SPREAD):
            raise Conflict(
                _("A job has yet to end, and could bring the data back: %(job)s.")
                % {"job": job.get_kind_display()},
                _("Try again when it has ended."),
            )


def _start_purge(actor: Actor, changes: list[Change]) -> Job:
    def changed(model: type[Model]) -> list[int]:
        return [change.pk for change in changes if change.model is model]

    documents = {
        model.objects.values_list("document", flat=True).get(pk=id)
        for model in (DocumentVersion, Passage)
        for id in changed(model)
    }
    return start_job(
        Kind.PURGE_INDEX,
        by=actor.username,
        documents=sorted(documents),
        caus=changed(Cau),
        fact_checks=changed(FactCheck),
        language=get_language(),
    )


def _forget_account(user: Any, name: str) -> None:
    user.username = name
    user.email = user.oidc_issuer = user.oidc_subject = user.time_zone = ""
    user.set_unusable_password()
    user.save()
    for rows in (user.authenticator_set, user.emailaddress_set, user.socialaccount_set):
        rows.all().delete()


def _delete_on_commit(file: FieldFile) -> None:
    transaction.on_commit(partial(default_storage.delete, file.name or ""))
