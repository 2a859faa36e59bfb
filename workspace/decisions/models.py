from django.db import models
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from claims.models import Cau
from evidence.models import Passage, Snapshot
from evidence.types import Verdict
from evidence.verdict_names import VERDICT_NAMES
from workspace.accounts.models import User


class Finding(models.TextChoices):
    """The four verdicts, and one conclusion that only a person can reach."""

    SUPPORTED = "SUPPORTED", VERDICT_NAMES[Verdict.SUPPORTED]
    REFUTED = "REFUTED", VERDICT_NAMES[Verdict.REFUTED]
    DISPUTED = "DISPUTED", VERDICT_NAMES[Verdict.DISPUTED]
    NEI = "NEI", VERDICT_NAMES[Verdict.NEI]
    NOT_CHECKABLE = "NOT_CHECKABLE", _("Not checkable")


class Desk(models.Model):
    """The one row of settings that admins choose."""

    one_person = models.BooleanField(default=False)

    def __str__(self) -> str:
        return "desk"


class Rating(models.Model):
    """A step on the desk's own scale. One that is no longer wanted is retired, never deleted."""

    name = models.CharField(max_length=60, blank=True)  # Blank: its finding's, in each language.
    finding = models.CharField(max_length=16, choices=Finding)
    truth = models.BooleanField(null=True)
    # Where ratings share a finding, approving that verdict gives the preferred one.
    is_preferred = models.BooleanField(default=False)
    is_active = models.BooleanField(default=True)
    position = models.PositiveSmallIntegerField(default=0)

    class Meta:
        ordering = ["position", "id"]

    def __str__(self) -> str:
        return self.name or self.get_finding_display()


class Status(models.TextChoices):
    DRAFT = "draft", _("Draft")
    SUBMITTED = "submitted", _("Submitted")
    SIGNED_OFF = "signed_off", _("Signed off")
    RETURNED = "returned", _("Returned")
    REOPENED = "reopened", _("Back for review")
    SUPERSEDED = "superseded", _("Superseded")


class Decision(models.Model):
    """What a person concluded. Once submitted it is never edited: a later one supersedes it."""

    class Kind(models.TextChoices):
        ORIGINAL = "original", _("Decision")
        CORRECTION = "correction", _("Correction")
        WITHDRAWAL = "withdrawal", _("Withdrawal")

    caus = models.ManyToManyField(Cau, through="Coverage", related_name="decisions")
    kind = models.CharField(max_length=16, choices=Kind, default=Kind.ORIGINAL)
    status = models.CharField(max_length=16, choices=Status, default=Status.DRAFT, db_index=True)
    version = models.PositiveIntegerField(default=0)  # Counts saves and steps.
    rating = models.ForeignKey(Rating, models.PROTECT, null=True, related_name="+")
    # The rating as it was then, because the scale can change.
    rating_name = models.CharField(max_length=60, blank=True)
    verdict = models.CharField(max_length=16, choices=Finding, blank=True)
    truth = models.BooleanField(null=True)
    was_preferred = models.BooleanField(default=False)
    is_override = models.BooleanField(default=False)
    reason = models.TextField(blank=True)
    public_note = models.TextField(blank=True)
    write_up = models.TextField(blank=True)  # A correction's, if it replaces the published one.
    passages = models.ManyToManyField(Passage, related_name="+")  # Those that it rests on.
    analyst = models.ForeignKey(User, models.PROTECT, related_name="decisions")  # Saved it last.
    authors = models.ManyToManyField(User, related_name="+")  # All who saved it.
    saved_at = models.DateTimeField()
    signed_by = models.ForeignKey(User, models.PROTECT, null=True, related_name="+")
    signed_at = models.DateTimeField(null=True)
    self_signed = models.BooleanField(default=False)

    def __str__(self) -> str:
        if self.kind == self.Kind.WITHDRAWAL:
            return self.get_kind_display()
        return self.rating_name or self.get_verdict_display()


class Coverage(models.Model):
    """One CAU of a decision, and what was known of it at submission."""

    decision = models.ForeignKey(Decision, models.CASCADE, related_name="coverage")
    cau = models.ForeignKey(Cau, models.PROTECT, related_name="coverage")
    snapshot = models.ForeignKey(Snapshot, models.PROTECT, null=True, related_name="+")
    basis = models.JSONField(default=dict)
    later_bases = models.JSONField(default=list)  # One for each time that it was kept after review.
    # With no person's override in it, so that the machine is judged on its own work.
    machine_belief = models.FloatField(null=True)
    # The latest state that the decision has been held against.
    reviewed = models.ForeignKey(Snapshot, models.PROTECT, null=True, related_name="+")

    class Meta:
        ordering = ["id"]
        constraints = [models.UniqueConstraint(fields=["decision", "cau"], name="one_coverage")]

    def __str__(self) -> str:
        return str(self.cau)


class Step(models.Model):
    """A change of a decision's status."""

    class Cause(models.TextChoices):
        RETRACTED = "retracted", _("A document that it rested on was retracted")
        BLOCKED = "blocked", _("A source that it rested on was blocked")
        CHANGED = "changed", _("A passage that it rested on was changed")
        MOVED = "moved", _("The machine's verdict moved")
        REWORDED = "reworded", _("The claim was reworded")
        KEPT = "kept", pgettext_lazy("decision", "Kept after review")

    decision = models.ForeignKey(Decision, models.PROTECT, related_name="steps")
    status = models.CharField(max_length=16, choices=Status)
    cause = models.CharField(max_length=16, choices=Cause, blank=True)
    note = models.TextField(blank=True)
    by = models.CharField(max_length=150)
    at = models.DateTimeField(auto_now_add=True)

    class Meta:
        ordering = ["id"]

    def __str__(self) -> str:
        return self.status


class Publication(models.Model):
    """One public version of a fact-check. A correction adds the next, and this one stays."""

    decision = models.OneToOneField(Decision, models.PROTECT, related_name="publication")
    replaces = models.OneToOneField("self", models.PROTECT, null=True, related_name="replaced_by")
    url = models.URLField(max_length=2000)
    date = models.DateField()
    write_up = models.TextField()
    published_by = models.CharField(max_length=150)
    recorded_at = models.DateTimeField(auto_now_add=True)

    def __str__(self) -> str:
        return self.url


class Opinion(models.Model):
    """A colleague's rating of a decision's claims, given without sight of the decision."""

    decision = models.ForeignKey(Decision, models.PROTECT, related_name="opinions")
    reviewer = models.ForeignKey(User, models.PROTECT, related_name="opinions")
    asked_by = models.ForeignKey(User, models.PROTECT, related_name="+")
    rating = models.ForeignKey(Rating, models.PROTECT, null=True, related_name="+")
    rating_name = models.CharField(max_length=60, blank=True)
    verdict = models.CharField(max_length=16, choices=Finding, blank=True)
    reason = models.TextField(blank=True)
    given_at = models.DateTimeField(null=True)
    is_cancelled = models.BooleanField(default=False)

    def __str__(self) -> str:
        return self.rating_name or self.get_verdict_display()
