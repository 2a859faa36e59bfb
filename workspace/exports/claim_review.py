"""Published decisions as schema.org ClaimReview. Nothing in one is unpublished."""

import json
from collections.abc import Iterator, Sequence
from copy import copy
from typing import Any
from urllib.parse import urlsplit

from django.db.models import Prefetch, QuerySet
from django.utils import timezone, translation
from django.utils.translation import gettext as _

from claims.analysis.types import Force, Language, Role
from claims.caus.operators import operators_of
from claims.errors import Conflict
from claims.models import Cau, Source
from workspace.accounts.actors import Actor
from workspace.batches import in_batches
from workspace.decisions.blindness import hidden_from
from workspace.decisions.models import Coverage, Decision, Finding, Publication
from workspace.exports.models import Publisher, the_publisher

Thing = dict[str, Any]

_CONTEXT = {"@context": "https://schema.org"}
_BATCH = 100
_ASSERTING = (Force.SAYS, Force.CONFIRMS, Force.ALLEGES)
_PEOPLE = (Source.Kind.PERSON, Source.Kind.ACCOUNT)
# Google's scale, from 1 (false) to 5 (true): the rating that an approval gives, then any other.
_VALUES: dict[str, tuple[int, int]] = {
    Finding.SUPPORTED: (5, 4),
    Finding.DISPUTED: (3, 3),
    Finding.REFUTED: (1, 2),
}
# The markup is pasted into a script element, which "</script>" in a claim would end.
_MARKUP = str.maketrans({"<": "\\u003c", ">": "\\u003e", "&": "\\u0026"})


def claim_review(cau: Cau) -> bytes:
    publications = list(_latest().filter(decision__caus=cau))
    if not publications:
        raise Conflict(
            _("Nothing has been published on this claim."), _("Publish its decision first.")
        )
    versions = next(_histories(publications))
    if _is_withdrawn(versions):
        raise Conflict(
            _("This fact-check has been withdrawn."), _("Take its ClaimReview off the page.")
        )
    return _json(_CONTEXT | _review(versions, the_publisher()), indent=2) + b"\n"


def data_feed(actor: Actor) -> Iterator[bytes]:
    publisher = the_publisher()
    feed = _CONTEXT | _thing(
        "DataFeed",
        publisher=_organisation(publisher, "") if publisher.name or publisher.url else None,
        dateModified=timezone.now().isoformat(timespec="seconds"),
    )
    yield _json(feed).removesuffix(b"}") + b', "dataFeedElement": ['
    separator = b"\n"
    for batch in in_batches(_latest().exclude(decision__caus__in=hidden_from(actor)), _BATCH):
        items = (_json(_feed_item(versions, publisher)) for versions in _histories(batch))
        yield separator + b",\n".join(items)
        separator = b",\n"
    yield b"\n]}\n"


def _latest() -> QuerySet[Publication]:
    coverage = Coverage.objects.select_related("cau__document__source", "cau__version")
    return (
        Publication.objects.filter(replaced_by=None)
        .select_related("decision")
        .prefetch_related(Prefetch("decision__coverage", coverage.defer("cau__version__text")))
    )


def _histories(publications: Sequence[Publication]) -> Iterator[list[Publication]]:
    """Each one's versions, oldest first. All of a fact-check's versions cover the same claims."""
    caus = [each.decision.coverage.all()[0].cau_id for each in publications]
    earlier = Publication.objects.filter(decision__caus__in=caus).select_related("decision")
    by_id = {publication.pk: publication for publication in earlier}
    for publication in publications:
        versions = [publication]
        while replaced := versions[0].replaces_id:
            versions.insert(0, by_id[replaced])
        yield versions


def _is_withdrawn(versions: list[Publication]) -> bool:
    return versions[-1].decision.kind == Decision.Kind.WITHDRAWAL


def _feed_item(versions: list[Publication], publisher: Publisher) -> Thing:
    """A withdrawn one stays, with no review, so that whoever took the review learns to drop it."""
    first, last = versions[0], versions[-1]
    item = _thing(
        "DataFeedItem",
        identifier=str(first.pk),
        url=last.url,
        dateCreated=first.date.isoformat(),
        dateModified=last.date.isoformat(),
    )
    if _is_withdrawn(versions):
        note = last.decision.public_note
        return item | {"dateDeleted": last.date.isoformat(), "description": note, "item": None}
    return item | {"item": _CONTEXT | _review(versions, publisher)}


def _review(versions: list[Publication], publisher: Publisher) -> Thing:
    """Claims that were rated together are one review: the rating is of them all, not of each."""
    first, last = versions[0], versions[-1]
    coverage = list(last.decision.coverage.all())
    language = coverage[0].cau.language
    claims = [_claim(each) for each in coverage]
    corrections = [
        _thing("CorrectionComment", text=one.decision.public_note, datePublished=str(one.date))
        for one in versions[1:]
    ]
    return _thing(
        "ClaimReview",
        url=last.url,
        claimReviewed=" ".join(each.basis["wording"] for each in coverage),
        reviewRating=_rating(last.decision, language),
        author=_organisation(publisher, last.url),
        datePublished=first.date.isoformat(),
        dateModified=last.date.isoformat() if corrections else None,
        version=len(versions),
        correction=corrections,
        inLanguage=None if language == Language.OTHER else language,
        itemReviewed=claims[0] if all(one == claims[0] for one in claims) else _thing("Claim"),
        reviewBody=last.write_up,
    )


def _rating(decision: Decision, language: str) -> Thing:
    with translation.override("ko" if language == Language.KOREAN else "en"):
        rating = _thing("Rating", alternateName=str(decision))
    if values := _VALUES.get(decision.verdict):
        is_full = not decision.rating_name or decision.was_preferred
        rating |= {"ratingValue": values[not is_full], "bestRating": 5, "worstRating": 1}
    return rating


def _claim(coverage: Coverage) -> Thing:
    cau = copy(coverage.cau)
    cau.operators = coverage.basis["operators"]  # As they were signed off.
    if cau.document.is_confidential:
        return _thing("Claim")
    url = cau.version.url
    return _thing(
        "Claim",
        author=_claimant(cau),
        datePublished=cau.version.date,
        appearance=[_thing("CreativeWork", url=url)] if url else None,
    )


def _claimant(cau: Cau) -> Thing | None:
    """Nobody is named for a claim that they deny, doubt, suppose or pass on as a rumour."""
    frames = [operator for operator in operators_of(cau) if not operator.worded]
    if cau.role == Role.HYPOTHETICAL or any(frame.force not in _ASSERTING for frame in frames):
        return None
    if frames:  # The text does not tell whether its speaker is a person.
        return {"name": frames[-1].speaker} if frames[-1].speaker else None
    if cau.version.author:
        return _thing("Person", name=cau.version.author)
    if source := cau.document.source:
        return _thing("Person" if source.kind in _PEOPLE else "Organization", name=source.name)
    return None


def _organisation(publisher: Publisher, page: str) -> Thing:
    """Until an admin names the desk, it goes by the site that it published on."""
    name = publisher.name or urlsplit(publisher.url or page).hostname
    return _thing("Organization", name=name, url=publisher.url)


def _thing(kind: str, **properties: object) -> Thing:
    return {"@type": kind} | {name: value for name, value in properties.items() if value}


def _json(thing: Thing, indent: int | None = None) -> bytes:
    return json.dumps(thing, ensure_ascii=False, indent=indent).translate(_MARKUP).encode()
