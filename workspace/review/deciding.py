"""What people conclude: about a passage's stance, and about a CAU."""

from django.utils.translation import gettext as _

from claims.errors import BadValue, Conflict
from claims.models import Cau
from evidence.models import Snapshot
from workspace.accounts.models import Role, User
from workspace.audit.log import action, record
from workspace.audit.models import Action
from workspace.jobs.models import Kind
from workspace.jobs.queue import start_job
from workspace.review.changes import announce_cau, recompute_and_announce
from workspace.review.models import Decision, Finding
from workspace.review.queries import current_snapshot, standing_decision


@action(Role.ANALYST)
def decide(
    cau: Cau,
    verdict: Finding | None = None,
    reason: str = "",
    *,
    snapshot: int | None = None,
    replaces: int | None = None,
    actor: User,
) -> Decision:
    """Approves the machine's verdict, or with another `verdict` overrides it.

    `snapshot` and `replaces` are what the analyst was looking at. Nobody approves a verdict, or
    replaces a colleague's decision, that they have not seen.
    """
    current = _require_verdict(cau)
    seen = current if snapshot is None else cau.snapshots.filter(pk=snapshot).first()
    if not seen or (seen.verdict, seen.cau_revision) != (current.verdict, current.cau_revision):
        raise Conflict(
            _("The claim or its verdict changed while you were deciding."),
            _("Look at it again, then decide."),
        )
    verdict = verdict or Finding(seen.verdict)
    if verdict != seen.verdict and not reason:
        raise BadValue(_("An override needs a reason."), _("Say why the verdict is wrong."))
    before = _supersede(standing_decision(cau), replaces, actor)
    decision = cau.decisions.create(snapshot=seen, verdict=verdict, reason=reason, analyst=actor)
    _mark_reviewed(cau)
    record(
        Action.VERDICT_APPROVED if decision.is_approval else Action.VERDICT_OVERRIDDEN,
        cau,
        actor=actor,
        before={"verdict": seen.verdict, **before},
        after={"decision": verdict, "snapshot": seen.pk},
        reason=reason,
    )
    announce_cau(cau, current)
    return decision


@action(Role.ANALYST)
def override_stance(
    cau: Cau, passage: int, stance: str | None, reason: str, *, actor: User
) -> None:
    """With no stance, the machine's reading counts again."""
    verdict = _require_verdict(cau).verdict
    edge = cau.edges.filter(passages=passage).exclude(origin=None).first()
    if edge is None:
        raise Conflict(_("That passage is not among this claim's evidence."), _("Reload the page."))
    earlier = cau.overrides.filter(passage=passage).first()
    if stance:
        fields = {"stance": stance, "reason": reason, "author": actor.username}
        cau.overrides.update_or_create(
            passage_id=passage, defaults={**fields, "cau_revision": cau.revision}
        )
    elif earlier:
        earlier.delete()
    else:
        raise Conflict(_("That passage has no override."), _("Reload the page."))
    _mark_reviewed(cau)
    snapshot = recompute_and_announce(cau)
    assert snapshot is not None
    record(
        Action.STANCE_OVERRIDDEN if stance else Action.STANCE_RESTORED,
        cau,
        actor=actor,
        before={"stance": (earlier or edge).stance, "verdict": verdict},
        after={
            "stance": stance or edge.stance,
            "verdict": snapshot.verdict,
            "passage": edge.passages.get().text,
        },
        reason=reason,
    )
    start_job(Kind.SCORE_AGAIN, by=actor.username, document=cau.document, caus=[cau.pk])


def _require_verdict(cau: Cau) -> Snapshot:
    cau.refresh_from_db(from_queryset=Cau.objects.select_for_update())
    if cau.status != Cau.Status.ACTIVE:
        raise Conflict(_("This claim is no longer under review."), _("Reload the page."))
    if snapshot := current_snapshot(cau):
        return snapshot
    raise Conflict(_("This claim is still being checked."), _("Wait for its verdict."))


def _supersede(earlier: Decision | None, seen: int | None, actor: User) -> dict[str, str]:
    if earlier is None:
        return {}
    if earlier.pk != seen and earlier.analyst != actor:
        raise Conflict(
            _("%(name)s has decided this claim: %(verdict)s.")
            % {"name": earlier.analyst, "verdict": earlier.get_verdict_display()},
            _("Read that decision, then decide again if you disagree."),
        )
    earlier.status = Decision.Status.SUPERSEDED
    earlier.save(update_fields=["status"])
    return {"decision": earlier.verdict}


def _mark_reviewed(cau: Cau) -> None:
    Cau.objects.filter(pk=cau.pk).update(reviewed=True)
