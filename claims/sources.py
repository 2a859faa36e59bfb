"""Which source a document belongs to."""

from django.db.models.functions import Length

from claims.addresses import host_of
from claims.models import Alias, Source


def source_for(name: str, url: str) -> Source | None:
    """An admin's aliases and domains come first, then the name as given, then the site."""
    host = host_of(url)[:200]
    if not (name or host):
        return None
    known = _by_alias(name) or _by_domain(name.lower()) or _by_domain(host)
    if known := known or (None if name else _by_alias(host)):
        return known
    return Source.objects.get_or_create(name__iexact=name or host, defaults={"name": name or host})[
        0
    ]


def is_blocked(url: str) -> bool:
    host = host_of(url)
    source = _by_domain(host) or _by_alias(host) or Source.objects.filter(name__iexact=host).first()
    return source is not None and source.is_blocked


def _by_alias(name: str) -> Source | None:
    return Source.objects.filter(aliases__name__iexact=name).first() if name else None


def _by_domain(host: str) -> Source | None:
    """A domain covers its subdomains, unless a longer one is listed."""
    labels = host.split(".")
    domains = [".".join(labels[at:]) for at in range(len(labels) - 1)]
    listed = Alias.objects.filter(is_domain=True, name__in=domains).select_related("source")
    alias = listed.order_by(Length("name")).last()
    return alias.source if alias else None
