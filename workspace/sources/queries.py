from django.db.models import Count, Exists, F, OuterRef, Prefetch, Q, QuerySet

from claims.models import Alias, Source
from evidence.models import HeldOutTrust
from workspace.accounts.models import User
from workspace.decisions.blindness import hidden_from
from workspace.review.queries import visible_caus


def listed_sources(words: str = "") -> QuerySet[Source]:
    """Less those whose name has become another's alias, and that so have no documents left."""
    taken_over = Alias.objects.filter(name__iexact=OuterRef("name")).exclude(source=OuterRef("pk"))
    named = Alias.objects.filter(name__icontains=words).values("source")
    return (
        Source.objects.filter(Q(name__icontains=words) | Q(pk__in=named))
        .select_related("trust")
        .prefetch_related("aliases")
        .annotate(count=Count("documents"))
        .exclude(Exists(taken_over), count=0)
        .order_by("name")
    )


def record_of(source: Source, user: User) -> QuerySet[HeldOutTrust]:
    """The claims behind its trust, those that weighed most first."""
    return (
        source.record.exclude(cau__in=hidden_from(user))
        .prefetch_related(Prefetch("cau", visible_caus(user)))
        .order_by((F("right") + F("wrong")).desc(), "-cau_id")
    )
