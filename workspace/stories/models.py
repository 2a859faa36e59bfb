"""Events and links keep their ids from one reading to the next, and people's work hangs on them."""

from django.db import models
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from causal.narratives.types import Dimension, Voice
from claims.analysis.types import LinkKind
from claims.models import Cau, Document, DocumentVersion
from workspace.accounts.models import User


class Reading(models.Model):
    """Which version of a document was last read for its events."""

    document = models.OneToOneField(Document, models.PROTECT, related_name="reading")
    version = models.ForeignKey(DocumentVersion, models.PROTECT, related_name="+")
    model_version = models.TextField()

    def __str__(self) -> str:
        return str(self.version)


class EventMention(models.Model):
    document = models.ForeignKey(Document, models.PROTECT, related_name="mentions")
    # The version that the spans point into. An earlier one, if its sentence has gone since.
    version = models.ForeignKey(DocumentVersion, models.PROTECT, related_name="+")
    span = models.JSONField()
    extent = models.JSONField()
    sentence = models.JSONField()
    wording = models.TextField()
    # The first mention of the same event, if this is a later one.
    same_as = models.ForeignKey("self", models.SET_NULL, null=True, related_name="+")
    statements = models.JSONField(default=list)

    def __str__(self) -> str:
        return self.wording

    @property
    def node(self) -> int:
        """The id that all mentions of the event are drawn under."""
        return self.same_as_id or self.pk


class Narrative(models.Model):
    """A story that recurs. Its rule is that of its first instance in each language."""

    def __str__(self) -> str:
        return f"#{self.pk}"


class Link(models.Model):
    """The text says, or seems to say, that one event led to another."""

    document = models.ForeignKey(Document, models.PROTECT, related_name="links")
    # The version that the spans point into: the last in which the link was found.
    version = models.ForeignKey(DocumentVersion, models.PROTECT, related_name="+")
    cause = models.ForeignKey(EventMention, models.PROTECT, related_name="+")
    effect = models.ForeignKey(EventMention, models.PROTECT, related_name="+")
    sentences = models.JSONField()
    cause_span = models.JSONField()
    effect_span = models.JSONField()
    connective = models.JSONField()
    operators = models.JSONField()
    is_stated = models.BooleanField()  # It has a connective. Otherwise the network inferred it.
    kind = models.CharField(max_length=16, choices=[(kind, kind) for kind in map(str, LinkKind)])
    voice = models.CharField(max_length=16, choices=[(voice, voice) for voice in map(str, Voice)])
    probability = models.FloatField()
    language = models.CharField(max_length=8)
    wording = models.TextField()
    model_version = models.TextField()
    rank = models.PositiveIntegerField()  # Stated links in the text's order, then the likeliest.
    # False if the latest reading missed it, and it is kept for the work that people did on it.
    is_found = models.BooleanField(default=True)
    # The document's date, or else the day that it was stored.
    date = models.CharField(max_length=32)
    rule = models.JSONField()
    gist = models.JSONField()
    vector = models.BinaryField(null=True)  # Of the gist. Null until grouping needs it.
    narrative = models.ForeignKey(Narrative, models.PROTECT, null=True, related_name="links")
    # The claim that the analysis read from the same words, and the one that a person made of it.
    stated_in = models.ForeignKey(Cau, models.PROTECT, null=True, related_name="+")
    cau = models.ForeignKey(Cau, models.PROTECT, null=True, related_name="+")

    def __str__(self) -> str:
        return self.wording

    @property
    def status(self) -> str:
        return self.judgement.status if hasattr(self, "judgement") else Judgement.Status.OPEN

    @property
    def is_a_claim(self) -> bool:
        return self.cau is not None and self.cau.status != Cau.Status.SUPERSEDED

    @property
    def cau_ids(self) -> list[int]:
        return [id for id in dict.fromkeys([self.cau_id, self.stated_in_id]) if id]


class Judgement(models.Model):
    """Whether the text does draw the link. Whether the link is real is a claim's business."""

    class Status(models.TextChoices):
        OPEN = "open", pgettext_lazy("link", "Not judged")
        CONFIRMED = "confirmed", pgettext_lazy("link", "Confirmed")
        REJECTED = "rejected", pgettext_lazy("link", "Rejected")

    link = models.OneToOneField(Link, models.PROTECT, related_name="judgement")
    status = models.CharField(max_length=16, choices=Status)
    by = models.ForeignKey(User, models.PROTECT, related_name="+")

    def __str__(self) -> str:
        return self.status


class Correction(models.Model):
    """An analyst's statement on one dimension of an event. A blank one leaves it empty."""

    event = models.ForeignKey(EventMention, models.PROTECT, related_name="corrections")
    dimension = models.PositiveSmallIntegerField(choices=[(n, n) for n in map(int, Dimension)])
    antecedent = models.TextField(blank=True)
    consequent = models.TextField(blank=True)
    general_antecedent = models.TextField(blank=True)
    general_consequent = models.TextField(blank=True)
    version = models.ForeignKey(DocumentVersion, models.PROTECT, related_name="+")
    span = models.JSONField()
    # It stands in place of the machine's statements on that dimension, and not beside them.
    replaces = models.BooleanField()
    by = models.ForeignKey(User, models.PROTECT, related_name="+")

    def __str__(self) -> str:
        if not self.antecedent:
            return str(_("Nothing in the text"))
        return f"{self.antecedent} >{Dimension(self.dimension).connective}> {self.consequent}"


class Exclusion(models.Model):
    """A person took the link out of this narrative, so grouping never puts it back."""

    link = models.ForeignKey(Link, models.PROTECT, related_name="exclusions")
    narrative = models.ForeignKey(Narrative, models.PROTECT, related_name="exclusions")
    by = models.ForeignKey(User, models.PROTECT, related_name="+")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["link", "narrative"], name="one_exclusion")]

    def __str__(self) -> str:
        return str(self.link)
