"""A page that a person asks for by its address: to check, for the library, or for one CAU."""

from collections.abc import Sequence

from django.utils.translation import gettext as _

from claims.addresses import host_of, page_key
from claims.documents import Content, add_version
from claims.errors import BadValue, Conflict
from claims.models import Cau, Document
from claims.sources import is_blocked
from evidence.connectors.faults import Failure, Fault
from evidence.connectors.pages import page_address
from evidence.passages import Cut, store_passages
from workspace.accounts.actors import Actor
from workspace.accounts.models import Role
from workspace.audit.log import action, record
from workspace.audit.models import Action
from workspace.connectors.queries import is_ruled_out, pages_are_on
from workspace.jobs.models import Job, Kind
from workspace.jobs.queue import start_job
from workspace.library.actions import require_may_add_evidence
from workspace.review.changes import start_on
from workspace.review.gathering import require_in_time
from workspace.review.queries import require_verdict


@action(Role.ANALYST)
def request_page(url: str, use: str, confidential: bool, *, actor: Actor) -> Job:
    if use != "check":
        require_may_add_evidence(actor)
    url = fetchable(url)
    job = start_job(Kind.FETCH_PAGE, by=actor.username, url=url, use=use, confidential=confidential)
    after = {"url": url, "check": use != "evidence", "evidence": use != "check"}
    record(Action.FETCH_REQUESTED, job, actor=actor, after=after)
    return job


@action(Role.ANALYST)
def request_page_for(cau: Cau, url: str, *, actor: Actor) -> Job:
    require_verdict(cau)
    url = fetchable(url)
    _require_usable(cau, url)
    record(Action.FETCH_REQUESTED, cau, actor=actor, after={"url": url})
    return start_on(cau, Kind.FETCH_PAGE, by=actor.username, url=url)


@action(Role.ANALYST)
def attach_page(
    cau: Cau, content: Content, cuts: Sequence[Cut], chosen: Sequence[Cut], *, actor: Actor
) -> Document:
    """Evidence for this CAU alone, as only an admin adds to the library."""
    _require_usable(cau, content.url)
    require_in_time(cau, content.date)
    document, is_new = Document.objects.get_or_create(
        collection="attached",
        external_id=f"{cau.pk}/{content.sha256}",
        defaults={"is_evidence": True, "is_attached": True},
    )
    if is_new:
        store_passages(add_version(document, content), cuts)
    for passage in document.passages.filter(position__in=[cut.position for cut in chosen]):
        cau.attachments.get_or_create(passage=passage)
    Cau.objects.filter(pk=cau.pk).update(reviewed=True)
    after = {"url": content.url, "sha256": content.sha256}
    record(Action.EVIDENCE_ATTACHED, cau, actor=actor, after=after)
    return document


def fetchable(url: str) -> str:
    """Asked when the page is requested, and again when its job begins."""
    if not pages_are_on():
        raise Conflict(
            _("Fetching pasted addresses is off."),
            _("Paste the text, or ask an admin to turn it on."),
        )
    url = page_address(url)
    if is_blocked(url):
        raise Failure(Fault.BLOCKED, host_of(url))
    return url


def _require_usable(cau: Cau, url: str) -> None:
    if cau.document.versions.filter(page_key=page_key(url)).exists():
        raise BadValue(_("A claim is never its own evidence."), _("Choose another page."))
    if is_ruled_out(url):
        raise Conflict(_("That page has been retracted."), _("Choose another page."))
