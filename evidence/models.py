"""Passages, the edges from them to CAUs, people's overrides, and the states that follow."""

from django.db import models
from django.db.models.functions import Coalesce

from claims.models import Cau, Document, DocumentVersion, Source
from evidence.types import Stance, Verdict

STANCES = [(stance.value, stance.value) for stance in Stance]
VERDICTS = [(verdict.value, verdict.value) for verdict in Verdict]


class Passage(models.Model):
    """A sentence of a document. It keeps its id for as long as new versions keep its words."""

    document = models.ForeignKey(Document, models.PROTECT, related_name="passages")
    # The last version to hold it, which its position and span point into.
    version = models.ForeignKey(DocumentVersion, models.PROTECT, related_name="passages")
    position = models.PositiveIntegerField()
    start = models.PositiveIntegerField()
    end = models.PositiveIntegerField()
    text = models.TextField()
    language = models.CharField(max_length=8)
    # An earlier version's date, if that held it too. It has been known since then.
    first_dated = models.CharField(max_length=32, null=True)  # noqa: DJ001
    # False while the index has yet to hear that it was added, moved, replaced or retracted.
    indexed = models.BooleanField(default=False)

    class Meta:
        indexes = [
            models.Index(fields=["version", "position"]),
            models.Index(fields=["id"], condition=models.Q(indexed=False), name="to_index"),
        ]

    def __str__(self) -> str:
        return self.text

    @property
    def date(self) -> str:
        return self.first_dated or self.version.date


DATE = Coalesce("first_dated", "version__date")
# The passages, or versions, whose document counts as evidence today.
OF_EVIDENCE = models.Q(
    ~models.Q(document__source__is_blocked=True),
    document__is_evidence=True,
    document__is_fact_check=False,
    document__retracted_at=None,
)
# The passages that may be cited today.
CITABLE = OF_EVIDENCE & models.Q(version=models.F("document__latest"))
SEARCHABLE = CITABLE & models.Q(document__is_attached=False)


class StanceEdge(models.Model):
    """The machine's reading of a passage, or of several together. Replaced on each run."""

    cau = models.ForeignKey(Cau, models.CASCADE, related_name="edges")
    passages = models.ManyToManyField(Passage, related_name="edges")
    rank = models.PositiveIntegerField()
    stance = models.CharField(max_length=16, choices=STANCES)
    confidence = models.FloatField()
    reading = models.JSONField()  # The whole of `evidence.types.Edge`.
    # Only an edge from one passage has an origin: as the machine found it, and as analysts left it.
    machine_origin = models.PositiveBigIntegerField(null=True)
    origin = models.PositiveBigIntegerField(null=True)

    class Meta:
        ordering = ["rank"]

    def __str__(self) -> str:
        return f"{self.stance} {self.confidence:.2f}"


class Citation(models.Model):
    """A document that a CAU's graph has ever held, so that a change to it reaches the CAU."""

    cau = models.ForeignKey(Cau, models.CASCADE, related_name="citations")
    document = models.ForeignKey(Document, models.CASCADE, related_name="citations")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["cau", "document"], name="one_citation")]

    def __str__(self) -> str:
        return str(self.document)


class StanceOverride(models.Model):
    """A person's stance for a passage. It is a row of its own, so that it outlives the edges."""

    EXCLUDE = "exclude"

    cau = models.ForeignKey(Cau, models.PROTECT, related_name="overrides")
    passage = models.ForeignKey(Passage, models.PROTECT, related_name="overrides")
    stance = models.CharField(max_length=16, choices=[*STANCES, (EXCLUDE, EXCLUDE)])
    reason = models.TextField()
    author = models.CharField(max_length=150)
    cau_revision = models.PositiveIntegerField()
    recorded_at = models.DateTimeField(auto_now=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["cau", "passage"], name="one_override")]

    def __str__(self) -> str:
        return self.stance


