"""Getting more evidence for a CAU: searching the library, attaching, and reporting."""

from dataclasses import dataclass
from uuid import uuid4

from django.core.files import File
from django.utils.translation import gettext as _

from claims.documents import Content, add_version
from claims.errors import BadValue, Conflict
from claims.models import Cau, Document
from evidence.models import SEARCHABLE, Passage
from workspace.accounts.models import Role, User
from workspace.audit.log import action, record
from workspace.audit.models import Action
from workspace.connectors.queries import require_open_to_outside
from workspace.jobs.models import Job, Kind
from workspace.review.changes import start_on
from workspace.review.models import Report
from workspace.review.queries import require_verdict


@dataclass(frozen=True)
class Reporting:
    kind: str
    who: str
    date: str
    text: str
    url: str = ""
    off_the_record: bool = False
    file: "File[bytes] | None" = None


@action(Role.ANALYST)
def search_evidence(cau: Cau, query: str, outside: bool = False, *, actor: User) -> Job:
    if outside:
        require_open_to_outside(cau)
    after = {"query": query, "outside": True} if outside else {"query": query}
    record(Action.EVIDENCE_SEARCHED, cau, actor=actor, after=after)
    return start_on(cau, Kind.SEARCH, by=actor.username, query=query, outside=outside)


@action(Role.ANALYST)
def attach_passage(cau: Cau, passage: Passage, *, actor: User) -> Job:
    require_verdict(cau)
    if passage.version.is_same_page(cau.version):
        raise BadValue(_("A claim is never its own evidence."), _("Choose another passage."))
    if not Passage.objects.filter(SEARCHABLE, pk=passage.pk).exists():
        raise Conflict(_("That passage is not in the library now."), _("Search again."))
    require_in_time(cau, passage.date)
    cau.attachments.get_or_create(passage=passage)
    return _gathered(
        cau, Action.EVIDENCE_ATTACHED, {"passage": passage.text}, Kind.CHECK_CAUS, actor
    )


@action(Role.ANALYST)
def record_reporting(cau: Cau, given: Reporting, *, actor: User) -> tuple[Report, Job]:
    """Off the record, nothing but the report itself says who spoke."""
    require_verdict(cau)
    require_in_time(cau, given.date)
    if given.off_the_record and given.url:
        raise BadValue(
            _("An address would give away who spoke off the record."), _("Leave it out.")
        )
    named = {} if given.off_the_record else {"source": given.who, "url": given.url}
    document = Document.objects.create(
        collection="reporting", external_id=uuid4().hex, is_evidence=True, is_attached=True
    )
    add_version(document, Content(given.text, date=given.date, **named))  # type: ignore[arg-type]
    report = Report.objects.create(
        cau=cau,
        document=document,
        kind=given.kind,
        who=given.who,
        off_the_record=given.off_the_record,
        reporter=actor,
    )
    if given.file:
        report.file.save(f"{uuid4().hex}/{given.file.name}", given.file)
    after = {"kind": given.kind, "date": given.date, "text": given.text, **named}
    after |= {"off_the_record": "yes"} if given.off_the_record else {}
    return report, _gathered(
        cau, Action.REPORTING_RECORDED, after, Kind.READ_REPORT, actor, report=report.pk
    )


def require_in_time(cau: Cau, published: str) -> None:
    as_of = cau.verification.as_of
    if as_of and published[:10] > as_of.isoformat():
        raise Conflict(
            _("That is later than this claim's “as of” date, so it would not count."),
            _("Change or clear that date first."),
        )


def _gathered(
    cau: Cau, what: Action, after: dict[str, str], kind: Kind, actor: User, **arguments: int
) -> Job:
    Cau.objects.filter(pk=cau.pk).update(reviewed=True)
    record(what, cau, actor=actor, after=after)
    return start_on(cau, kind, by=actor.username, **arguments)
