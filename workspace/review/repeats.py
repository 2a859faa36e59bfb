"""Repeats of a claim: suggested by a job, and linked or turned down by a person."""

from collections.abc import Collection
from itertools import chain

from django.db import transaction
from django.db.models import F, Q, QuerySet
from django.utils.translation import gettext as _

from claims.errors import Conflict
from claims.models import Cau, FactCheck
from evidence.models import Verification
from workspace.accounts.models import Role, User
from workspace.audit.log import action, record
from workspace.audit.models import Action
from workspace.jobs.models import Kind
from workspace.jobs.queue import start_job_once
from workspace.jobs.run import Run
from workspace.live.events import announce_cau
from workspace.review.fact_checks import store_prior_checks
from workspace.review.models import Repeat
from workspace.review.queries import visible_caus
from workspace.spread.following import follow_spread

_BATCH = 64


def repeats_of(cau: Cau, user: User) -> list[tuple[Cau, Repeat]]:
    """The other CAU of each pair, with its decision."""
    pairs = {pair.earlier_id + pair.later_id - cau.pk: pair for pair in _holding(cau)}
    if not pairs:
        return []
    others = visible_caus(user).filter(pk__in=pairs, status=Cau.Status.ACTIVE).order_by("id")
    return [(other, pairs[other.pk]) for other in others]


@action(Role.ANALYST)
def judge_repeat(cau: Cau, other: Cau, status: str, *, actor: User) -> None:
    pair = _holding(cau).filter(Q(earlier=other) | Q(later=other)).first()
    if pair is None or cau == other:
        raise Conflict(_("Those two claims do not say the same thing."), _("Reload the page."))
    before, pair.status = {"status": pair.status}, status
    pair.save()
    for one, repeat in ((cau, other), (other, cau)):
        after = {"status": status, "repeat": repeat.normalized}
        record(Action.REPEAT_JUDGED, one, actor=actor, before=before, after=after)
        announce_cau(one)
    follow_spread(by=actor.username)


def suggest_repeats(run: Run) -> None:
    """Compares each new wording with the desk's claims, and with published fact-checks."""
    from evidence.repeats import NEAREST, repeats_among
    from evidence.wordings import CLAIMS, FACT_CHECKS

    CLAIMS.open()
    FACT_CHECKS.open()
    if FactCheck.objects.filter(matched=False).exists():
        start_job_once(Kind.MATCH_FACT_CHECKS, by=run.job.started_by)
    waiting = Cau.objects.filter(verification__cau_revision=F("revision")).exclude(
        verification__compared_revision=F("revision")
    )
    while batch := list(waiting.order_by("id")[:_BATCH]):
        vectors = CLAIMS.add({cau.pk: cau.normalized for cau in batch})
        nearest = (index.nearest(vectors, NEAREST) for index in (CLAIMS, FACT_CHECKS))
        for cau, claims, fact_checks in zip(batch, *nearest, strict=True):
            store_prior_checks(cau, fact_checks)
            # A search finds only the nearest few, so the pairs already known are judged too.
            known = chain(*_pairs(cau).values_list("earlier", "later"))
            _store(cau, repeats_among(cau, {*claims, *known}))
        run.report(0.5)
    follow_spread(by=run.job.started_by)


@transaction.atomic
def _store(cau: Cau, repeats: Collection[Cau]) -> None:
    _pairs(cau).update(holds=False)
    for other in repeats:
        earlier, later = sorted([cau.pk, other.pk])
        Repeat.objects.update_or_create(
            earlier_id=earlier, later_id=later, defaults={"holds": True}
        )
    Verification.objects.filter(cau=cau).update(compared_revision=cau.revision)
    for changed in [*repeats, cau] if repeats else []:
        announce_cau(changed)


def _pairs(cau: Cau) -> QuerySet[Repeat]:
    return Repeat.objects.filter(Q(earlier=cau) | Q(later=cau))


def _holding(cau: Cau) -> QuerySet[Repeat]:
    """Less those where either CAU has been reworded since they were compared."""
    return _pairs(cau).filter(
        holds=True,
        earlier__verification__compared_revision=F("earlier__revision"),
        later__verification__compared_revision=F("later__revision"),
    )
