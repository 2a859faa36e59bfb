"""Which CAUs a list shows, and in what order."""

import re
import unicodedata
from typing import Any

from django.db.models import Case, Exists, OuterRef, Q, QuerySet, Subquery, Value, When
from django.db.models.functions import Coalesce
from django.utils.http import urlencode
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy
from rest_framework import serializers

from claims.analysis.types import Language
from claims.models import Cau
from evidence.models import VERDICTS
from workspace.accounts.actors import Actor
from workspace.accounts.models import User
from workspace.api.input import IdField, OptionalText
from workspace.decisions.models import Decision, Status
from workspace.review.models import Repeat
from workspace.review.queries import visible_caus
from workspace.spread.risk import RELATIVE_RISK

STAGES = {
    "open": _("Needs an analyst"),
    "undecided": _("Undecided"),
    **{value: name for value, name in Status.choices if value != Status.SUPERSEDED},
    "published": pgettext_lazy("decision", "Published"),
}
_SENT_BACK = [Status.RETURNED, Status.REOPENED]
_OPEN = Q(stage__in=["undecided", *_SENT_BACK])
_LIVE = Decision.objects.filter(caus=OuterRef("pk")).exclude(status=Status.SUPERSEDED)
# A searcher's particle is seldom the writer's: 수돗물은 should find 수돗물에서.
_PARTICLE = re.compile(
    "(?<=[가-힣]{2})(에서는|에서|에게|으로|부터|까지|[은는이가을를의에와과도로])$"
)


class QueueFilter(serializers.Serializer[None]):
    q = OptionalText(max_length=200, help_text="Words in the claim, or in a linked repeat.")
    stage = serializers.ChoiceField(list(STAGES), default="", allow_blank=True)
    verdict = serializers.ChoiceField(VERDICTS, default="", allow_blank=True)
    assignee = serializers.RegexField(
        r"^(me|nobody|[0-9]{1,18})$",
        default="",
        allow_blank=True,
        help_text="An id, `me` or `nobody`.",
    )
    tag = OptionalText(max_length=40)
    language = serializers.ChoiceField(list(map(str, Language)), default="", allow_blank=True)
    status = serializers.ChoiceField(Cau.Status.choices, default=Cau.Status.ACTIVE)
    document = IdField(required=False)


def filtered_caus(wanted: dict[str, Any], user: Actor) -> QuerySet[Cau]:
    """`wanted` is a validated `QueueFilter`."""
    columns = {
        "status": "status",
        "language": "language",
        "document": "document",
        "verdict": "verification__snapshot__verdict",
        "tag": "tags__name",
    }
    exact = {column: wanted[name] for name, column in columns.items() if wanted.get(name, "") != ""}
    conditions = [
        _saying(wanted["q"]),
        _at_stage(wanted["stage"]),
        _assigned(wanted["assignee"], user),
    ]
    return with_need(visible_caus(user)).filter(*conditions, **exact)


def query_of(wanted: dict[str, Any]) -> str:
    """The filters as a query string, spelled one way."""
    return urlencode(
        {name: v for name, v in wanted.items() if v and (name, v) != ("status", "active")}
    )


def with_need(caus: QuerySet[Cau]) -> QuerySet[Any]:
    """What came back is first, then the undecided, then the rest, each by risk."""
    status = _LIVE.exclude(status=Status.DRAFT).order_by("-id").values("status")[:1]
    urgency = Case(
        When(stage__in=_SENT_BACK, then=6.0), When(stage="undecided", then=3.0), default=0.0
    )
    # Risk has no ceiling. This keeps its order and stays below 1, so that stages never mix.
    worth = 1.0 - 1.0 / (1.0 + RELATIVE_RISK)
    return caus.annotate(stage=Coalesce(Subquery(status), Value("undecided"))).annotate(
        need=urgency + worth
    )


def by_need(caus: QuerySet[Any]) -> QuerySet[Cau]:
    return caus.order_by("-need", "id")


def next_after(caus: QuerySet[Any], left: int, need: float, user: User) -> Cau | None:
    """The next that needs this person, going down the queue and then round from its top."""
    waiting = by_need(
        caus.filter(_OPEN, Q(assignment=None) | Q(assignment__user=user)).exclude(pk=left)
    )
    return waiting.filter(Q(need__lt=need) | Q(need=need, pk__gt=left)).first() or waiting.first()


def colleagues() -> list[User]:
    return list(User.objects.filter(is_active=True).order_by("username"))


def _saying(query: str) -> Q:
    words = [_PARTICLE.sub("", word) for word in unicodedata.normalize("NFC", query).split()]
    if not words:
        return Q()
    matching = Cau.objects.filter(*(Q(normalized__icontains=word) for word in words))
    linked = Repeat.objects.filter(status=Repeat.Status.LINKED, holds=True)
    return (
        Q(pk__in=matching)
        | Q(pk__in=linked.filter(earlier__in=matching).values("later"))
        | Q(pk__in=linked.filter(later__in=matching).values("earlier"))
    )


def _at_stage(stage: str) -> Q:
    special = {
        "": Q(),
        "open": _OPEN,
        "draft": Q(Exists(_LIVE.filter(status=Status.DRAFT))),
        "published": Q(Exists(_LIVE.exclude(publication=None))),
    }
    return special.get(stage, Q(stage=stage))


def _assigned(assignee: str, user: Actor) -> Q:
    mine = Q(assignment__user__username=user.username)
    special = {"": Q(), "me": mine, "nobody": Q(assignment=None)}
    return special.get(assignee, Q(assignment__user=assignee))
