"""What supervisors do with a decision: sign it off, return it, keep it, publish it."""

import re
from datetime import date

from django.utils import timezone
from django.utils.translation import gettext as _

from claims.errors import BadValue, Conflict, NotAllowed
from workspace.accounts.models import Role, User
from workspace.audit.log import action
from workspace.audit.models import Action
from workspace.decisions.basis import freeze
from workspace.decisions.models import Decision, Publication, Status, Step
from workspace.decisions.queries import docket_of, the_desk
from workspace.decisions.steps import record_decision, supersede, take_step
from workspace.review.models import Report
from workspace.review.queries import require_verdict
from workspace.spread.following import follow_spread
from workspace.team.notifying import notify_of_step


@action(Role.SUPERVISOR)
def sign_off(decision: Decision, note: str, *, actor: User) -> None:
    """A correction or withdrawal takes the published version's place as it is signed."""
    _require_status(decision, Status.SUBMITTED)
    signature = _sign(decision, actor)
    published = docket_of(decision.caus.all()[0]).published
    step = take_step(
        decision,
        Status.SIGNED_OFF,
        Action.DECISION_SIGNED_OFF,
        actor=actor,
        note=note,
        details=signature,
    )
    if published:
        old = published.publication
        supersede(published, actor=actor)
        _publish(
            decision, old.url, timezone.localdate(), decision.write_up or old.write_up, old, actor
        )
    notify_of_step(step)


@action(Role.SUPERVISOR)
def send_back(decision: Decision, note: str, *, actor: User) -> None:
    _require_status(decision, Status.SUBMITTED, Status.REOPENED)
    if hasattr(decision, "publication"):
        raise Conflict(_("This decision is published."), _("Correct it, or withdraw it."))
    notify_of_step(
        take_step(decision, Status.RETURNED, Action.DECISION_RETURNED, actor=actor, note=note)
    )


@action(Role.SUPERVISOR)
def keep(decision: Decision, note: str, version: int | None, *, actor: User) -> None:
    """Signs again a decision that came back, on the evidence as it is now."""
    _require_status(decision, Status.REOPENED)
    if version not in (None, decision.version):
        raise Conflict(
            _("The claim or its verdict changed while you were deciding."), _("Look at it again.")
        )
    if not decision.signed_at:
        raise Conflict(_("This decision was never signed off."), _("Submit it again."))
    signature = _sign(decision, actor)
    for coverage in decision.coverage.all():
        snapshot = require_verdict(coverage.cau, active=False)
        if coverage.basis["wording"] != coverage.cau.normalized:
            raise Conflict(
                _("The claim has been reworded since this decision."), _("Submit a new one.")
            )
        freeze(coverage, snapshot)
    step = take_step(
        decision,
        Status.SIGNED_OFF,
        Action.DECISION_KEPT,
        actor=actor,
        note=note,
        cause=Step.Cause.KEPT,
        details=signature,
    )
    notify_of_step(step)


@action(Role.SUPERVISOR)
def publish(decision: Decision, url: str, date: date, write_up: str, *, actor: User) -> None:
    _require_status(decision, Status.SIGNED_OFF)
    if hasattr(decision, "publication"):
        raise Conflict(_("This decision is published."), _("Correct it, or withdraw it."))
    _publish(decision, url, date, write_up, None, actor)


def _publish(
    decision: Decision,
    url: str,
    day: date,
    write_up: str,
    replaces: Publication | None,
    actor: User,
) -> None:
    _require_discretion(decision, f"{write_up}\n{decision.public_note}")
    Publication.objects.create(
        decision=decision,
        replaces=replaces,
        url=url,
        date=day,
        write_up=write_up,
        published_by=actor.username,
    )
    decision.version += 1
    decision.save(update_fields=["version"])
    after = {"kind": decision.kind, "url": url, "date": day.isoformat(), "write_up": write_up}
    record_decision(
        Action.DECISION_PUBLISHED, decision, actor=actor, after=after, reason=decision.public_note
    )
    follow_spread(by=actor.username)


def _require_status(decision: Decision, *allowed: Status) -> None:
    decision.refresh_from_db()
    if decision.status not in allowed:
        raise Conflict(
            _("This decision's status is now “%(status)s”.")
            % {"status": decision.get_status_display()},
            _("Look at it again."),
        )


def _sign(decision: Decision, actor: User) -> dict[str, object]:
    is_own = decision.authors.contains(actor)
    if is_own and not the_desk().one_person:
        raise NotAllowed(
            _("Nobody signs off their own work."),
            _("Ask another supervisor. On a desk of one, an admin can turn on one-person mode."),
        )
    decision.signed_by, decision.signed_at, decision.self_signed = actor, timezone.now(), is_own
    return {"one_person_mode": True} if is_own else {}


def _require_discretion(decision: Decision, public: str) -> None:
    for report in Report.objects.filter(cau__in=decision.caus.all(), off_the_record=True):
        secrets = [report.who, report.document.current.text]
        # Inside a longer Latin word it is another name. A Korean particle follows straight on.
        spelled = (r"\s+".join(map(re.escape, secret.split())) for secret in secrets)
        if re.search(rf"(?<!\w)({'|'.join(spelled)})(?![a-z])", public, re.IGNORECASE):
            raise BadValue(
                _("The public text names or quotes someone who spoke off the record."),
                _("Take that out."),
            )
