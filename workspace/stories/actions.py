"""What analysts do with a document's events and links, and with narratives."""

from django.utils.translation import gettext as _

from claims.caus.building import save_revision
from claims.caus.operators import operators_of, set_operators
from claims.errors import AlreadyDone, Conflict
from claims.models import Cau, Document
from claims.spans import shifted
from workspace.accounts.models import Role, User
from workspace.audit.log import action, record
from workspace.audit.models import Action
from workspace.jobs.models import Job, Priority
from workspace.library.actions import require_checkable_length
from workspace.live.events import announce_document
from workspace.review.correcting import add_cau
from workspace.review.queries import require_on_the_record
from workspace.stories.announcing import announce_narrative
from workspace.stories.explanations import joined, mentions_of
from workspace.stories.models import Correction, EventMention, Exclusion, Judgement, Link, Narrative
from workspace.stories.starting import start_grouping, start_reading

_CONFIRMED = {Judgement.Status.CONFIRMED: True, Judgement.Status.REJECTED: False}


@action(Role.ANALYST)
def request_events(document: Document, *, actor: User) -> Job:
    require_on_the_record(document)
    require_checkable_length(document.current.text)
    record(Action.EVENTS_REQUESTED, document, actor=actor)
    announce_document(document)
    return start_reading(document, Priority.AWAITED, by=actor.username)


@action(Role.ANALYST)
def judge_link(link: Link, status: Judgement.Status, reason: str, *, actor: User) -> None:
    link = _afresh(link)
    before = Judgement.Status(link.status)
    if status == before:
        raise AlreadyDone
    if status == Judgement.Status.OPEN:  # A row would keep the link after its sentence has gone.
        link.judgement.delete()
    else:
        Judgement.objects.update_or_create(link=link, defaults={"status": status, "by": actor})
    record(
        Action.LINK_JUDGED,
        link.document,
        actor=actor,
        before={"link": link.wording, "confirmed": _CONFIRMED.get(before)},
        after={"link": link.wording, "confirmed": _CONFIRMED.get(status)},
        reason=reason,
    )
    _link_changed(link, actor)


@action(Role.ANALYST)
def claim_link(link: Link, wording: str, *, actor: User) -> tuple[Cau, Job]:
    """Makes "A caused B" a claim. The frames that the text puts around the link stay with it."""
    link = _afresh(link)
    document = link.document
    if link.is_a_claim:
        raise Conflict(_("This link is a claim already."), _("Reload the page."))
    if link.status == Judgement.Status.REJECTED:
        raise Conflict(_("This link was rejected."), _("Undo that first."))
    if {link.cause.version_id, link.effect.version_id} != {document.latest_id}:
        raise Conflict(
            _("This link is from an earlier version of the document."), _("Find its events again.")
        )
    is_current = link.version_id == document.latest_id
    connective = link.connective if is_current else []
    parts = shifted([*link.cause.extent, *connective, *link.effect.extent], 0)
    span = joined(parts, document.current.text)
    link.cau, job = add_cau(document, span, wording or link.wording, actor=actor)
    if is_current:
        _frame(link.cau, link)
    link.save(update_fields=["cau"])
    _link_changed(link, actor)
    return link.cau, job


@action(Role.ANALYST)
def correct_statement(
    correction: Correction, previous: int | None, reason: str, *, actor: User
) -> None:
    """Saves an analyst's statement, in place of their `previous` one if that is given."""
    event = correction.event
    if not event.document.mentions.filter(pk=event.pk).exists():
        raise Conflict(_("The document's events were read again."), _("Reload the page."))
    replaced = [
        f"{each['antecedent']} → {each['consequent']}"
        for each in event.statements
        if correction.replaces and each["dimension"] == correction.dimension
    ]
    if previous is not None:
        replaced = [str(_take(event, previous))]
    correction.by = actor
    correction.save()
    _record_statement(correction, "; ".join(replaced), str(correction), reason, actor)


@action(Role.ANALYST)
def withdraw_statement(event: EventMention, id: int, reason: str, *, actor: User) -> None:
    correction = _take(event, id)
    _record_statement(correction, str(correction), "", reason, actor)


@action(Role.ANALYST)
def take_out(narrative: Narrative, link: Link, reason: str, *, actor: User) -> None:
    """The link may then join another narrative, and never this one."""
    if not narrative.links.filter(pk=link.pk).exists():
        raise Conflict(_("That is not an instance of this narrative."), _("Reload the page."))
    announce_narrative(narrative)
    Exclusion.objects.create(link=link, narrative=narrative, by=actor)
    Link.objects.filter(pk=link.pk).update(narrative=None)
    _record_membership(narrative, link, reason, actor, is_in=False)
    start_grouping(by=actor.username)


@action(Role.ANALYST)
def put_back(narrative: Narrative, link: Link, reason: str, *, actor: User) -> None:
    deleted, _kinds = narrative.exclusions.filter(link=link).delete()
    if not deleted:
        raise Conflict(_("That was not taken out of this narrative."), _("Reload the page."))
    Link.objects.filter(pk=link.pk).update(narrative=narrative)
    _record_membership(narrative, link, reason, actor, is_in=True)
    announce_narrative(narrative)


def _afresh(link: Link) -> Link:
    if found := Link.objects.filter(pk=link.pk).first():
        return found
    raise Conflict(_("The document's events were read again."), _("Reload the page."))


def _frame(cau: Cau, link: Link) -> None:
    """The link's operators are not all the sentence's: "blamed" attributes only the link."""
    whole = (link.sentences[0][0], link.sentences[-1][1])
    alone = {"span": whole, "clauses": [cau.span], "edges": []}
    parsed = link.stated_in
    cau.sentence = parsed.sentence if parsed and parsed.version_id == cau.version_id else alone
    cau.operators = link.operators
    set_operators(cau, operators_of(cau))
    save_revision(cau)


def _link_changed(link: Link, actor: User) -> None:
    announce_document(link.document)
    if link.narrative:
        announce_narrative(link.narrative)
    else:
        start_grouping(by=actor.username)


def _take(event: EventMention, id: int) -> Correction:
    correction = Correction.objects.filter(event__in=mentions_of(event), pk=id).first()
    if not correction:
        raise Conflict(
            _("Someone changed this statement while you were editing."),
            _("Look at it again, then save."),
        )
    Correction.objects.filter(pk=id).delete()
    return correction


def _record_statement(
    correction: Correction, before: str, after: str, reason: str, actor: User
) -> None:
    event = correction.event
    about = {"event": event.wording, "dimension": correction.dimension}
    rule = [correction.general_antecedent, correction.general_consequent] if after else []
    record(
        Action.STATEMENT_CHANGED,
        event.document,
        actor=actor,
        before={**about, "statement": before},
        after={**about, "statement": after, "rule": " → ".join(filter(None, rule))},
        reason=reason,
    )
    announce_document(event.document)


def _record_membership(
    narrative: Narrative, link: Link, reason: str, actor: User, *, is_in: bool
) -> None:
    record(
        Action.NARRATIVE_CHANGED,
        narrative,
        actor=actor,
        before={"link": link.wording, "instance": not is_in},
        after={"link": link.wording, "instance": is_in},
        reason=reason,
    )
