"""Correcting how the text was read. Each change has the CAU verified again."""

from collections.abc import Sequence

from django.utils.translation import gettext as _

from claims.analysis.types import Role as PropositionRole
from claims.caus.building import save_revision
from claims.caus.operators import CauOperator, operators_of, set_operators
from claims.errors import AlreadyDone, Collision, Conflict
from claims.models import Cau, Document
from claims.spans import Spans, text_of
from workspace.accounts.actors import Actor
from workspace.accounts.models import Role
from workspace.audit.log import action, record
from workspace.audit.models import Action
from workspace.decisions.queries import docket_of
from workspace.decisions.reopening import reopen_for_rewording
from workspace.jobs.models import Job, Kind
from workspace.live.events import announce_cau
from workspace.review.changes import start_on
from workspace.review.queries import require_on_the_record


@action(Role.ANALYST)
def add_cau(document: Document, span: Spans, wording: str, *, actor: Actor) -> tuple[Cau, Job]:
    require_on_the_record(document)
    cau = Cau(
        document=document,
        version=document.current,
        span=span,
        sentence={"span": [span[0][0], span[-1][1]], "clauses": [], "edges": []},
        language=document.current.language,
        normalized=wording,
        role=PropositionRole.CLAIM,
        checkworthiness=0,
        edited=True,
    )
    set_operators(cau, [])
    save_revision(cau)
    Document.objects.filter(pk=document.pk).update(is_checked=True)
    record(Action.CAU_ADDED, cau, actor=actor, after={"wording": wording})
    return cau, _verify(cau, actor)


@action(Role.ANALYST)
def reword(cau: Cau, wording: str, reason: str, *, revision: int | None, actor: Actor) -> Job:
    cau.refresh_from_db(from_queryset=Cau.objects.select_for_update())
    if revision not in (None, cau.revision):
        raise Collision(
            _("Someone changed this claim while you were editing."),
            _("Compare the two, and choose which to keep."),
            theirs={"revision": cau.revision, "text": cau.normalized},
            yours={"text": wording},
        )
    if wording == cau.normalized:
        raise Conflict(_("The wording is the same as before."), _("Change it, or cancel."))
    before = {"wording": cau.normalized}
    cau.normalized, cau.analysis_version = wording, ""
    record(
        Action.CAU_REWORDED,
        cau,
        actor=actor,
        before=before,
        after={"wording": wording},
        reason=reason,
    )
    return _revise(cau, actor)


@action(Role.ANALYST)
def correct_operator(
    cau: Cau,
    index: int | None,
    operator: CauOperator | None,
    reason: str,
    *,
    revision: int | None,
    actor: Actor,
) -> Job:
    """With no index it adds the operator, and with no operator it removes the one at the index."""
    _require_revision(cau, revision)
    if not cau.analysis_version:
        raise Conflict(_("This claim is still being checked."), _("Wait for its verdict."))
    operators = operators_of(cau)
    place = slice(len(operators), None) if index is None else slice(index, index + 1)
    before, after = operators[place], [operator] if operator else []
    operators[place] = after
    # Frames lie outside the wording, and priors are composed from the outside in.
    set_operators(cau, sorted(operators, key=lambda each: each.worded))
    record(
        Action.OPERATORS_CORRECTED,
        cau,
        actor=actor,
        before=_described(before, cau),
        after=_described(after, cau),
        reason=reason,
    )
    return _revise(cau, actor)


@action(Role.ANALYST)
def set_dismissed(cau: Cau, dismissed: bool, reason: str, *, actor: Actor) -> None:
    _require_revision(cau, None)
    before = cau.status
    if before != (Cau.Status.ACTIVE if dismissed else Cau.Status.DISMISSED):
        raise AlreadyDone
    if dismissed and docket_of(cau).standing:
        raise Conflict(_("This claim has a decision."), _("Rate it as not checkable instead."))
    cau.status = Cau.Status.DISMISSED if dismissed else Cau.Status.ACTIVE
    cau.save(update_fields=["status"])
    record(
        Action.CAU_DISMISSED if dismissed else Action.CAU_RESTORED,
        cau,
        actor=actor,
        before={"status": before},
        after={"status": cau.status},
        reason=reason,
    )
    if dismissed:
        announce_cau(cau)
    else:
        _verify(cau, actor)


@action(Role.ANALYST)
def check_again(cau: Cau, *, actor: Actor) -> Job:
    record(Action.CAU_RECHECKED, cau, actor=actor)
    return _verify(cau, actor)


def _require_revision(cau: Cau, revision: int | None) -> None:
    cau.refresh_from_db(from_queryset=Cau.objects.select_for_update())
    if revision not in (None, cau.revision):
        raise Conflict(
            _("Someone changed this claim while you were editing."),
            _("Look at it again, then save."),
        )


def _revise(cau: Cau, actor: Actor) -> Job:
    cau.revision += 1
    cau.edited = True
    save_revision(cau)
    reopen_for_rewording(cau)
    return _verify(cau, actor)


def _verify(cau: Cau, actor: Actor) -> Job:
    return start_on(cau, Kind.CHECK_CAUS, by=actor.username)


def _described(operators: Sequence[CauOperator], cau: Cau) -> dict[str, object]:
    return {
        name: value
        for operator in operators
        for name, value in {
            "operator": f"{operator.type} ({operator.force})",
            "cue": operator.words,
            "scope": text_of(cau.version.text, operator.scope),
            "speaker": operator.speaker,
        }.items()
        if value
    }
