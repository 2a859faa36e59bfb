"""While a person owes a second opinion, what the desk made of that claim is hidden from them."""

from typing import Any

from django.db.models import QuerySet

from workspace.accounts.actors import Actor
from workspace.decisions.models import Coverage, Opinion

_NEUTRAL = ("passage", "document", "text", "title", "source", "url", "date", "off_the_record")


def owed_by(user: Actor) -> QuerySet[Opinion]:
    return Opinion.objects.filter(
        reviewer__username=user.username, given_at=None, is_cancelled=False
    )


def hidden_from(user: Actor) -> QuerySet[Any]:
    """CAU ids. The decision's other CAUs would give it away, so they are hidden too."""
    return Coverage.objects.filter(decision__in=owed_by(user).values("decision")).values("cau")


def blind_view(opinion: Opinion) -> list[dict[str, Any]]:
    """The claims and passages that the decision had, with no one's reading of them."""
    return [
        {
            "wording": coverage.basis["wording"],
            "sentence": coverage.cau.sentence_text,
            "passages": [
                {name: passage[name] for name in _NEUTRAL} for passage in coverage.basis["passages"]
            ],
        }
        for coverage in opinion.decision.coverage.select_related("cau__version")
    ]
