"""Moving a decision to another status, with all that follows from it."""

from collections.abc import Mapping

from workspace.accounts.actors import Actor
from workspace.audit.log import record
from workspace.audit.models import Action
from workspace.decisions.models import Decision, Status, Step
from workspace.decisions.teaching import teach
from workspace.live.events import announce_cau
from workspace.team.notifying import notify_of_step


def take_step(
    decision: Decision,
    status: Status,
    what: Action,
    *,
    actor: Actor,
    note: str = "",
    cause: str = "",
    before: Mapping[str, object] | None = None,
    details: Mapping[str, object] | None = None,
) -> Step:
    """Call it inside an action."""
    before = {"status": decision.status, **(before or {})}
    decision.status = status
    decision.version += 1
    decision.save()
    after = {"status": status, **({"cause": cause} if cause else {}), **(details or {})}
    record_decision(what, decision, actor=actor, before=before, after=after, reason=note)
    for cau in decision.caus.all():
        teach(cau, by=actor.username)
    return decision.steps.create(status=status, cause=cause, note=note, by=actor.username)


def supersede(decision: Decision, *, actor: Actor) -> None:
    decision.opinions.filter(given_at=None).update(is_cancelled=True)
    notify_of_step(take_step(decision, Status.SUPERSEDED, Action.DECISION_SUPERSEDED, actor=actor))


def record_decision(
    what: Action,
    decision: Decision,
    *,
    actor: Actor,
    before: Mapping[str, object] | None = None,
    after: Mapping[str, object],
    reason: str = "",
) -> None:
    """One entry for each CAU, so that a CAU's trail is whole."""
    after = {"decision": decision.pk, **after}
    for cau in decision.caus.all():
        record(what, cau, actor=actor, before=before, after=after, reason=reason)
        announce_cau(cau)
