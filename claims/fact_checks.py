"""Storing the fact-checks that other desks have published."""

import hashlib
from dataclasses import asdict, dataclass
from enum import StrEnum

from claims.addresses import page_key
from claims.analysis.languages import detect_language
from claims.models import FactCheck


@dataclass(frozen=True)
class Review:
    """A ClaimReview as it arrives. Dates are ISO 8601, no finer than they were given."""

    claim: str
    rating: str
    url: str
    title: str = ""
    publisher: str = ""
    date: str = ""
    claimant: str = ""
    claim_date: str = ""

    @property
    def key(self) -> str:
        return hashlib.sha256(f"{page_key(self.url)}\n{self.claim}".encode()).hexdigest()


class Stored(StrEnum):
    ADDED = "added"
    UPDATED = "updated"
    UNCHANGED = "unchanged"


def store_review(review: Review) -> Stored:
    """A publisher can correct a rating. A copy that says less about it takes nothing away."""
    given = {name: value for name, value in asdict(review).items() if value}
    stored = FactCheck.objects.filter(key=review.key)
    if stored.filter(**given).exists():
        return Stored.UNCHANGED
    if stored.update(**given):
        return Stored.UPDATED
    FactCheck.objects.create(
        key=review.key,
        page_key=page_key(review.url),
        language=detect_language(review.claim),
        **given,
    )
    return Stored.ADDED