class OriginOverride(models.Model):
    """A person's word that a passage is one voice with another or, with none, stands alone."""

    cau = models.ForeignKey(Cau, models.PROTECT, related_name="origin_overrides")
    passage = models.ForeignKey(Passage, models.PROTECT, related_name="+")
    joined_to = models.ForeignKey(Passage, models.PROTECT, null=True, related_name="+")

    def __str__(self) -> str:
        return f"{self.passage_id} with {self.joined_to_id}"


class Attachment(models.Model):
    """A passage that a person put among a CAU's evidence. It is read whatever a search finds."""

    cau = models.ForeignKey(Cau, models.PROTECT, related_name="attachments")
    passage = models.ForeignKey(Passage, models.PROTECT, related_name="attachments")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["cau", "passage"], name="one_attachment")]

    def __str__(self) -> str:
        return str(self.passage)


class Snapshot(models.Model):
    """A CAU's epistemic state at one time. Written only on a change, and never edited."""

    cau = models.ForeignKey(Cau, models.PROTECT, related_name="snapshots")
    verdict = models.CharField(max_length=16, choices=VERDICTS)
    probabilities = models.JSONField()
    belief = models.FloatField()
    uncertainty = models.FloatField()
    contradiction_ratio = models.FloatField()
    evidence_density = models.FloatField()
    credibility = models.FloatField()
    truth = models.BooleanField(null=True)  # As signed off, if it was.
    rationale = models.JSONField()  # Passage ids.
    inputs = models.JSONField()  # The graph that it was computed from.
    version = models.CharField(max_length=200)
    cau_revision = models.PositiveIntegerField()
    as_of = models.DateField()
    recorded_at = models.DateTimeField(auto_now_add=True)

    def __str__(self) -> str:
        return f"{self.verdict} at {self.recorded_at}"


class Verification(models.Model):
    """Where a CAU's checking stands."""

    cau = models.OneToOneField(Cau, models.CASCADE, primary_key=True, related_name="verification")
    snapshot = models.OneToOneField(Snapshot, models.PROTECT, related_name="+")
    as_of = models.DateField(null=True)  # None means that all evidence counts.
    cau_revision = models.PositiveIntegerField()  # The wording that the edges were scored for.
    searched_at = models.DateTimeField()
    last_passage = models.PositiveBigIntegerField()  # The newest that the search could have found.
    truth = models.BooleanField(null=True)  # As signed off, for as long as that stands.
    compared_revision = models.PositiveIntegerField(default=0)  # The wording searched for repeats.

    def __str__(self) -> str:
        return str(self.snapshot)


class SourceTrust(models.Model):
    """How often a source has been right, as learned from the desk's claims."""

    source = models.OneToOneField(Source, models.CASCADE, primary_key=True, related_name="trust")
    trust = models.FloatField()
    low = models.FloatField()
    high = models.FloatField()
    claims = models.PositiveIntegerField()
    version = models.CharField(max_length=200)
    learned_at = models.DateTimeField(auto_now=True)

    def __str__(self) -> str:
        return f"{self.trust:.2f}"


class HeldOutTrust(models.Model):
    """What a source earned from one CAU, and its trust without that, which the CAU uses."""

    cau = models.ForeignKey(Cau, models.CASCADE, related_name="held_out_trust")
    source = models.ForeignKey(Source, models.CASCADE, related_name="record")
    trust = models.FloatField()
    # What it said of the CAU, and how far other voices or a sign-off showed that right or wrong.
    affirms = models.BooleanField(null=True)  # None if it said both.
    right = models.FloatField()
    wrong = models.FloatField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["cau", "source"], name="one_held_out_trust")]

    def __str__(self) -> str:
        return f"{self.trust:.2f}"


class Recalibration(models.Model):
    """What the desk's signed-off decisions have taught about belief. The latest row counts."""

    sharpness = models.FloatField()
    decisions = models.PositiveIntegerField()
    fitted_at = models.DateTimeField(auto_now_add=True)

    def __str__(self) -> str:
        return f"desk@{self.sharpness}"
