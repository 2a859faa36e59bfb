"""Sources, their documents, and the CAUs read from them."""

from django.db import models
from django.utils.translation import gettext_lazy as _

from claims.analysis.types import Role


class Source(models.Model):
    """A publisher, account or speaker."""

    class Kind(models.TextChoices):
        NEWS = "news", _("News outlet")
        OFFICIAL = "official", _("Public body")
        RESEARCH = "research", _("Research")
        REFERENCE = "reference", _("Reference work")
        ORGANISATION = "organisation", _("Company or organisation")
        ACCOUNT = "account", _("Social account or blog")
        PERSON = "person", _("Person")

    name = models.CharField(_("name"), max_length=200, unique=True)
    kind = models.CharField(_("kind"), max_length=16, choices=Kind, blank=True)
    owner = models.CharField(_("owner"), max_length=200, blank=True)
    # An admin's estimate of how often it is right, which its record then moves.
    prior = models.FloatField(null=True)
    prior_reason = models.TextField(blank=True)
    # Its documents stay readable, and are not evidence.
    is_blocked = models.BooleanField(default=False)
    block_reason = models.TextField(blank=True)
    created_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        ordering = ["name"]

    def __str__(self) -> str:
        return self.name

    @property
    def other_names(self) -> list[str]:
        return [alias.name for alias in self.aliases.all() if not alias.is_domain]

    @property
    def domains(self) -> list[str]:
        return [alias.name for alias in self.aliases.all() if alias.is_domain]


class Alias(models.Model):
    """Another name that a source goes by, or a domain that it publishes on."""

    source = models.ForeignKey(Source, models.CASCADE, related_name="aliases")
    name = models.CharField(max_length=200, unique=True)
    is_domain = models.BooleanField(default=False)

    class Meta:
        ordering = ["name"]

    def __str__(self) -> str:
        return self.name


class Document(models.Model):
    """One text from a source. What it says is in its versions."""

    collection = models.CharField(max_length=200)
    external_id = models.CharField(max_length=500, db_index=True)
    source = models.ForeignKey(Source, models.PROTECT, null=True, related_name="documents")
    is_evidence = models.BooleanField(default=False)
    # Evidence for the CAU that it was attached to and no other, so searches never find it.
    is_attached = models.BooleanField(default=False)
    is_checked = models.BooleanField(default=False)
    # Its claims never reach a connector.
    is_confidential = models.BooleanField(default=False)
    # Its address is a published fact-check's. Counting it would only copy another desk's verdict.
    is_fact_check = models.BooleanField(default=False)
    # Null only inside the transaction that adds the first version.
    latest = models.OneToOneField("DocumentVersion", models.PROTECT, null=True, related_name="+")
    retracted_at = models.DateTimeField(null=True)
    retraction_reason = models.TextField(blank=True)
    created_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["collection", "external_id"], name="one_document_an_id")
        ]

    def __str__(self) -> str:
        return self.current.title or self.current.text[:80]

    @property
    def current(self) -> "DocumentVersion":
        assert self.latest is not None
        return self.latest


class DocumentVersion(models.Model):
    """A document as it read at one time. Never edited: a change is the next version."""

    document = models.ForeignKey(Document, models.PROTECT, related_name="versions")
    number = models.PositiveIntegerField()
    title = models.TextField(blank=True)
    text = models.TextField()
    # As it was given, so that the source can be found again when aliases and domains change.
    source_name = models.CharField(max_length=200, blank=True)
    author = models.CharField(max_length=200, blank=True)
    url = models.URLField(max_length=2000, blank=True)
    page_key = models.CharField(max_length=64, blank=True, db_index=True)
    # ISO 8601, no finer than it is known: "2024-03" is not 1 March.
    date = models.CharField(max_length=32, blank=True)
    language = models.CharField(max_length=8)
    # The spans of the sentences, where the file gave them. Otherwise the parser finds them.
    sentences = models.JSONField(null=True)
    # FEVER's line number for each sentence, where the file gave them.
    lines = models.JSONField(null=True)
    sha256 = models.CharField(max_length=64, db_index=True)
    retrieved_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["document", "number"], name="one_version_a_number")
        ]

    def __str__(self) -> str:
        return f"{self.document_id} v{self.number}"

    def is_same_page(self, other: "DocumentVersion") -> bool:
        is_at_one_address = bool(self.page_key) and self.page_key == other.page_key
        return self.document_id == other.document_id or is_at_one_address


