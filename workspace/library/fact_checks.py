"""Taking in published fact-checks, from a file or a connector."""

from collections.abc import Sequence

from claims.fact_checks import Review, Stored, store_review
from claims.models import FactCheck
from workspace.accounts.actors import Actor
from workspace.accounts.models import Role
from workspace.audit.log import action, record
from workspace.audit.models import Action


@action(Role.ADMIN)
def store_fact_checks(reviews: Sequence[Review], *, actor: Actor) -> list[Stored]:
    outcomes = [store_review(review) for review in reviews]
    changed = [r for r, o in zip(reviews, outcomes, strict=True) if o is not Stored.UNCHANGED]
    if changed:
        first = FactCheck.objects.get(key=changed[0].key)
        after = {"url": [review.url for review in changed]}
        record(Action.FACT_CHECKS_IMPORTED, first, actor=actor, after=after)
    return outcomes
