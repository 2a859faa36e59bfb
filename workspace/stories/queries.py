"""Reading links and narratives, less what a blind second opinion hides."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any

from django.db.models import Count, F, Max, Min, Q, QuerySet
from django.utils.translation import get_language

from causal.narratives.types import denies
from claims.analysis.types import Force
from claims.models import Cau, Document
from claims.spans import overlap
from workspace.accounts.models import User
from workspace.decisions.models import Decision, Finding, Status
from workspace.decisions.queries import docket_of
from workspace.review.queries import visible_caus
from workspace.stories.models import EventMention, Judgement, Link, Narrative

# A link that only the network sees is too often wrong to count, until a person has taken it up.
_TAKEN_UP = Q(is_stated=True) | Q(judgement__status=Judgement.Status.CONFIRMED) | ~Q(cau=None)
_REJECTED = Q(judgement__status=Judgement.Status.REJECTED)
_READ = F("document__reading__version")
_IN_THE_TEXT = Q(cause__version=_READ, effect__version=_READ)


@dataclass(frozen=True)
class Instance:
    """A link, with those of its claims that the reader may see."""

    link: Link
    caus: Sequence[Cau]

    @property
    def debunk(self) -> Decision | None:
        """The signed-off decision that the link is not real."""
        for cau in self.caus:
            decision = docket_of(cau).standing
            # "The mast did not kill the birds" debunks the story by being true.
            against = Finding.SUPPORTED if self._is_denied_by(cau) else Finding.REFUTED
            if decision and (decision.status, decision.verdict) == (Status.SIGNED_OFF, against):
                return decision
        return None

    def _is_denied_by(self, cau: Cau) -> bool:
        """In its own wording. The "not" of "because the pump did not start" is no denial."""
        over_the_link = Counter(Force(each["force"]) for each in self.link.operators)
        frames = Counter(Force(each["force"]) for each in cau.operators if not each["worded"])
        worded = Counter(Force(each["force"]) for each in cau.operators if each["worded"])
        return self.link.is_stated and denies(((over_the_link - frames) & worded).elements())


@dataclass(frozen=True)
class Summary:
    narrative: Narrative  # From `narratives`, with its counts.
    first: Link  # In the reader's language, if it has been told in that.
    debunks: Sequence[Instance]


def instances() -> QuerySet[Link]:
    """The links that narratives are made of."""
    return Link.objects.filter(_TAKEN_UP, document__is_checked=True).exclude(_REJECTED)


def first_in_each_language(members: QuerySet[Link]) -> QuerySet[Link]:
    """Of each narrative that the links are in."""
    grouped = members.values("narrative", "language").annotate(first=Min("id"))
    return Link.objects.filter(pk__in=grouped.values("first"))


def shown(links: QuerySet[Link]) -> QuerySet[Link]:
    related = ("judgement__by", "document__source", "cause", "effect")
    return (
        links.select_related(*related)
        .defer("vector", "cause__statements", "effect__statements")
        .prefetch_related("version")
    )


def with_claims(links: Iterable[Link], user: User) -> list[Instance]:
    links = list(links)
    caus = visible_caus(user).in_bulk({id for link in links for id in link.cau_ids})
    return [Instance(link, [caus[id] for id in link.cau_ids if id in caus]) for link in links]


def narratives() -> QuerySet[Any]:
    """Those that have an instance, with their counts and dates."""
    return Narrative.objects.filter(links__in=instances()).annotate(
        instance_count=Count("links"),
        document_count=Count("links__document", distinct=True),
        source_count=Count("links__document__source", distinct=True),
        first_date=Min("links__date"),
        last_date=Max("links__date"),
    )


def recurring(words: str = "") -> QuerySet[Any]:
    """A story is a narrative once two documents tell it."""
    found = narratives().filter(document_count__gt=1)
    if words:
        return found.filter(pk__in=instances().filter(wording__icontains=words).values("narrative"))
    return found


def summaries(counted: Iterable[Narrative], user: User) -> list[Summary]:
    counted = list(counted)
    members = instances().filter(narrative__in=[each.pk for each in counted])
    firsts = first_in_each_language(members).order_by("-id")
    readable_last = sorted(firsts, key=lambda link: link.language == get_language())
    first_of = {link.narrative_id: link for link in readable_last}
    signed = Q(cau__decisions__status=Status.SIGNED_OFF)
    signed |= Q(stated_in__decisions__status=Status.SIGNED_OFF)
    decided = members.filter(signed)
    debunks = defaultdict(list)
    for instance in with_claims(shown(Link.objects.filter(pk__in=decided).order_by("date")), user):
        if instance.debunk:
            debunks[instance.link.narrative_id].append(instance)
    return [Summary(each, first_of[each.pk], debunks[each.pk]) for each in counted]


def narrative_ids(cau: Cau) -> set[int]:
    """Of the instances that the claim states, or whose cause or effect it is."""
    links = instances().filter(document=cau.document_id)

    def is_in(end: EventMention) -> bool:
        return end.version_id == cau.version_id and overlap([end.span], cau.span) > 0

    return {
        link.narrative_id
        for link in links.select_related("cause", "effect").defer("vector")
        if link.narrative_id and (cau.pk in link.cau_ids or is_in(link.cause) or is_in(link.effect))
    }


def listed_links(document: Document, *, inferred: bool) -> QuerySet[Link]:
    """Stated links first. Those whose sentence has gone from the document are left out."""
    links = document.links.filter(_IN_THE_TEXT)
    if not inferred:
        links = links.filter(_TAKEN_UP | _REJECTED)
    return shown(links).order_by("-is_stated", "rank", "id")


def earlier_links(document: Document) -> QuerySet[Link]:
    """Those whose sentence has gone, and which are kept for the work that people did on them."""
    return document.links.exclude(pk__in=document.links.filter(_IN_THE_TEXT)).order_by("id")