class FactCheck(models.Model):
    """Another desk's published finding. It is prior work, and never evidence."""

    # Of the address and the claim, since one page can rate several claims.
    key = models.CharField(max_length=64, unique=True)
    claim = models.TextField()
    rating = models.TextField()
    url = models.URLField(max_length=2000)
    page_key = models.CharField(max_length=64, blank=True, db_index=True)
    title = models.TextField(blank=True)
    publisher = models.CharField(max_length=200, blank=True)
    date = models.CharField(max_length=32, blank=True)
    claimant = models.CharField(max_length=200, blank=True)
    claim_date = models.CharField(max_length=32, blank=True)
    language = models.CharField(max_length=8)
    # False until it has been compared with the desk's claims.
    matched = models.BooleanField(default=False, db_index=True)

    def __str__(self) -> str:
        return self.claim


class Screenshot(models.Model):
    document = models.ForeignKey(Document, models.PROTECT, related_name="screenshots")
    image = models.FileField(upload_to="screenshots")
    sha256 = models.CharField(max_length=64)

    def __str__(self) -> str:
        return self.sha256


class Cau(models.Model):
    """A Claim Assessment Unit. It keeps its id through re-analysis and rewording."""

    class Status(models.TextChoices):
        ACTIVE = "active", _("Active")
        DISMISSED = "dismissed", _("Dismissed")
        # The latest analysis did not find it. It stays, because decisions may point to it.
        SUPERSEDED = "superseded", _("Superseded")

    document = models.ForeignKey(Document, models.PROTECT, related_name="caus")
    # The version that the spans point into.
    version = models.ForeignKey(DocumentVersion, models.PROTECT, related_name="caus")
    status = models.CharField(max_length=16, choices=Status, default=Status.ACTIVE)
    span = models.JSONField()
    sentence = models.JSONField()  # Its span, clauses and clause edges.
    language = models.CharField(max_length=8)
    normalized = models.TextField()
    role = models.CharField(max_length=16, choices=[(role, role) for role in map(str, Role)])
    checkworthiness = models.FloatField()
    operators = models.JSONField()  # Outermost first, each with its share of the belief prior.
    belief_prior = models.FloatField()
    uncertainty_prior = models.FloatField()
    attribution_weight = models.FloatField()
    said_in = models.ForeignKey("self", models.PROTECT, null=True, related_name="reports")
    # Counts changes of wording or operators. Work done at an earlier revision needs another look.
    revision = models.PositiveIntegerField(default=1)
    # Once a person has written or corrected it, re-analysis leaves it alone.
    edited = models.BooleanField(default=False)
    # Once it has an override or a decision, it stands even if re-analysis misses it.
    reviewed = models.BooleanField(default=False)
    # Blank while an analyst's wording waits to be read.
    analysis_version = models.CharField(max_length=200, blank=True)

    class Meta:
        verbose_name = "CAU"

    def __str__(self) -> str:
        return self.normalized

    @property
    def sentence_text(self) -> str:
        return self.version.text[slice(*self.sentence["span"])]


class CauRevision(models.Model):
    """How a CAU read at one revision."""

    cau = models.ForeignKey(Cau, models.PROTECT, related_name="revisions")
    number = models.PositiveIntegerField()
    normalized = models.TextField()
    operators = models.JSONField()
    recorded_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["cau", "number"], name="one_revision_a_number")
        ]

    def __str__(self) -> str:
        return self.normalized
