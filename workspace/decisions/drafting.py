"""Writing a decision, and submitting it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from django.utils import timezone
from django.utils.translation import gettext as _

from claims.errors import BadValue, Collision, Conflict
from claims.models import Cau
from evidence.models import Snapshot
from workspace.accounts.models import Role, User
from workspace.audit.log import action
from workspace.audit.models import Action
from workspace.decisions.basis import freeze
from workspace.decisions.models import Decision, Rating, Status
from workspace.decisions.queries import Docket, docket_of, rating_for
from workspace.decisions.steps import record_decision, supersede, take_step
from workspace.review.queries import require_verdict


@dataclass(frozen=True)
class Proposal:
    rating: Rating | None = None
    reason: str = ""
    also: Sequence[Cau] | None = None  # None keeps the CAUs of the decision that it follows.
    withdraw: bool = False
    public_note: str = ""
    write_up: str = ""
    # The docket's version that its author saw. Without it, only one's own work is replaced.
    version: str = ""


@action(Role.ANALYST)
def save_draft(cau: Cau, proposal: Proposal, *, actor: User) -> Decision:
    draft = _write(cau, proposal, actor)
    after = {"rating": str(draft), "version": draft.version}
    record_decision(Action.DRAFT_SAVED, draft, actor=actor, after=after, reason=draft.reason)
    return draft


@action(Role.ANALYST)
def submit(cau: Cau, proposal: Proposal, *, snapshot: int | None = None, actor: User) -> Decision:
    """With no rating, it approves the machine's verdict. `snapshot` is the one that was seen."""
    docket = docket_of(cau)
    # What was published can be corrected even after its claim has left the document.
    earlier, active = docket.standing, not docket.published
    current = require_verdict(cau, active=active)
    _require_seen(cau, current, snapshot)
    if not (proposal.rating or proposal.withdraw):
        proposal = replace(proposal, rating=_approving(current))
    decision = _write(cau, proposal, actor)
    snapshots = {each: require_verdict(each.cau, active=active) for each in decision.coverage.all()}
    verdicts = sorted({each.verdict for each in snapshots.values()})
    decision.is_override = not proposal.withdraw and verdicts != [decision.verdict]
    _require_complete(decision)
    for coverage, rested_on in snapshots.items():
        coverage.decision = decision
        freeze(coverage, rested_on)
    if earlier:
        _follow(earlier, decision, actor)
    decision.caus.update(reviewed=True)
    take_step(
        decision,
        Status.SUBMITTED,
        _action_of(decision),
        actor=actor,
        note=decision.reason,
        before={"verdict": ", ".join(verdicts), **({"rating": str(earlier)} if earlier else {})},
        details={"verdict": decision.verdict, "rating": str(decision), **_public(decision)},
    )
    return decision


@action(Role.ANALYST)
def discard(cau: Cau, version: str, *, actor: User) -> None:
    """Drops the draft or, failing that, a decision that was returned."""
    docket = docket_of(cau)
    _require_latest(docket, Proposal(version=version), actor)
    if draft := docket.draft:
        before = {"rating": str(draft), "reason": draft.reason}
        record_decision(Action.DRAFT_DISCARDED, draft, actor=actor, before=before, after={})
        draft.delete()
    elif docket.standing and docket.standing.status == Status.RETURNED:
        supersede(docket.standing, actor=actor)
    else:
        raise Conflict(_("There is no draft."), _("Reload the page."))


def _write(cau: Cau, proposal: Proposal, actor: User) -> Decision:
    docket = docket_of(cau)
    _require_latest(docket, proposal, actor)
    caus = _covered(cau, proposal, docket)
    draft, rating = docket.draft or Decision(), None if proposal.withdraw else proposal.rating
    if proposal.withdraw and not docket.published:
        raise Conflict(_("Nothing has been published, so nothing can be withdrawn."))
    if docket.published:
        draft.kind = Decision.Kind.WITHDRAWAL if proposal.withdraw else Decision.Kind.CORRECTION
        draft.public_note, draft.write_up = proposal.public_note, proposal.write_up
    draft.rating, draft.reason = rating, proposal.reason
    draft.rating_name, draft.verdict, draft.truth = (
        (rating.name, rating.finding, rating.truth) if rating else ("", "", None)
    )
    draft.was_preferred = bool(rating and rating.is_preferred)
    draft.analyst, draft.saved_at = actor, timezone.now()
    draft.version += 1
    draft.save()
    draft.authors.add(actor)
    draft.caus.set(caus)
    return draft


