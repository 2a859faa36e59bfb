"""The fact-checks that other desks have published, from a file or a connector."""

from collections.abc import Sequence

from django.db.models import Q, QuerySet

from claims.addresses import page_key
from claims.fact_checks import Review, Stored, store_review
from claims.models import Document, FactCheck
from evidence.passages import recheck_standing
from workspace.accounts.actors import Actor
from workspace.accounts.models import Role
from workspace.audit.log import action, record
from workspace.audit.models import Action
from workspace.jobs.models import Kind
from workspace.jobs.queue import start_job_once
from workspace.review.changes import caus_citing, recompute_and_check


@action(Role.ADMIN)
def store_fact_checks(reviews: Sequence[Review], *, actor: Actor) -> list[Stored]:
    outcomes = [store_review(review) for review in reviews]
    changed = [r for r, o in zip(reviews, outcomes, strict=True) if o is not Stored.UNCHANGED]
    if changed:
        first = FactCheck.objects.get(key=changed[0].key)
        after = {"url": [review.url for review in changed]}
        record(Action.FACT_CHECKS_IMPORTED, first, actor=actor, after=after)
        # At once, so that no verdict is reached on the fact-check's own page meanwhile.
        keys = {page_key(review.url) for review in changed} - {""}
        pages = Document.objects.filter(latest__page_key__in=keys, is_fact_check=False)
        _set_aside(list(pages.values_list("id", flat=True)), actor)
        start_job_once(Kind.MATCH_FACT_CHECKS, by=actor.username)
    return outcomes


def fact_checks_about(words: str) -> QuerySet[FactCheck]:
    named = Q(claim__icontains=words) | Q(publisher__icontains=words) | Q(claimant__icontains=words)
    return FactCheck.objects.filter(named).order_by("-id")


def _set_aside(ids: list[int], actor: Actor) -> None:
    pages = Document.objects.filter(pk__in=ids)
    pages.update(is_fact_check=True)
    recheck_standing(pages)
    recompute_and_check(caus_citing(pages), by=actor.username)
