from django.db import models
from django.utils.translation import gettext_lazy as _

from claims.models import Cau, Document, FactCheck
from evidence.models import Snapshot
from workspace.accounts.models import User


class Report(models.Model):
    """Evidence that an analyst gathered for one CAU. What was said or shown is its document."""

    class Kind(models.TextChoices):
        CALL = "call", _("Call or interview")
        LETTER = "letter", _("Letter or message")
        FILE = "file", _("File")
        PAGE = "page", _("Published page")

    cau = models.ForeignKey(Cau, models.PROTECT, related_name="reports_gathered")
    document = models.OneToOneField(Document, models.PROTECT, related_name="report")
    kind = models.CharField(max_length=16, choices=Kind)
    who = models.CharField(max_length=200)
    off_the_record = models.BooleanField(default=False)
    file = models.FileField(upload_to="reports", max_length=300, blank=True)
    reporter = models.ForeignKey(User, models.PROTECT, related_name="+")

    def __str__(self) -> str:
        return self.kind

    def is_open_to(self, user: User) -> bool:
        """Whether they may know who spoke, and open the file."""
        return not self.off_the_record or user.pk == self.reporter_id or user.is_supervisor


class Repeat(models.Model):
    """Two CAUs that seem to say the same. Linking them merges nothing, and can be undone."""

    class Status(models.TextChoices):
        SUGGESTED = "suggested", _("Suggested")
        LINKED = "linked", _("Linked")
        REJECTED = "rejected", _("Not a repeat")

    earlier = models.ForeignKey(Cau, models.PROTECT, related_name="+")
    later = models.ForeignKey(Cau, models.PROTECT, related_name="+")
    status = models.CharField(max_length=16, choices=Status, default=Status.SUGGESTED)
    # False once either is reworded into something else. A person's link is kept, but not shown.
    holds = models.BooleanField(default=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["earlier", "later"], name="one_repeat")]

    def __str__(self) -> str:
        return self.status


class ExplanationVote(models.Model):
    cau = models.ForeignKey(Cau, models.PROTECT, related_name="votes")
    snapshot = models.ForeignKey(Snapshot, models.PROTECT, related_name="+")
    user = models.ForeignKey(User, models.PROTECT, related_name="+")
    helped = models.BooleanField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["cau", "user"], name="one_vote")]

    def __str__(self) -> str:
        return str(self.helped)


class PriorCheck(models.Model):
    """A published fact-check that bears on a CAU. It is shown beside it, and never scored."""

    cau = models.ForeignKey(Cau, models.CASCADE, related_name="prior_checks")
    fact_check = models.ForeignKey(FactCheck, models.CASCADE, related_name="matches")
    cau_revision = models.PositiveIntegerField()
    is_same = models.BooleanField()  # Otherwise it rated a claim that is only like this one.

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["cau", "fact_check"], name="one_prior_check")
        ]

    def __str__(self) -> str:
        return str(self.fact_check)