def _covered(cau: Cau, proposal: Proposal, docket: Docket) -> list[Cau]:
    if docket.published:  # A correction answers for all that was published.
        return list(docket.published.caus.order_by("id"))
    inherited = docket.latest.caus.order_by("id") if docket.latest else []
    caus = list(dict.fromkeys([cau, *(inherited if proposal.also is None else proposal.also)]))
    for other in caus[1:]:
        theirs = docket_of(other)
        if {theirs.draft, theirs.standing} - {None, docket.draft, docket.standing}:
            raise Conflict(
                _("“%(claim)s” has a decision or a draft of its own.") % {"claim": other},
                _("Leave it out."),
            )
    return caus


def _require_latest(docket: Docket, proposal: Proposal, actor: User) -> None:
    theirs = docket.latest
    if theirs is None or proposal.version == docket.version:
        return
    if not proposal.version and theirs.analyst == actor and not theirs.signed_at:
        return
    raise Collision(
        _("%(name)s has saved a newer version.") % {"name": theirs.analyst},
        _("Compare the two, and choose which to keep."),
        theirs={
            "version": docket.version,
            "author": str(theirs.analyst),
            "status": theirs.get_status_display(),
            "text": _as_text(str(theirs), theirs.reason, theirs.public_note, theirs.write_up),
        },
        yours={
            "text": _as_text(
                str(proposal.rating or ""), proposal.reason, proposal.public_note, proposal.write_up
            )
        },
    )


def _as_text(*parts: str) -> str:
    return "\n\n".join(filter(None, parts))


def _require_seen(cau: Cau, current: Snapshot, snapshot: int | None) -> None:
    seen = current if snapshot is None else cau.snapshots.filter(pk=snapshot).first()
    if not seen or (seen.verdict, seen.cau_revision) != (current.verdict, current.cau_revision):
        raise Conflict(
            _("The claim or its verdict changed while you were deciding."),
            _("Look at it again, then decide."),
        )


def _approving(snapshot: Snapshot) -> Rating:
    if rating := rating_for(snapshot.verdict):
        return rating
    raise BadValue(_("The scale has no rating for this verdict."), _("Choose a rating."))


def _require_complete(decision: Decision) -> None:
    if decision.is_override and not decision.reason:
        raise BadValue(_("An override needs a reason."), _("Say why the verdict is wrong."))
    if decision.kind != Decision.Kind.ORIGINAL and not decision.public_note:
        raise BadValue(
            _("A correction or withdrawal needs a public note."), _("Tell readers what changed.")
        )


def _follow(earlier: Decision, decision: Decision, actor: User) -> None:
    """An edit voids the earlier signature, unless that version is published."""
    if _carries_on(earlier, decision):
        decision.authors.add(*earlier.authors.all())
    if not hasattr(earlier, "publication"):
        supersede(earlier, actor=actor)


def _carries_on(earlier: Decision, decision: Decision) -> bool:
    """Passing a colleague's rating or words on under another name leaves them that colleague's."""
    theirs, ours = (
        set(_as_text(d.reason, d.public_note, d.write_up).split()) for d in (earlier, decision)
    )
    return earlier.rating_id == decision.rating_id or len(theirs & ours) > len(theirs) / 2


def _public(decision: Decision) -> dict[str, str]:
    return {"public_note": decision.public_note} if decision.public_note else {}


def _action_of(decision: Decision) -> Action:
    if decision.kind == Decision.Kind.WITHDRAWAL:
        return Action.WITHDRAWAL_SUBMITTED
    return Action.VERDICT_OVERRIDDEN if decision.is_override else Action.VERDICT_APPROVED
