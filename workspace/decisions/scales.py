"""The desk's settings and its rating scale."""

from typing import Any

from django.db import connection
from django.utils.translation import gettext as _

from claims.errors import BadValue, Conflict
from workspace.accounts.actors import Actor
from workspace.accounts.models import Role
from workspace.audit.log import action, record
from workspace.audit.models import Action
from workspace.decisions.models import Desk, Finding, Rating
from workspace.decisions.queries import scale, the_desk

_TRUTHS: dict[str, bool] = {Finding.SUPPORTED: True, Finding.REFUTED: False}
_FIELDS = ("name", "finding", "truth", "is_preferred", "is_active", "position")

# Each rating's name and finding, and whether approving that verdict gives it.
PRESETS = {
    "verdicts": [("", finding, True) for finding in Finding],
    "snu": [
        ("사실", Finding.SUPPORTED, True),
        ("대체로 사실", Finding.SUPPORTED, False),
        ("절반의 사실", Finding.DISPUTED, True),
        ("대체로 사실 아님", Finding.REFUTED, False),
        ("전혀 사실 아님", Finding.REFUTED, True),
        ("판단 유보", Finding.NEI, True),
    ],
}


def open_desk(**signal: Any) -> None:
    """Runs after every `migrate`, and gives a new desk its settings and a scale."""
    if Desk._meta.db_table in connection.introspection.table_names() and not Desk.objects.exists():
        Desk.objects.create()
        _add_preset("verdicts")


@action(Role.ADMIN)
def set_one_person(one_person: bool, *, actor: Actor) -> Desk:
    desk = the_desk()
    before, desk.one_person = {"one_person": desk.one_person}, one_person
    desk.save()
    record(Action.DESK_CHANGED, desk, actor=actor, before=before, after={"one_person": one_person})
    return desk


@action(Role.ADMIN)
def save_rating(rating: Rating, changes: dict[str, Any], *, actor: Actor) -> Rating:
    """Decisions already submitted keep the rating as it was."""
    before = {name: getattr(rating, name) for name in _FIELDS} if rating.pk else {}
    for name, value in changes.items():
        setattr(rating, name, value)
    if rating.truth not in (None, _TRUTHS.get(rating.finding)):
        raise BadValue(
            _("Only a supported claim counts as true, and only a refuted one as false."),
            _("Change the verdict, or let it count as neither."),
        )
    others = scale().exclude(pk=rating.pk)
    if rating.is_active and str(rating).casefold() in {str(other).casefold() for other in others}:
        raise Conflict(_("The scale already has that rating."), _("Choose another name."))
    if not (rating.is_active or others):
        raise Conflict(_("The scale needs at least one rating."), _("Add another first."))
    if rating.is_active and rating.is_preferred:
        others.filter(finding=rating.finding).update(is_preferred=False)
    rating.save()
    after = {name: getattr(rating, name) for name in _FIELDS}
    record(Action.RATING_SAVED, rating, actor=actor, before=before, after=after)
    return rating


@action(Role.ADMIN)
def use_preset(name: str, *, actor: Actor) -> None:
    before = {"scale": [str(rating) for rating in scale()]}
    scale().update(is_active=False)
    _add_preset(name)
    after = {"scale": [str(rating) for rating in scale()]}
    record(Action.RATING_SAVED, the_desk(), actor=actor, before=before, after=after)


def _add_preset(preset: str) -> None:
    for position, (name, finding, is_preferred) in enumerate(PRESETS[preset], start=1):
        Rating.objects.create(
            name=name,
            finding=finding,
            truth=_TRUTHS.get(finding),
            is_preferred=is_preferred,
            position=position,
        )
