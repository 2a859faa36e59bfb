"""Changing how a CAU's evidence counts. The verdict follows at once."""

from datetime import date

from django.db.models import Q
from django.utils.translation import gettext as _

from claims.errors import Collision, Conflict
from claims.models import Cau
from evidence.models import Snapshot, StanceEdge, Verification
from evidence.records import regroup_origins
from workspace.accounts.models import Role, User
from workspace.audit.log import action, record
from workspace.audit.models import Action
from workspace.jobs.models import Job, Kind
from workspace.jobs.queue import start_job
from workspace.pages.vocabulary import TERMS
from workspace.review.changes import recompute_and_settle, start_on
from workspace.review.queries import require_verdict


@action(Role.ANALYST)
def override_stance(
    cau: Cau, passage: int, stance: str | None, reason: str, seen: str = "", *, actor: User
) -> None:
    """With no stance, the machine's reading counts again."""
    verdict = require_verdict(cau).verdict
    edge, earlier = _edge_of(cau, passage), cau.overrides.filter(passage=passage).first()
    if earlier and seen not in ("", earlier.stance):
        raise Collision(
            _("%(name)s has saved a newer version.") % {"name": earlier.author},
            _("Compare the two, and choose which to keep."),
            theirs={"seen": earlier.stance, "text": f"{TERMS[earlier.stance]}\n\n{earlier.reason}"},
            yours={"text": f"{TERMS[stance or edge.stance]}\n\n{reason}"},
        )
    if stance:
        fields = {"stance": stance, "reason": reason, "author": actor.username}
        cau.overrides.update_or_create(
            passage_id=passage, defaults={**fields, "cau_revision": cau.revision}
        )
    elif earlier:
        earlier.delete()
    else:
        raise Conflict(_("That passage has no override."), _("Reload the page."))
    record(
        Action.STANCE_OVERRIDDEN if stance else Action.STANCE_RESTORED,
        cau,
        actor=actor,
        before={"stance": (earlier or edge).stance, "verdict": verdict},
        after={
            "stance": stance or edge.stance,
            "verdict": _recompute(cau).verdict,
            "passage": edge.passages.get().text,
        },
        reason=reason,
    )
    start_job(Kind.SCORE_AGAIN, by=actor.username, document=cau.document, caus=[cau.pk])


@action(Role.ANALYST)
def change_origin(
    cau: Cau, passage: int, change: str, other: int | None, reason: str, *, actor: User
) -> None:
    """`change` is "join", with the origin of `other`, or "split", or "machine" to undo both."""
    verdict = require_verdict(cau).verdict
    edge, before = _edge_of(cau, passage), _count_origins(cau)
    after: dict[str, object] = {"change": change, "passage": edge.passages.get().text}
    if change == "join":
        other_edge = _edge_of(cau, other or 0)
        if other_edge.origin == edge.origin:
            raise Conflict(_("Those two are already one origin."), _("Choose another passage."))
        after["with"] = other_edge.passages.get().text
    else:
        cau.origin_overrides.filter(Q(passage=passage) | Q(joined_to=passage)).delete()
    if change != "machine":
        cau.origin_overrides.create(
            passage_id=passage, joined_to_id=other if change == "join" else None
        )
    regroup_origins(cau)
    record(
        Action.ORIGINS_CHANGED,
        cau,
        actor=actor,
        before={"origins": before, "verdict": verdict},
        after={"origins": _count_origins(cau), "verdict": _recompute(cau).verdict, **after},
        reason=reason,
    )


@action(Role.ANALYST)
def set_as_of(cau: Cau, as_of: date | None, reason: str, *, actor: User) -> Job:
    """Later evidence stops counting at once, and a job searches again."""
    verdict = require_verdict(cau).verdict
    before = {"as_of": str(cau.verification.as_of or ""), "verdict": verdict}
    Verification.objects.filter(cau=cau).update(as_of=as_of)
    after = {"as_of": str(as_of or ""), "verdict": _recompute(cau).verdict}
    record(Action.AS_OF_SET, cau, actor=actor, before=before, after=after, reason=reason)
    return start_on(cau, Kind.CHECK_CAUS, by=actor.username)


@action(Role.ANALYST)
def rate_explanation(cau: Cau, helped: bool, *, actor: User) -> None:
    vote = {"snapshot": require_verdict(cau), "helped": helped}
    cau.votes.update_or_create(user=actor, defaults=vote)
    record(Action.EXPLANATION_RATED, cau, actor=actor, after={"helped": helped})


def _edge_of(cau: Cau, passage: int) -> StanceEdge:
    if edge := cau.edges.filter(passages=passage).exclude(origin=None).first():
        return edge
    raise Conflict(_("That passage is not among this claim's evidence."), _("Reload the page."))


def _count_origins(cau: Cau) -> int:
    return len(set(cau.edges.exclude(origin=None).values_list("origin")))


def _recompute(cau: Cau) -> Snapshot:
    Cau.objects.filter(pk=cau.pk).update(reviewed=True)
    snapshot = recompute_and_settle(cau)
    assert snapshot is not None
    return snapshot
