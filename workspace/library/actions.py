"""What people do to documents."""

import hashlib
import uuid
from collections.abc import Sequence

from django.core.files.base import ContentFile
from django.utils import timezone
from django.utils.translation import gettext as _

from claims.documents import Content, add_version
from claims.errors import AlreadyDone, NotAllowed, TooLarge
from claims.limits import MAX_CHECKED_CHARACTERS
from claims.models import Document, DocumentVersion
from evidence.passages import Cut, recheck_standing, store_passages
from workspace.accounts.actors import Actor
from workspace.accounts.models import Role
from workspace.audit.log import action, record
from workspace.audit.models import Action
from workspace.decisions.reopening import reopen_for_new_version, reopen_for_retraction
from workspace.jobs.models import Job, Kind, Priority
from workspace.jobs.queue import start_job
from workspace.live.events import announce_document
from workspace.review.changes import caus_citing, recompute_and_check
from workspace.review.queries import require_on_the_record


@action(Role.ANALYST)
def add_document(
    content: Content,
    *,
    check: bool = True,
    evidence: bool = False,
    screenshots: Sequence[tuple[bytes, str]] = (),
    confidential: bool = False,
    collection: str = "pasted",
    actor: Actor,
) -> tuple[Document, Job]:
    """Each screenshot is its bytes and its format."""
    if evidence:
        require_may_add_evidence(actor)
    if check:
        require_checkable_length(content.text)
    document = Document.objects.create(
        collection=collection,
        external_id=uuid.uuid4().hex,
        is_checked=check,
        is_evidence=evidence,
        is_confidential=confidential,
    )
    version = add_version(document, content)
    for image, format in screenshots:
        digest = hashlib.sha256(image).hexdigest()
        document.screenshots.create(image=ContentFile(image, f"{digest}.{format}"), sha256=digest)
    after = {
        "check": check,
        "evidence": evidence,
        "confidential": confidential,
        "screenshots": len(screenshots),
    }
    record(Action.DOCUMENT_ADDED, document, actor=actor, after=_described(version) | after)
    return document, _read(document, actor)


@action(Role.ANALYST)
def revise_document(document: Document, content: Content, cuts: list[Cut], *, actor: Actor) -> None:
    if document.is_evidence:
        require_may_add_evidence(actor)
    before = _described(document.current)
    version = add_version(document, content)
    store_passages(version, cuts)
    record(Action.DOCUMENT_REVISED, document, actor=actor, before=before, after=_described(version))
    reopen_for_new_version(document)
    _evidence_changed(document, actor)
    if document.is_checked:
        start_job(
            Kind.READ_DOCUMENT, by=actor.username, document=document, priority=Priority.ROUTINE
        )


@action(Role.ANALYST)
def check_document(document: Document, *, actor: Actor) -> Job:
    """Reads it afresh and searches again. Ids, overrides and decisions all stay."""
    require_on_the_record(document)
    require_checkable_length(document.current.text)
    Document.objects.filter(pk=document.pk).update(is_checked=True)
    record(Action.DOCUMENT_RECHECKED, document, actor=actor)
    waiting = document.jobs.filter(kind=Kind.READ_DOCUMENT, state=Job.State.QUEUED).first()
    return waiting or _read(document, actor)


@action(Role.ADMIN)
def set_retracted(document: Document, retracted: bool, reason: str, *, actor: Actor) -> Job:
    """A retracted document stays readable, and stops counting as evidence."""
    document.refresh_from_db()
    if bool(document.retracted_at) == retracted:
        raise AlreadyDone
    document.retracted_at = timezone.now() if retracted else None
    document.retraction_reason = reason if retracted else ""
    document.save(update_fields=["retracted_at", "retraction_reason"])
    recheck_standing(Document.objects.filter(pk=document.pk))
    record(
        Action.DOCUMENT_RETRACTED if retracted else Action.DOCUMENT_RESTORED,
        document,
        actor=actor,
        before={"retracted": not retracted},
        after={"retracted": retracted},
        reason=reason,
    )
    if retracted:
        reopen_for_retraction(document)
    _evidence_changed(document, actor)
    return start_job(Kind.SYNC_INDEX, by=actor.username, document=document)


@action(Role.ANALYST)
def set_confidential(document: Document, confidential: bool, *, actor: Actor) -> None:
    if not (confidential or actor.holds(Role.SUPERVISOR)):
        raise NotAllowed(_("Only a supervisor can lift confidentiality."), _("Ask one."))
    unchanged = Document.objects.filter(pk=document.pk, is_confidential=not confidential)
    if not unchanged.update(is_confidential=confidential):
        raise AlreadyDone
    record(Action.CONFIDENTIALITY_SET, document, actor=actor, after={"confidential": confidential})
    announce_document(document)


def _evidence_changed(document: Document, actor: Actor) -> None:
    recompute_and_check(caus_citing([document]), by=actor.username)
    announce_document(document)


def _read(document: Document, actor: Actor) -> Job:
    return start_job(Kind.READ_DOCUMENT, by=actor.username, document=document)


def require_may_add_evidence(actor: Actor) -> None:
    if not actor.holds(Role.ADMIN):
        raise NotAllowed(_("Only an admin can add evidence."), _("Add it as text to check."))


def require_checkable_length(text: str) -> None:
    if len(text) > MAX_CHECKED_CHARACTERS:
        raise TooLarge(
            _("The text has over %(limit)s characters.") % {"limit": f"{MAX_CHECKED_CHARACTERS:,}"},
            _("Split it into parts."),
        )


def _described(version: DocumentVersion) -> dict[str, object]:
    return {
        "version": version.number,
        "source": str(version.document.source or ""),
        "sha256": version.sha256,
    }
