"""Which source a document belongs to."""

from django.db.models import Case, Q, When
from django.db.models.functions import Length

from claims.addresses import host_of
from claims.models import Alias, Source


def source_for(name: str, url: str) -> Source | None:
    """An admin's aliases and domains come first, then the name as given, then the site."""
    # A name copied from a page may hold no-break spaces, and is still that source's.
    name, host = " ".join(name.split()), host_of(url)[:200]
    if not (given := name or host):
        return None
    source = _listed(_named(name), _covering(name.lower()), _covering(host), _named(given))
    if source is None:
        source, _ = Source.objects.get_or_create(name__iexact=given, defaults={"name": given})
    return source


def is_blocked(url: str) -> bool:
    host = host_of(url)
    source = _listed(_covering(host), _named(host)) or Source.objects.filter(_named(host)).first()
    return source is not None and source.is_blocked


def _listed(*ways: Q) -> Source | None:
    """By the first of these ways to fit an alias. Of two domains, the longer is the nearer."""
    way = Case(*(When(fits, then=number) for number, fits in enumerate(ways)))
    aliases = Alias.objects.alias(way=way).filter(way__isnull=False).select_related("source")
    alias = aliases.order_by("way", Length("name").desc()).first()
    return alias.source if alias else None


def _named(name: str) -> Q:
    return Q(name__iexact=name)


def _covering(host: str) -> Q:
    """A domain covers its subdomains."""
    labels = host.split(".")
    return Q(is_domain=True, name__in=[".".join(labels[at:]) for at in range(len(labels) - 1)])
