from django.conf import settings
from django.db import models
from django.utils.translation import gettext_lazy as _

from claims.models import Cau
from evidence.models import Snapshot


class Finding(models.TextChoices):
    """The four verdicts, and one conclusion that only a person can reach."""

    SUPPORTED = "SUPPORTED", _("Supported")
    REFUTED = "REFUTED", _("Refuted")
    DISPUTED = "DISPUTED", _("Disputed")
    NEI = "NEI", _("Not enough information")
    NOT_CHECKABLE = "NOT_CHECKABLE", _("Not checkable")


class Decision(models.Model):
    """What a person concluded. It stands beside the verdict, and a later one never erases it."""

    class Status(models.TextChoices):
        DRAFT = "draft", _("Draft")
        SUBMITTED = "submitted", _("Submitted")
        SIGNED_OFF = "signed_off", _("Signed off")
        RETURNED = "returned", _("Returned")
        SUPERSEDED = "superseded", _("Superseded")

    cau = models.ForeignKey(Cau, models.PROTECT, related_name="decisions")
    # What the machine proposed at the time, and on what evidence.
    snapshot = models.ForeignKey(Snapshot, models.PROTECT, related_name="decisions")
    verdict = models.CharField(max_length=16, choices=Finding)
    reason = models.TextField(blank=True)
    status = models.CharField(max_length=16, choices=Status, default=Status.SUBMITTED)
    analyst = models.ForeignKey(settings.AUTH_USER_MODEL, models.PROTECT, related_name="decisions")
    decided_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["cau"],
                condition=~models.Q(status="superseded"),
                name="one_standing_decision",
            )
        ]

    def __str__(self) -> str:
        return self.verdict

    @property
    def is_approval(self) -> bool:
        return self.verdict == self.snapshot.verdict
