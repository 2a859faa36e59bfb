"""Google's Fact Check Tools API, which searches the ClaimReviews that other desks publish."""

from datetime import datetime
from typing import Annotated

from pydantic import AfterValidator, BaseModel, ConfigDict
from pydantic.alias_generators import to_camel

from claims.addresses import host_of
from claims.analysis.types import Language
from claims.fact_checks import Review
from claims.readers.lines import tidy
from evidence.connectors.door import Reply
from evidence.connectors.faults import Failure, Fault
from evidence.connectors.pages import MAX_ADDRESS_CHARACTERS
from evidence.connectors.queries import Query, Terms
from evidence.connectors.service import MAX_RESULT_PAGES, FactCheckSearch

_LONGEST_NAME = 200
_Text = Annotated[str, AfterValidator(tidy)]


class _Message(BaseModel):
    """Google leaves out every field that is empty, so finding nothing is `{}`."""

    model_config = ConfigDict(alias_generator=to_camel, str_strip_whitespace=True)


class _Publisher(_Message):
    name: _Text = ""
    site: _Text = ""


class _ClaimReview(_Message):
    publisher: _Publisher = _Publisher()
    url: _Text = ""
    title: _Text = ""
    review_date: datetime | None = None
    textual_rating: _Text = ""


class _Claim(_Message):
    text: _Text = ""
    claimant: _Text = ""
    claim_date: datetime | None = None
    claim_review: list[_ClaimReview] = []


class _Answer(_Message):
    claims: list[_Claim] = []
    next_page_token: _Text = ""


class FactCheckTools(FactCheckSearch):
    ADDRESS = "https://factchecktools.googleapis.com/v1alpha1/claims:search"
    NEEDS = ("key",)
    INTERVAL = 0.25

    def queries(self, terms: Terms) -> list[Query]:
        return terms.for_short_texts()

    def search(self, query: str, language: Language) -> list[Review]:
        wanted: dict[str, str | int] = {"query": query, "languageCode": language, "pageSize": 10}
        reviews = []
        for _ in range(MAX_RESULT_PAGES):
            answer = self.ask(self.address, wanted, _Answer)
            reviews += [
                _review(claim, one) for claim in answer.claims for one in claim.claim_review
            ]
            if not answer.next_page_token:
                break
            wanted["pageToken"] = answer.next_page_token
        return [review for review in reviews if _is_whole(review)]

    def headers(self) -> dict[str, str]:
        return {"X-Goog-Api-Key": self.key}

    def require_answer(self, reply: Reply) -> None:
        # An unknown key is a 400, and one whose project has not enabled this API a 403.
        if reply.status == 403 or (reply.status == 400 and b"API_KEY_INVALID" in reply.body):
            raise Failure(Fault.BAD_KEY)
        super().require_answer(reply)


def _review(claim: _Claim, given: _ClaimReview) -> Review:
    return Review(
        claim=claim.text,
        rating=given.textual_rating,
        url=given.url,
        title=given.title,
        publisher=(given.publisher.name or given.publisher.site)[:_LONGEST_NAME],
        date=_day(given.review_date),
        claimant=claim.claimant[:_LONGEST_NAME],
        claim_date=_day(claim.claim_date),
    )


def _day(time: datetime | None) -> str:
    """A bare date comes as midnight, so the time is not to be trusted."""
    return time.date().isoformat() if time else ""


def _is_whole(review: Review) -> bool:
    has_address = host_of(review.url) and len(review.url) <= MAX_ADDRESS_CHARACTERS
    return bool(review.claim and review.rating and has_address)
