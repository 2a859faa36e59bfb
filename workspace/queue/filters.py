"""Which CAUs a list shows, and in what order."""

import re
import unicodedata
from typing import Any

from django.db.models import F, Q, QuerySet
from django.utils.http import urlencode
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy
from rest_framework import serializers

from claims.analysis.types import Language
from claims.models import Cau
from claims.trigrams import CAUS
from evidence.models import VERDICTS
from workspace.accounts.actors import Actor
from workspace.accounts.models import User
from workspace.api.input import IdField, OptionalText
from workspace.decisions.models import Coverage, Status
from workspace.queue.models import UNDECIDED
from workspace.queue.slots import SENT_BACK, require_fresh_slots
from workspace.review.models import Repeat
from workspace.review.queries import visible_caus

STAGES = {
    "open": _("Needs an analyst"),
    UNDECIDED: _("Undecided"),
    **{value: name for value, name in Status.choices if value != Status.SUPERSEDED},
    "published": pgettext_lazy("decision", "Published"),
}
_OPEN = Q(stage__in=[UNDECIDED, *SENT_BACK])
_LIVE = Coverage.objects.exclude(decision__status=Status.SUPERSEDED).values("cau")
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
        "status": "slot__status",
        "language": "slot__language",
        "document": "document",
        "verdict": "slot__verdict",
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
    require_fresh_slots()
    return caus.annotate(stage=F("slot__stage"), need=F("slot__need"))


def by_need(caus: QuerySet[Any]) -> QuerySet[Cau]:
    return caus.order_by("-need", F("slot__cau"))


def next_after(caus: QuerySet[Any], left: int, need: float, user: User) -> Cau | None:
    """The next that needs this person, going down the queue and then round from its top."""
    waiting: Any = by_need(
        caus.filter(_OPEN, Q(assignment=None) | Q(assignment__user=user)).exclude(pk=left)
    )
    below = waiting.filter(Q(need__lt=need) | Q(pk__gt=left), need__lte=need)
    return below.first() or waiting.first()


def _saying(query: str) -> Q:
    words = [_PARTICLE.sub("", word) for word in unicodedata.normalize("NFC", query).split()]
    if not words:
        return Q()

    def holding(path: str) -> Q:
        return Q(*(Q(**{f"{path}normalized__icontains": word}) for word in words))

    linked = Repeat.objects.filter(status=Repeat.Status.LINKED, holds=True)
    repeats = (
        linked.filter(CAUS.may_hold("earlier_id", words), holding("earlier__"))
        .values("later")
        .union(
            linked.filter(CAUS.may_hold("later_id", words), holding("later__")).values("earlier")
        )
    )
    by_repeat, likely = Q(slot__cau__in=repeats), CAUS.may_hold("slot__cau_id", words)
    # The first half needs only the slot, so most CAUs are never read.
    return (likely and likely | by_repeat) & (holding("") | by_repeat)


def _at_stage(stage: str) -> Q:
    special = {
        "": Q(),
        "open": _OPEN,
        "draft": Q(pk__in=_LIVE.filter(decision__status=Status.DRAFT)),
        "published": Q(pk__in=_LIVE.filter(decision__publication__isnull=False)),
    }
    return special.get(stage, Q(stage=stage))


def _assigned(assignee: str, user: Actor) -> Q:
    mine = Q(assignment__user__username=user.username)
    special = {"": Q(), "me": mine, "nobody": Q(assignment=None)}
    return special.get(assignee, Q(assignment__user=assignee))
