from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from claims.models import Cau
from evidence.connectors.faults import Failure, Fault


class Name(models.TextChoices):
    # Fact-checks come first, so that a page which is one is known as one when a search finds it.
    FACT_CHECKS = "fact_checks", _("Google Fact Check Tools")
    WIKIPEDIA = "wikipedia", _("Wikipedia")
    SEARXNG = "searxng", "SearXNG"
    BRAVE = "brave", "Brave Search"
    PAGES = "pages", _("Pasted addresses")


class Connector(models.Model):
    """An admin's settings for one way out. One that has no row is off."""

    name = models.CharField(max_length=16, choices=Name, primary_key=True)
    is_on = models.BooleanField(default=False)
    address = models.CharField(max_length=2000, blank=True)
    key = models.CharField(max_length=500, blank=True)
    contact = models.CharField(max_length=200, blank=True)
    changed_at = models.DateTimeField(default=timezone.now)
    # When the next request may go. It is here so that every worker keeps to one pace.
    free_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return self.name

    @property
    def has_key(self) -> bool:
        return bool(self.key)


class AllowedHost(models.Model):
    """A host that may be dialled although its address is private."""

    name = models.CharField(max_length=260, unique=True)  # "host", or "host:port".

    class Meta:
        ordering = ["name"]

    def __str__(self) -> str:
        return self.name


class Fallible(models.Model):
    """Keeps a failure as a code, so that each reader has it in their own language."""

    fault = models.CharField(max_length=16, blank=True)
    detail = models.CharField(max_length=200, blank=True)

    class Meta:
        abstract = True

    @property
    def error(self) -> str:
        return str(Failure(Fault(self.fault), self.detail)) if self.fault else ""


class Feed(Fallible):
    url = models.URLField(max_length=2000, unique=True)
    title = models.CharField(max_length=200, blank=True)
    is_on = models.BooleanField(default=True)
    minutes = models.PositiveIntegerField(default=60)
    # Null once its server has said that it is gone for good.
    due_at = models.DateTimeField(null=True, default=timezone.now)
    read_at = models.DateTimeField(null=True)
    etag = models.CharField(max_length=500, blank=True)
    last_modified = models.CharField(max_length=500, blank=True)
    seen = models.JSONField(default=list)  # Hashes of its present entries that have been taken.
    taken = models.PositiveIntegerField(default=0)

    def __str__(self) -> str:
        return self.url


class Lookup(Fallible):
    """The last time that a service was asked about a CAU, and how that went."""

    cau = models.ForeignKey(Cau, models.CASCADE, related_name="lookups")
    connector = models.CharField(max_length=16, choices=Name)
    cau_revision = models.PositiveIntegerField()
    queries = models.JSONField(default=list)  # As they were sent.
    # Of all that it might have sent, by which another CAU knows that the answer is its own too.
    question = models.CharField(max_length=64, db_index=True)
    found = models.PositiveIntegerField(default=0)  # Pages, or fact-checks.
    at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["cau", "connector"], name="one_lookup")]
        indexes = [models.Index(fields=["connector", "at"])]

    def __str__(self) -> str:
        return self.connector

    @property
    def has_pages(self) -> bool:
        return self.found > 0 and self.connector != Name.FACT_CHECKS

    def as_failure(self) -> dict[str, str]:
        return {"connector": self.connector, "fault": self.fault, "detail": self.detail}


class Visit(models.Model):
    """An address that was fetched lately, and need not be again."""

    page_key = models.CharField(max_length=64, primary_key=True)
    at = models.DateTimeField(db_index=True)

    def __str__(self) -> str:
        return self.page_key
