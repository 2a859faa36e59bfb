from django.db import models

from claims.analysis.types import Language
from claims.models import Cau
from evidence.models import VERDICTS
from workspace.accounts.models import User
from workspace.decisions.models import Status

UNDECIDED = "undecided"


class Assignment(models.Model):
    cau = models.OneToOneField(Cau, models.PROTECT, primary_key=True, related_name="assignment")
    user = models.ForeignKey(User, models.PROTECT, related_name="assignments")

    def __str__(self) -> str:
        return str(self.user)


class Tag(models.Model):
    cau = models.ForeignKey(Cau, models.PROTECT, related_name="tags")
    name = models.CharField(max_length=40, db_index=True)

    class Meta:
        ordering = ["name"]
        constraints = [models.UniqueConstraint(fields=["cau", "name"], name="one_tag_a_name")]

    def __str__(self) -> str:
        return self.name


class SavedView(models.Model):
    user = models.ForeignKey(User, models.CASCADE, related_name="views")
    name = models.CharField(max_length=60)
    query = models.TextField(blank=True)  # The queue's filters, as in its address.

    class Meta:
        ordering = ["name"]
        constraints = [models.UniqueConstraint(fields=["user", "name"], name="one_view_a_name")]

    def __str__(self) -> str:
        return self.name


class Slot(models.Model):
    """What the queue orders and filters a CAU by. It is derived: see `slots.py`."""

    cau = models.OneToOneField(Cau, models.CASCADE, primary_key=True, related_name="slot")
    status = models.CharField(max_length=16, choices=Cau.Status)
    language = models.CharField(max_length=8, choices=[(code, code) for code in map(str, Language)])
    stage = models.CharField(max_length=16, choices=[(s, s) for s in (UNDECIDED, *Status.values)])
    verdict = models.CharField(max_length=16, choices=VERDICTS, blank=True)
    need = models.FloatField()

    class Meta:
        indexes = [
            models.Index(
                fields=["-need", "cau", "status", "stage", "verdict", "language"], name="queue"
            )
        ]

    def __str__(self) -> str:
        return f"{self.stage} {self.need:.3f}"


class Stale(models.Model):
    """A CAU whose slot has to be worked out again."""

    cau = models.PositiveBigIntegerField()

    def __str__(self) -> str:
        return str(self.cau)
